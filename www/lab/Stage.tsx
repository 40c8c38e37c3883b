import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { handStep, type LabLayout } from "../core";
import { Button } from "../shared/Button";
import { Choice, type Option, Select } from "../shared/controls";
import { short } from "../shared/format";
import { Playback } from "../shared/Playback";
import type { Params } from "../shared/route";
import { useMedia } from "../shared/useMedia";
import { useRemembered } from "../shared/useRemembered";
import { Compare } from "./Compare";
import { CsvButton } from "./CsvButton";
import type { LabDefinition } from "./definition";
import { FreeBody } from "./FreeBody";
import { PinList } from "./PinList";
import { PlotView } from "./PlotView";
import { MyQuestions } from "./questions/MyQuestions";
import { StepTable } from "./StepTable";
import { NO_CALCULATIONS, StepWork } from "./StepWork";
import type { Finished } from "./useExperiment";
import { usePins } from "./usePins";

/** Slow motion scales the clock, never dt. */
const SPEEDS: Option<number>[] = [
  [0.1, "0.1×"],
  [0.25, "0.25×"],
  [1, "1×"],
  [4, "4×"],
];

const VIEWS = ["Plots", "Table", "Working", "Work it out", "Compare", "Questions"] as const;
export type View = (typeof VIEWS)[number];

/** Changes to the stage for an assignment. */
export interface Staging {
  /** Which assignment. */
  id: string;
  /** The views on offer. The first is shown first. */
  views: View[];
  /** Shown in place of the usual ones. */
  own: Partial<Record<View, (finished: Finished) => VNode>>;
  /** Keeps the numbers back. */
  secret: boolean;
}

interface Props {
  lab: LabDefinition;
  params: Params;
  /** Missing while a long run is being worked out. */
  finished?: Finished;
  layout: LabLayout;
  staging?: Staging;
}

/** The scene, the plots and the table, all showing one step of one run. */
export function Stage({ lab, params, finished, layout: { fields, columns }, staging }: Props): VNode {
  const views = staging?.views ?? VIEWS;
  const place = staging?.id ?? lab.name;
  // A student comes back to the view that they chose, and the step that they were working on.
  const [bookmark, setBookmark] = useRemembered(`${place} bookmark`, { view: "", step: 0 });
  const view = views.find((name) => name === bookmark.view) ?? views[0] ?? "Plots";
  const [sought, onSeek] = useState(bookmark.step);
  const markPlace = (view: View): void => setBookmark({ view, step: sought });
  const [speed, setSpeed] = useState(1);
  const cramped = useMedia("(max-width: 620px), (max-height: 560px)");
  const [answers, setAnswers] = useRemembered(`${place} calculations`, NO_CALCULATIONS);
  const pins = usePins(place, lab.name, fields, params);
  const { steps = 0, dt = 0, results } = finished?.report ?? {};
  const setStep = staging && view === "Work it out" ? handStep(steps) : undefined;
  const step = setStep ?? Math.min(sought, steps);

  const secret = staging?.secret || view === "Work it out";

  const content = (finished: Finished): VNode | VNode[] => {
    const { experiment } = finished;
    const own = staging?.own[view];
    if (view === "Questions" || (own && results)) {
      return <div class="card text">{own?.(finished) ?? <MyQuestions first={lab.question} />}</div>;
    }
    if (view === "Plots" || !results) {
      return lab.figures.map((figure) => (
        <PlotView key={figure} finished={finished} figure={figure} rivals={pins.rivals} step={step} onSeek={onSeek} />
      ));
    }
    if (view === "Table")
      return <StepTable experiment={experiment} columns={columns} steps={steps} dt={dt} step={step} onSeek={onSeek} />;
    if (view === "Compare")
      return (
        <Compare
          name={lab.name}
          params={params}
          experiment={experiment}
          figure={lab.figures[0]}
          step={step}
          onSeek={onSeek}
        />
      );
    return (
      <StepWork
        lab={lab}
        byHand={view === "Work it out"}
        params={params}
        answers={answers}
        onAnswers={(given) => {
          setAnswers(given);
          markPlace(view);
        }}
        {...finished}
        step={step}
      />
    );
  };

  const run = view !== "Questions" && (
    <Fragment key="run">
      <div class="scene">
        {finished && results ? (
          <>
            <lab.Scene {...finished} step={step} secret={secret} />
            <FreeBody
              key={params.partners}
              instant={finished.experiment.working(step).old}
              viewpoint={lab.viewpoint(results)}
              secret={secret}
              partners={Boolean(params.partners)}
            />
          </>
        ) : (
          <p class="message" role="status">
            {finished?.report.problems[0]?.message ?? "Working through the steps…"}
          </p>
        )}
      </div>
      {setStep === undefined && (
        <Playback unit="step" position={step} last={steps} rate={speed / dt} onSeek={onSeek}>
          <span class="clock">
            step {step}, t&nbsp;=&nbsp;<b>{short(step * dt, 7)}&nbsp;s</b>
          </span>
          <Select unlabelled label="Playing speed" options={SPEEDS} value={speed} onChange={setSpeed} />
        </Playback>
      )}
    </Fragment>
  );
  const tools = (view === "Plots" || view === "Table") && (
    <div key="tools" class="row apart">
      {view === "Plots" && (
        <Button disabled={!pins.pin || !results} onClick={() => pins.pin?.()}>
          Pin this run
        </Button>
      )}
      <CsvButton name={lab.name} params={params} disabled={!results} />
    </div>
  );
  const tabs = (
    <div key="tabs" class="row tabs">
      {views.length > 1 && (
        <Choice unlabelled label="View" options={views.map((name) => [name, name])} value={view} onChange={markPlace} />
      )}
      {!cramped && tools}
    </div>
  );
  const pinned = view === "Plots" && <PinList key="pins" {...pins} />;
  const chosen = (
    <div key="views" class={view === "Questions" || view === "Work it out" ? "views tall" : "views"}>
      {finished && content(finished)}
    </div>
  );
  // Where little fits at once, the choice of view comes first, and then whatever was chosen.
  const rest = view === "Plots" ? [run, chosen, pinned, tools] : [chosen, tools, run];
  return (
    <div class="stage">
      <h2 class="unseen">The run</h2>
      {cramped ? [tabs, ...rest] : [run, tabs, pinned, chosen]}
    </div>
  );
}
