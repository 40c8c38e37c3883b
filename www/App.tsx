import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { BOX } from "./box/box";
import { CheckScreen } from "./check/CheckScreen";
import { DrawScreen } from "./draw/DrawScreen";
import type { LabDefinition } from "./lab/definition";
import { LabScreen } from "./lab/LabScreen";
import { RaceScreen } from "./race/RaceScreen";
import { ROCKET } from "./rocket/rocket";
import { Bar } from "./shared/Bar";
import { useLagging } from "./shared/frame";
import { packagedAssignment } from "./shared/host";
import { Overlays } from "./shared/overlays";
import { hashOf, type Route, setParams, useRoute } from "./shared/route";
import { ShipScreen } from "./ship/ShipScreen";
import { Task } from "./task/Task";
import { AssignButton } from "./teach/AssignButton";
import { TeachScreen } from "./teach/TeachScreen";

interface Screen {
  id: string;
  title: string;
  View: FunctionComponent<{ route: Route }>;
}

function labScreen(lab: LabDefinition): Screen["View"] {
  return ({ route }) => (
    <LabScreen lab={lab} params={route.params} onParams={(params) => setParams(lab.name, params)} />
  );
}

const SCREENS: [Screen, ...Screen[]] = [
  { id: "race", title: "Race", View: RaceScreen },
  { id: "draw", title: "Draw", View: DrawScreen },
  { id: "box", title: "Box", View: labScreen(BOX) },
  { id: "rocket", title: "Rocket", View: labScreen(ROCKET) },
  { id: "ship", title: "Ship", View: ShipScreen },
  { id: "check", title: "Check", View: CheckScreen },
  { id: "teach", title: "Teach", View: TeachScreen },
];

const STARTING = (
  <main class="message">
    <p>Starting…</p>
  </main>
);

const EMPTY_SCREEN = (
  <main class="screen" aria-busy="true">
    <div />
    <div class="panel" />
  </main>
);

function Screens({ route, ready }: { route: Route; ready: boolean }): VNode {
  const screen = SCREENS.find(({ id }) => id === route.screen) ?? SCREENS[0];
  useEffect(() => {
    document.title = `${screen.title} · Vector Lab`;
  }, [screen]);
  // A whole screen takes several frames to build on a slow machine, so its tab answers first.
  const built = useLagging(screen, screen);
  return (
    <>
      <Bar title="Vector Lab">
        <nav class="grow" aria-label="Activities">
          {SCREENS.map(({ id, title }) => (
            <a key={id} href={hashOf(id)} aria-current={id === screen.id ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {ready && !["ship", "teach"].includes(screen.id) && <AssignButton route={route} />}
      </Bar>
      {!ready ? STARTING : built === screen ? <screen.View key={screen.id} route={route} /> : EMPTY_SCREEN}
    </>
  );
}

/** Until the core is `ready`, only the tabs are drawn. */
export function App({ ready }: { ready: boolean }): VNode {
  const route = useRoute();
  const packaged = packagedAssignment();
  const task = packaged?.content ?? (route.screen === "task" ? (route.params.a ?? "") : undefined);
  return (
    <>
      {task === undefined ? (
        <Screens route={route} ready={ready} />
      ) : !ready ? (
        STARTING
      ) : (
        <Task code={task} scorm={packaged?.name === "scorm-assignment"} preview={"preview" in route.params} />
      )}
      <Overlays />
    </>
  );
}
