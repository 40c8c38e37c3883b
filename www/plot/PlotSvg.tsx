import "./plot.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Picture, Plot } from "../core";

function layer({ strokes, labels }: Picture): VNode {
  return (
    <>
      <g transform="scale(.1)">
        {strokes.map(({ pen, dots, path }, index) => (
          <path key={index} class={`pen-${pen}${dots ? " dots" : ""}`} d={path} />
        ))}
      </g>
      <g>
        {labels.map(({ pen, text, at, anchor }, index) => (
          <text key={index} class={`pen-${pen}`} x={at[0]} y={at[1]} text-anchor={anchor}>
            {text}
          </text>
        ))}
      </g>
    </>
  );
}

/** A plot that the core has drawn. */
export function PlotSvg({ plot: { axes, data, summary } }: { plot: Plot }): VNode {
  return (
    <svg role="img" aria-label={summary}>
      {useMemo(() => layer(axes), [JSON.stringify(axes)])}
      {layer(data)}
    </svg>
  );
}
