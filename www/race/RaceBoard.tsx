import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { Paper } from "../board/Paper";
import type { CarView, CourseView, RaceView } from "../core";
import { carColour } from "./cars";
import { Car, Crash, Legs, Pencil, Reach, Trail } from "./marks";
import type { Turn } from "./useTurn";

interface Props {
  course: CourseView;
  view: RaceView;
  /** The car whose trail stands out. */
  focused?: CarView;
  turn?: Turn;
  overlay?: ComponentChildren;
}

export function RaceBoard({ course, view, focused, turn, overlay }: Props): VNode {
  const { track } = course;
  const paper = useMemo(() => <Paper layout={track} />, [track]);
  const trails = useMemo(
    () => view.cars.map((car) => <Trail key={car.player.car} car={car} focused={car === focused} />),
    [view, focused],
  );
  const current = view.cars[view.current ?? -1];
  const made = focused?.status === "racing" ? focused.record.at(-1) : undefined;
  // The paper lesson gives nothing away: it shows the velocity on the move just made, and not the next.
  const velocity = turn?.phase === "choose" ? turn.aimed : made?.fate === "lands" ? made : undefined;
  return (
    <Board
      key={course.code}
      sheet={track}
      label="Race track. Arrow keys aim, and Enter goes."
      focus={turn?.phase === "place" ? turn.pencil : focused?.status === "waiting" ? track.start[0] : focused?.position}
      overlay={overlay}
      {...turn?.board}
    >
      {paper}
      {trails}
      <g style={carColour((turn?.car ?? focused)?.player.car ?? 0)}>
        {turn && <Reach choices={turn.choices} />}
        {velocity && <Legs move={velocity} reach={turn?.choices ?? []} />}
        {velocity?.fate === "crashes" && <Crash move={velocity} />}
        {view.cars.map((car) => (
          <Car key={car.player.car} car={car} current={car === current} />
        ))}
        {turn && turn.phase !== "record" && <Pencil at={turn.pencil} />}
      </g>
    </Board>
  );
}
