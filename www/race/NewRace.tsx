import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CourseView, newRace, type Player, withRules } from "../core";
import { OpenDialog } from "../share/OpenDialog";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { Fault } from "../shared/controls";
import { Dialog } from "../shared/Dialog";
import { showOverlay } from "../shared/overlays";
import { EarlierRaces } from "./EarlierRaces";
import { PlayersForm } from "./PlayersForm";
import { RulesForm } from "./RulesForm";
import { openCode, randomSeed, startRace } from "./saved";
import { TrackPicker } from "./TrackPicker";

interface Props {
  course: CourseView;
  players: Player[];
  onClose: () => void;
}

/** Track, players and rules for the next race. It opens on those of the current one. */
export function NewRace({ onClose, ...current }: Props): VNode {
  const [course, setCourse] = useState(current.course);
  const [players, setPlayers] = useState(current.players);
  const [rules, setRules] = useState(course.rules);
  const race = attempt(() =>
    newRace(withRules(course.code, course.circuit ? rules : { ...rules, laps: 1 }), players, randomSeed()),
  );
  const choose = (next: CourseView): void => {
    // A track brings its own rules, unless the user has already changed them here.
    if (rules === course.rules) setRules(next.rules);
    setCourse(next);
  };
  const start = (): void => {
    if (race.value) startRace(race.value);
    onClose();
  };
  return (
    <Dialog size="wide" title="New race" onClose={onClose}>
      <div class="setup">
        <div class="stack">
          <TrackPicker chosen={course} onChoose={choose} />
          <EarlierRaces onOpen={onClose} />
        </div>
        <div class="stack">
          <h3>Players, in order of play</h3>
          <PlayersForm players={players} room={course.room} onChange={setPlayers} />
          <h3>Rules</h3>
          <RulesForm rules={rules} circuit={course.circuit} onChange={setRules} />
        </div>
      </div>
      <footer class="row">
        <Button onClick={() => showOverlay((close) => <OpenDialog onOpen={openCode} onClose={close} />)}>
          Open a link or file
        </Button>
        <div class="grow">
          <Fault>{race.error}</Fault>
        </div>
        <Button primary disabled={!race.value} onClick={start}>
          Start race
        </Button>
      </footer>
    </Dialog>
  );
}
