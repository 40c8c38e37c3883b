import type { FunctionComponent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { BoxScreen } from "./box/BoxScreen";
import { DrawScreen } from "./draw/DrawScreen";
import { RaceScreen } from "./race/RaceScreen";
import { RocketScreen } from "./rocket/RocketScreen";
import { Icon } from "./shared/Icon";
import { Overlays } from "./shared/overlays";
import { hashOf, type Route, useRoute } from "./shared/route";
import { useSaving } from "./shared/storage";

interface Screen {
  id: string;
  title: string;
  View: FunctionComponent<{ route: Route }>;
}

const SCREENS: [Screen, ...Screen[]] = [
  { id: "race", title: "Race", View: RaceScreen },
  { id: "draw", title: "Draw", View: DrawScreen },
  { id: "box", title: "Box", View: BoxScreen },
  { id: "rocket", title: "Rocket", View: RocketScreen },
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
