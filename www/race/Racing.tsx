import "./race.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { brakingAfter } from "../core";
import { TrackPrintout } from "../share/TrackPrintout";
import { Button } from "../shared/Button";
import { Fold, Select, Toggle } from "../shared/controls";
import { Playback } from "../shared/Playback";
import { usePrintout } from "../shared/print";
import { Announcer } from "./Announcer";
import { personalBest } from "./bests";
import { CarBadge, nameOf } from "./cars";
import { LookAround } from "./LookAround";
import { type Allowed, PlayControls } from "./PlayControls";
import { RaceBoard } from "./RaceBoard";
import { RecordTable } from "./RecordTable";
import { Review } from "./Review";
import { HowToPlay } from "./RulesForm";
import { Standings } from "./Standings";
import type { SavedRace } from "./saved";
import { useRace, useUntilNextTurn } from "./useRace";
import { describePar, describeTurn } from "./words";

const ALL: Allowed = { hints: true, undo: true, modes: true };

interface Props {
  saved: SavedRace;
  save: (race: SavedRace) => void;
  onRematch: () => void;
  allowed?: Allowed;
  /** Opens on the replay. */
  replaying?: boolean;
  /** Buttons beside the track's name. */
  tools?: ComponentChildren;
  /** Shown at the top of the panel. */
  children?: ComponentChildren;
}

/** A race's board and panel, wherever the race is kept. */
export function Racing({ saved, save, onRematch, allowed = ALL, replaying, tools, children }: Props): VNode {
  const race = useRace(saved, save);
  const { course, view, past, lookBack, focused, turn, solution } = race;
  const [showsBraking, showBraking] = useState(false);
  const braking =
    showsBraking && turn?.aimed && turn.phase === "choose" ? brakingAfter(saved.code, ...turn.aimed.velocity) : [];
  const [looking, look] = useUntilNextTurn<boolean>(saved.code);
  const previous = view.cars[view.previous ?? -1];
  const best = personalBest(course.code);
  const back = <Button onClick={() => lookBack()}>Back to the race</Button>;
  useLayoutEffect(() => {
    if (replaying) lookBack({ replay: 0 });
  }, [replaying, saved.link]);
  usePrintout(() => <TrackPrintout course={course} />);
  return (
    <main class="screen">
      <RaceBoard race={race} braking={braking} ghost={allowed.hints} onLook={() => look(!looking)} />
      <div class="panel">
        <div class="row">
          <div class="grow">
            <h2 class="clip">{course.track.name || "Race"}</h2>
            <p class="faint small par">
              {describePar(solution)}
              {best && `, your best ${best}`}
            </p>
          </div>
          {tools}
        </div>
        {children}
        {past?.review !== undefined && focused ? (
          <>
            <div class="row">
              <CarBadge car={focused.player.car} />
              <h3 class="grow clip">{nameOf(focused.player)}’s review</h3>
              {back}
            </div>
            {view.cars.length > 1 && (
              <Select
                label="Whose moves"
                options={view.cars.map(({ player }, index) => [index, nameOf(player)])}
                value={past.review}
                onChange={(review) => lookBack({ review })}
              />
            )}
            <Review
              car={focused}
              par={solution.value?.par}
              job={race.review}
              chosen={race.judged}
              onChoose={(turn) => lookBack({ ...past, turn })}
            />
          </>
        ) : (
          <>
            {past?.replay === undefined ? (
              <PlayControls race={race} saved={saved} save={save} onRematch={onRematch} allowed={allowed} />
            ) : (
              <section class="turn stack" aria-label="Replay">
                <Playback
                  unit="turn"
                  position={past.replay}
                  last={view.turns}
                  rate={1.5 + view.cars.length / 2}
                  onSeek={(replay) => lookBack({ replay })}
                />
                <p role="status">{previous ? describeTurn(previous) : "Before the start."}</p>
                {back}
              </section>
            )}
            <LookAround code={looking ? saved.code : undefined} />
            <Standings cars={view.cars} rules={course.rules} shown={focused} onShow={race.focus} />
            {focused && <RecordTable car={focused} />}
            <Fold title="Rules and help">
              <Toggle checked={showsBraking} onChange={showBraking}>
                Show braking distance (in Guided)
              </Toggle>
              <HowToPlay rules={course.rules} />
              <p>
                On the board, the arrow keys aim and Enter goes. Q, W, E, A, S, D, Z, X and C move at once. + and −
                zoom, and Shift with an arrow pans. L describes the road.
              </p>
              <Button onClick={() => look(!looking)}>Describe the road</Button>
            </Fold>
          </>
        )}
        <Announcer race={race} />
      </div>
    </main>
  );
}
