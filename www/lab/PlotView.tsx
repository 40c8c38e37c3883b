import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Experiment, Figure } from "../core";
import { Button } from "../shared/Button";
import { clamp, short, tuple } from "../shared/format";
import { PlotSvg, savePlot } from "../shared/PlotSvg";
import { useSize } from "../shared/useSize";
import type { Finished } from "./useExperiment";

/** Another run to draw beside the current one. Without an experiment it keeps its pen, and is not drawn. */
export interface Rival {
  label: string;
  experiment?: Experiment;
}

interface Props {
  finished: Finished;
  figure: Figure;
  rivals?: Rival[];
  step: number;
  onSeek: (step: number) => void;
}

/** A figure, drawn once for each change. Only the cursor over it moves, by pointer or by key. */
export function PlotView({ finished: { experiment, report }, figure, rivals = [], step, onSeek }: Props): VNode {
  const [box, { width, height }] = useSize();
  const plot = useMemo(() => {
    if (width === 0) return undefined;
    const drawing = experiment.figure(figure);
    for (const [index, rival] of rivals.entries())
      if (rival.experiment) drawing.add(rival.experiment, rival.label, index + 1);
    return drawing.draw(width, height);
  }, [experiment, figure, width, height, ...[0, 1, 2].map((index) => rivals[index]?.experiment)]);
  if (!plot) return <div class="card drawing plot" ref={box} />;
  const { origin, scale, rows, summary } = plot;
  const [x = 0, y = 0] = report.results ? experiment.point(figure, step) : [];
  const onPointer = ({ buttons, offsetX, offsetY }: PointerEvent): void => {
    if (buttons === 1)
      onSeek(experiment.nearestStep(figure, (offsetX - origin[0]) / scale[0], (offsetY - origin[1]) / scale[1]));
  };
  const onKey = (event: KeyboardEvent): void => {
    const { steps } = report;
    const leap = Math.ceil(steps / 20);
    const by = { ArrowRight: 1, ArrowLeft: -1, ArrowUp: leap, ArrowDown: -leap, End: steps, Home: -steps }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    onSeek(clamp(step + by, 0, steps));
  };
  const left = origin[0] + x * scale[0];
  const reading = tuple([x, y], short);
  return (
    <div class="card drawing plot" ref={box}>
      <PlotSvg plot={plot} />
      {report.results && (
        <div
          class="drawing reader"
          role="slider"
          tabIndex={0}
          aria-label={summary.split(".")[0]}
          aria-valuemin={0}
          aria-valuemax={report.steps}
          aria-valuenow={step}
          aria-valuetext={reading}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onKeyDown={onKey}
        >
          <svg class="cursor" aria-hidden="true">
            <path d={`M${left} ${rows[0]}V${rows[1]}`} />
            <circle cx={left} cy={origin[1] + y * scale[1]} r={4.5} />
            <text class="halo" x={5} y={height - 5}>
              {reading}
            </text>
          </svg>
        </div>
      )}
      <Button
        icon="download"
        label={`Save the ${figure} plot as an image`}
        onClick={() => savePlot(box.current, figure)}
      />
    </div>
  );
}
