import "./race.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rematch, undoTurn, viewCourse, viewRace } from "../core";
import { editCourse } from "../draw/saved";
import { ShareDialog } from "../share/ShareDialog";
import { TrackPrintout } from "../share/TrackPrintout";
import { Button } from "../shared/Button";
import { Choice, Fault, Fold, type Option } from "../shared/controls";
import { tuple } from "../shared/format";
import { showOverlay } from "../shared/overlays";
import { Playback } from "../shared/Playback";
import { usePrintout } from "../shared/print";
import { type Route, setParams } from "../shared/route";
import { useSignal } from "../shared/signal";
import { nameOf } from "./cars";
import { NewRace } from "./NewRace";
import { RaceBoard } from "./RaceBoard";
import { HowToPlay } from "./RulesForm";
import { RecordTable, Standings } from "./Standings";
import { type Mode, raceDesk, randomSeed, startRace } from "./saved";
import { TurnCard } from "./TurnCard";
import { useLink } from "./useLink";
import { useTurn } from "./useTurn";
import { describeChoice, describeTurn, describeWin } from "./words";

export const MODES: Option<Mode>[] = [
  ["guided", "Guided"],
  ["paper", "Work it out"],
];

/** A state that belongs to one moment of one race, and lapses when the race moves on. */
function useUntilNextTurn<T>(code: string): [T | undefined, (value?: T) => void] {
  const [held, hold] = useState<{ code?: string; value?: T }>({});
  return [held.code === code ? held.value : undefined, (value) => hold({ code, value })];
}

export function RaceScreen({ route }: { route: Route }): VNode {
  const badLink = useLink(route.params.c);
  const desk = raceDesk();
  const saved = useSignal(desk);
  const { code } = saved;
  const [replayed, setReplayed] = useUntilNextTurn<number>(code);
  const [picked, setPicked] = useUntilNextTurn<number>(code);
  const replaying = replayed !== undefined;
  const view = useMemo(() => viewRace(code, replayed), [code, replayed]);
  const course = useMemo(() => viewCourse(view.course), [view.course]);
  const liveTurn = useTurn(saved, view, (next) => desk.save(next));
  const turn = replaying ? undefined : liveTurn;

  usePrintout(() => <TrackPrintout course={course} />);

  const current = view.cars[view.current ?? -1];
  const previous = view.cars[view.previous ?? -1];
  const focused = view.cars.find(({ player }) => player.car === picked) ?? (replaying ? previous : current) ?? previous;
  const win = describeWin(view);
  const crash = previous?.record.at(-1)?.fate === "crashes" && describeTurn(previous);
  const players = view.cars.map(({ player }) => player);
  const playAgain = (): void => startRace(rematch(code, randomSeed()));

  return (
    <main class="screen">
      <RaceBoard
        course={course}
        view={view}
        focused={focused}
        turn={turn}
        overlay={(crash || win) && <p class="float top">{crash || <b>{win}</b>}</p>}
      />
      <div class="panel">
        <div class="row">
          <h2 class="grow clip">{course.track.name || "Race"}</h2>
          <Button icon="edit" label="Edit this track" onClick={() => editCourse(course.code)} />
          <Button
            icon="share"
            label="Share or print"
            onClick={() =>
              showOverlay((close) => (
                <ShareDialog course={course} race={view.turns ? code : undefined} onClose={close} />
              ))
            }
          />
          <Button onClick={() => showOverlay((close) => <NewRace course={course} players={players} onClose={close} />)}>
            New race
          </Button>
        </div>
        {badLink && (
          <div class="stack">
            <Fault>{badLink}</Fault>
            <Button onClick={() => setParams("race", {})}>Carry on with my own race</Button>
          </div>
        )}
        {replaying ? (
          <section class="turn stack" aria-label="Replay">
            <Playback
              unit="turn"
              position={replayed}
              last={view.turns}
              rate={1.5 + view.cars.length / 2}
              onSeek={setReplayed}
            />
            <p>{previous ? describeTurn(previous) : "Before the start."}</p>
            <Button onClick={() => setReplayed()}>Back to the race</Button>
          </section>
        ) : (
          <>
            {current ? (
              <>
                <Choice
                  unlabelled
                  label="Way to play"
                  options={MODES}
                  value={saved.mode}
                  onChange={(mode) => desk.save({ ...saved, mode, recorded: undefined })}
                />
                <TurnCard car={current} turn={turn} recorded={saved.recorded} />
              </>
            ) : (
              <section class="turn stack" aria-label="Result">
                <h3>{win}</h3>
                <Button primary icon="again" onClick={playAgain}>
                  Rematch
                </Button>
              </section>
            )}
            <div class="row actions">
              <Button
                icon="undo"
                disabled={!view.canUndo}
                onClick={() => desk.save({ ...saved, code: undoTurn(code), recorded: undefined })}
              >
                Undo
              </Button>
              <Button icon="play" disabled={view.turns === 0} onClick={() => setReplayed(0)}>
                Replay
              </Button>
              {current && win && (
                <Button icon="again" onClick={playAgain}>
                  Rematch
                </Button>
              )}
            </div>
          </>
        )}
        <Standings cars={view.cars} rules={course.rules} shown={focused} onShow={setPicked} />
        {focused && <RecordTable car={focused} />}
        <Fold title="How to play">
          <HowToPlay rules={course.rules} />
        </Fold>
        <p class="unseen" role="status">
          {!replaying && previous && describeTurn(previous)} {win} {turn && `${nameOf(turn.car.player)}’s turn.`}{" "}
          {turn?.car.status === "racing" &&
            `Position ${tuple(turn.car.position)}, velocity ${tuple(turn.car.velocity)}.`}
        </p>
        <p class="unseen" role="status">
          {turn?.aimed ? describeChoice(turn.aimed) : turn?.phase === "plot" && `Pencil on ${tuple(turn.pencil)}`}
        </p>
      </div>
    </main>
  );
}
