import type { VNode } from "preact";
import type { Drawing, Experiment, Figure, XY } from "../core";
import { useOwned } from "../core/useOwned";
import { PlotCard } from "../plot/PlotCard";
import type { Cursor } from "../plot/PlotCursor";
import { short, tuple } from "../shared/format";
import type { Finished } from "./useExperiment";

/** Another run to draw beside the current one. Without an experiment it keeps its pen, and is not drawn. */
export interface Rival {
  label: string;
  experiment?: Experiment;
}

/** A run's figure, with up to three other runs on it. */
export function figureOf(experiment: Experiment, figure: Figure, rivals: Rival[]): Drawing {
  const drawing = experiment.figure(figure);
  for (const [index, rival] of rivals.entries()) rival.experiment?.addTo(drawing, figure, rival.label, index + 1);
  return drawing;
}

interface Props {
  finished: Finished;
  figure: Figure;
  rivals: Rival[];
  step: number;
  onSeek: (step: number) => void;
}

/** One of a run's figures, whose cursor is the step that the whole stage shows. */
export function PlotView({ finished: { experiment, report }, figure, rivals, step, onSeek }: Props): VNode {
  const drawing = useOwned(
    () => figureOf(experiment, figure, rivals),
    [experiment, figure, ...rivals.map((rival) => rival.experiment)],
  );
  const at = report.results && ([...experiment.point(figure, step)] as XY);
  const cursor: Cursor | undefined = at && {
    index: step,
    last: report.steps,
    at,
    text: tuple(at, short),
    seek: onSeek,
    nearest: (place) => experiment.nearestStep(figure, ...place),
  };
  return <PlotCard name={figure} drawing={drawing} cursor={cursor} />;
}
