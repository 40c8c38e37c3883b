import type { VNode } from "preact";
import { rematch, viewCourse, viewRace } from "../core";
import { editCourse } from "../draw/saved";
import { ShareDialog } from "../share/ShareDialog";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { showOverlay } from "../shared/overlays";
import { type Route, setParams } from "../shared/route";
import { useSignal } from "../shared/signal";
import { NewRace } from "./NewRace";
import { Racing } from "./Racing";
import { raceDesk, randomSeed, startRace } from "./saved";
import { useLink } from "./useLink";

/** The race that this tab has open, with the ways to get another. */
export function RaceScreen({ route }: { route: Route }): VNode {
  const badLink = useLink(route.params.c);
  const desk = raceDesk();
  const saved = useSignal(desk);
  const { code } = saved;
  const share = (): void =>
    showOverlay((close) => (
      <ShareDialog course={viewCourse(code)} race={viewRace(code, 0).turns ? code : undefined} onClose={close} />
    ));
  const setUp = (): void =>
    showOverlay((close) => (
      <NewRace course={viewCourse(code)} players={viewRace(code, 0).cars.map(({ player }) => player)} onClose={close} />
    ));
  return (
    <Racing
      saved={saved}
      replaying={"replay" in route.params}
      // A control from an earlier moment of the race may still be on screen. It changes nothing.
      save={(next) => desk.value === saved && desk.save(next)}
      onRematch={() => startRace(rematch(code, randomSeed()))}
      tools={
        <>
          <Button icon="edit" label="Edit this track" onClick={() => editCourse(viewCourse(code).code)} />
          <Button icon="share" label="Share or print" onClick={share} />
          <Button onClick={setUp}>New race</Button>
        </>
      }
    >
      {badLink && (
        <div class="stack">
          <Fault>{badLink}</Fault>
          <Button onClick={() => setParams("race", {})}>Carry on with my own race</Button>
        </div>
      )}
    </Racing>
  );
}
