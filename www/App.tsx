import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { BOX } from "./box/box";
import { CheckScreen } from "./check/CheckScreen";
import { DrawScreen } from "./draw/DrawScreen";
import type { LabDefinition } from "./lab/definition";
import { LabScreen } from "./lab/LabScreen";
import { RaceScreen } from "./race/RaceScreen";
import { ROCKET } from "./rocket/rocket";
import { Icon } from "./shared/Icon";
import { Overlays } from "./shared/overlays";
import { hashOf, type Route, setParams, useRoute } from "./shared/route";
import { useSaving } from "./shared/storage";
import { ShipScreen } from "./ship/ShipScreen";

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
];

export function App(): VNode {
  const route = useRoute();
  const saving = useSaving();
  const screen = SCREENS.find(({ id }) => id === route.screen) ?? SCREENS[0];
  useEffect(() => {
    document.title = `${screen.title} · Vector Lab`;
  }, [screen]);
  return (
    <>
      <header class="bar">
        <h1>
          <Icon name="logo" />
          <span>Vector Lab</span>
        </h1>
        <nav aria-label="Activities">
          {SCREENS.map(({ id, title }) => (
            <a key={id} href={hashOf(id)} aria-current={id === screen.id ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {!saving && (
          <p class="unsaved" role="status">
            Not saving: storage is blocked or full
          </p>
        )}
      </header>
      <screen.View key={screen.id} route={route} />
      <Overlays />
    </>
  );
}
