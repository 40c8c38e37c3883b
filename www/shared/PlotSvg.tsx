import "./plot.css";
import type { VNode } from "preact";
import type { Plot } from "../core";

/** A plot that the core has drawn. The core escapes all text in it. */
export function PlotSvg({ plot, label }: { plot: Plot; label: string }): VNode {
  return <svg role="img" aria-label={label} dangerouslySetInnerHTML={{ __html: plot.markup }} />;
}
