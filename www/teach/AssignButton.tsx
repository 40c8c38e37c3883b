import type { VNode } from "preact";
import { viewCourse, viewDraft } from "../core";
import { trackDesk } from "../draw/saved";
import { raceDesk } from "../race/saved";
import { Button } from "../shared/Button";
import { Dialog } from "../shared/Dialog";
import { showOverlay } from "../shared/overlays";
import { hashOf, type Route } from "../shared/route";
import type { Assignment } from "../task/assignment";
import { assignmentDesk } from "./saved";

/** An unfinished drawing has none. */
function setUpOf({ screen, params: { lab = "rocket", ...params } }: Route): Partial<Assignment> | undefined {
  if (screen === "box" || screen === "rocket") return { activity: "lab", lab: screen, params };
  if (screen === "check") return { activity: "check", lab, params };
  const { code, mode } = raceDesk().value;
  const course = screen === "draw" ? viewDraft(trackDesk().value.code).course : viewCourse(code).code;
  return course ? { activity: "race", course, mode } : undefined;
}

/** Goes to the teacher's page with a screen's current set-up. */
export function AssignButton({ route }: { route: Route }): VNode {
  const assign = (): void => {
    const setUp = setUpOf(route);
    if (setUp) {
      const desk = assignmentDesk();
      desk.save({ ...desk.value, ...setUp });
      location.hash = hashOf("teach", {});
    } else {
      showOverlay((close) => (
        <Dialog title="Finish the track first" onClose={close}>
          <p>A track needs a road, a start and a finish before it can be assigned.</p>
        </Dialog>
      ));
    }
  };
  return <Button onClick={assign}>Assign this</Button>;
}
