import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Experiment, Figure } from "../core";
import { short } from "../shared/format";
import { PlotSvg } from "../shared/PlotSvg";
import { useSize } from "../shared/useSize";

interface Props {
  experiment: Experiment;
  figure: Figure;
  /** The step to mark, if there is a run. */
  step?: number;
  onSeek: (step: number) => void;
}

/** A figure, drawn once for each change. Only the marker over it moves. */
export function PlotView({ experiment, figure, step, onSeek }: Props): VNode {
  const [box, { width, height }] = useSize();
  const plot = useMemo(() => width > 0 && experiment.plot(figure, width, height), [experiment, figure, width, height]);
  const [x = 0, y = 0] = step === undefined ? [] : experiment.point(figure, step);
  const seek = (event: PointerEvent): void => {
    if (!plot || step === undefined || event.buttons !== 1) return;
    const { origin, scale } = plot;
    onSeek(
      experiment.nearestStep(figure, (event.offsetX - origin[0]) / scale[0], (event.offsetY - origin[1]) / scale[1]),
    );
  };
  const left = plot ? plot.origin[0] + x * plot.scale[0] : 0;
  return (
    <div class="card drawing plot" ref={box} onPointerDown={seek} onPointerMove={seek}>
      {plot && <PlotSvg plot={plot} label={figure} />}
      {plot && step !== undefined && (
        <svg class="cursor" aria-hidden="true">
          <path d={`M${left} ${plot.rows[0]}V${plot.rows[1]}`} />
          <circle cx={left} cy={plot.origin[1] + y * plot.scale[1]} r={4.5} />
          <text class="halo" x={width - 14} y={height - 4}>
            {short(y)}
          </text>
        </svg>
      )}
    </div>
  );
}
