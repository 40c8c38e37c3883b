import "./draw.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { draftWithRules, type Edit, editDraft, viewCourse, viewDraft } from "../core";
import { useJob } from "../core/jobs";
import { RulesForm } from "../race/RulesForm";
import { raceAtOnce } from "../race/saved";
import { describePar } from "../race/words";
import { OpenDialog } from "../share/OpenDialog";
import { ShareDialog } from "../share/ShareDialog";
import { TrackPrintout } from "../share/TrackPrintout";
import { attempt } from "../shared/attempt";
import { Button } from "../shared/Button";
import { Choice, Fault, Fold, type Option } from "../shared/controls";
import { showOverlay } from "../shared/overlays";
import { usePrintout } from "../shared/print";
import { DrawBoard } from "./DrawBoard";
import { SheetForm, SurpriseForm } from "./forms";
import { MyTracks } from "./MyTracks";
import { blankTrack, trackDesk, tracks } from "./saved";
import { useHistory } from "./useHistory";
import type { Tool } from "./usePen";

const TOOLS: Option<Tool>[] = [
  ["road", "Road"],
  ["island", "Island"],
  ["wall", "Wall"],
  ["start", "Start"],
  ["finish", "Finish"],
];

const HELP: Record<Tool, string> = {
  road: "Drag, or click point by point. Draw along a wall to widen the road there.",
  island: "Draw a loop or a line to take road away. Along a wall, that narrows the road.",
  wall: "Drag a wall’s outline, or click its corners. The road is inside one outline and outside a second.",
  start: "Click on the road. The line snaps across it.",
  finish: "Click on the road. On the start line, it makes a circuit.",
};

const WIDTHS: Option<number>[] = [
  [4, "Narrow"],
  [6, "Normal"],
  [9, "Wide"],
];

/** The last random track. Unless it has been edited, the next takes its place and does not pile up beside it. */
let surprise: string | undefined;

export function DrawScreen(): VNode {
  const desk = trackDesk();
  const { code, change, undo, redo } = useHistory();
  const draft = useMemo(() => viewDraft(code), [code]);
  const course = useMemo(() => (draft.course ? viewCourse(draft.course) : undefined), [draft]);
  const [tool, setTool] = useState<Tool>("road");
  const [width, setWidth] = useState(6);
  const [pending, setPending] = useState<Edit>();
  const [fault, setFault] = useState<string>();
  const solution = useJob("solve", course && [course.code]);
  const reach = solution.value?.reach;
  const advice = [
    ...(reach
      ? [{ message: "There is no way to the finish. A car can reach only the shaded road.", at: reach.furthest }]
      : []),
    ...(useJob("adviseDraft", [code, pending]).latest ?? []),
  ];
  const blank = draft.walls.length === 0;
  usePrintout(() => course && <TrackPrintout course={course} />);

  const apply = (edit: Edit, topic?: string): void =>
    setFault(attempt(() => change(editDraft(code, edit), topic)).error);
  const open = (next: string): void => {
    if (blank) tracks.remove(desk.id);
    desk.open({ code: next });
    desk.save(desk.value);
  };
  const showSurprise = (next: string): void => {
    if (code === surprise) change(next);
    else open(next);
    surprise = next;
  };
  useEffect(() => setFault(undefined), [code]);
  // The listener is renewed before any further key can arrive, or a quick Ctrl+Z would undo from a stale step.
  useLayoutEffect(() => {
    const onKey = ({ ctrlKey, metaKey, shiftKey, key, target }: KeyboardEvent): void => {
      if (!(ctrlKey || metaKey) || (target as Element).closest("input[type=text],dialog")) return;
      if (key.toLowerCase() === "z") (shiftKey ? redo : undo)?.();
      else if (key === "y") redo?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <main class="screen">
      <DrawBoard
        draft={draft}
        tool={tool}
        width={width}
        advice={advice}
        reach={reach}
        onEdit={apply}
        onPending={setPending}
      />
      <div class="panel">
        <div class="row">
          <input
            type="text"
            class="grow"
            aria-label="Track name"
            maxLength={60}
            value={draft.name}
            onInput={({ currentTarget }) => apply({ rename: currentTarget.value }, "name")}
          />
          <Button primary icon="play" disabled={!course} onClick={() => course && raceAtOnce(course.code)}>
            Race it
          </Button>
        </div>
        <Choice unlabelled label="Tool" options={TOOLS} value={tool} onChange={setTool} />
        <p class="faint small help">{HELP[tool]}</p>
        {tool === "road" && <Choice label="Width" options={WIDTHS} value={width} onChange={setWidth} />}
        <div class="row actions">
          <Button icon="undo" label="Undo" disabled={!undo} onClick={() => undo?.()} />
          <Button icon="redo" label="Redo" disabled={!redo} onClick={() => redo?.()} />
          <Button disabled={blank} onClick={() => apply("widen")}>
            Widen
          </Button>
          <Button disabled={blank} onClick={() => apply("narrow")}>
            Narrow
          </Button>
          <Button disabled={!course} onClick={() => apply("reverse")}>
            Reverse
          </Button>
        </div>
        <Fault>{fault}</Fault>
        <div role="status">
          {advice.length > 0 && (
            <ol class="fault how">
              {advice.map(({ message }, index) => (
                <li key={index}>{message}</li>
              ))}
            </ol>
          )}
          {course && !reach && (
            <p class={advice.length ? "note" : "praise"}>
              A {course.circuit ? "circuit" : "sprint"} with room for {course.room}. {describePar(solution)}
            </p>
          )}
        </div>
        <div class="stack ruled">
          <SurpriseForm onMake={showSurprise} onFault={setFault} />
          <div class="row actions">
            <Button disabled={blank} onClick={() => desk.open(blankTrack())}>
              New
            </Button>
            <Button onClick={() => showOverlay((close) => <MyTracks onClose={close} />)}>My tracks</Button>
            <Button
              onClick={() =>
                showOverlay((close) => <OpenDialog onOpen={(found) => open(viewCourse(found).code)} onClose={close} />)
              }
            >
              Open
            </Button>
            <Button
              disabled={!course}
              onClick={() => course && showOverlay((close) => <ShareDialog course={course} onClose={close} />)}
            >
              Share
            </Button>
          </div>
        </div>
        <Fold title="Rules and sheet size">
          <RulesForm
            rules={draft.rules}
            circuit={course?.circuit ?? false}
            onChange={(rules) => change(draftWithRules(code, rules))}
          />
          <SheetForm
            key={`${draft.width} ${draft.height}`}
            sheet={draft}
            onResize={(...size) => apply({ resize: size })}
            onFault={setFault}
          />
        </Fold>
        <p class="faint small keys">Keyboard: the arrows move the pen, Space adds a point and Enter ends the line.</p>
      </div>
    </main>
  );
}
