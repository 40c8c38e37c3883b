import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { Paper } from "../board/Paper";
import { ReachMark } from "../board/ReachMark";
import type { MoveView } from "../core";
import { carColour } from "./cars";
import { Better, Braking, Car, Crash, Ghost, Legs, Pencil, Reach, Trail } from "./marks";
import { personIsRacing } from "./useComputers";
import type { RaceState } from "./useRace";
import { describeResult, describeTurn } from "./words";

interface Props {
  race: RaceState;
  braking: MoveView[];
  /** Whether the best line may be shown after the race. */
  ghost: boolean;
  onLook: () => void;
}

export function RaceBoard({ race, braking, ghost, onLook }: Props): VNode {
  const { course, view, focused, turn, past, judged, solution } = race;
  const { track } = course;
  const { cars } = view;
  const paper = useMemo(() => <Paper layout={track} />, [track]);
  const trails = useMemo(
    () => cars.map((car) => <Trail key={car.player.car} car={car} cars={cars.length} focused={car === focused} />),
    [cars, focused],
  );
  const made = focused?.status === "racing" ? focused.record.at(-1) : undefined;
  // The paper lesson gives nothing away: it shows the velocity on the move just made, and not the next.
  const velocity = judged?.made ?? (turn?.phase === "choose" ? turn.aimed : made?.fate === "lands" ? made : undefined);
  const ahead = turn?.phase === "place" ? turn.pencil : turn?.choices[turn.choices.length >> 1]?.to;
  const { par, reach } = solution.value ?? {};
  const showsGhost = past ? past.review !== undefined : view.turns > 0 && !personIsRacing(view);
  const crashed = [past ? undefined : view.lastPerson, view.previous]
    .map((index) => cars[index ?? -1])
    .find((car) => car?.record.at(-1)?.fate === "crashes");
  const news = judged ? undefined : crashed ? describeTurn(crashed) : personIsRacing(view) && describeResult(view);
  return (
    <Board
      key={course.code}
      sheet={track}
      label="Race track. In focus mode, the arrow keys aim, Enter goes, and L describes the road."
      focus={judged?.made.to ?? ahead ?? (focused?.status === "waiting" ? track.start[0] : focused?.position)}
      overlay={news && <p class="float top">{news}</p>}
      {...turn?.board}
      onKey={(key) => {
        if (key === "l") onLook();
        return key === "l" || Boolean(turn?.board.onKey?.(key));
      }}
    >
      {paper}
      {reach && <ReachMark reach={reach} />}
      {ghost && showsGhost && par && <Ghost par={par} />}
      {trails}
      <g style={carColour((turn?.car ?? focused)?.player.car ?? 0)}>
        {braking.length > 0 && <Braking moves={braking} />}
        {turn && <Reach choices={turn.choices} />}
        {judged?.better && <Better move={judged.better} />}
        {velocity && <Legs move={velocity} reach={turn?.choices ?? []} />}
        {velocity?.fate === "crashes" && <Crash move={velocity} />}
        {cars.map((car) => (
          <Car key={car.player.car} car={car} current={car === turn?.car} />
        ))}
        {judged && <Pencil at={judged.made.to} />}
        {turn && turn.phase !== "record" && <Pencil at={turn.pencil} />}
      </g>
    </Board>
  );
}
