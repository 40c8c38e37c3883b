import type { VNode } from "preact";

/** Outlines on a 16 × 16 grid. */
const PATHS = {
  logo: "M3 13 13 3M6 3h7v7",
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  back: "M10 3 5 8l5 5",
  forward: "M6 3l5 5-5 5",
  undo: "M5 2 2 5l3 3M2 5h8a4 4 0 0 1 0 8H6",
  redo: "M11 2l3 3-3 3M14 5H6a4 4 0 0 0 0 8h4",
  edit: "M2.5 13.5l.7-3.2L11 2.5 13.5 5l-7.8 7.8z",
  share: "M8 10V2M5 4.5 8 2l3 2.5M4 7H3v7h10V7h-1",
  again: "M13 2v4H9M13 6a5.5 5.5 0 1 0 .3 3.5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  fit: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  close: "M4 4l8 8M12 4l-8 8",
  up: "M8 13V3M4 7l4-4 4 4",
  table: "M2.5 3h11v10h-11zM2.5 6.5h11M7 3v10",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M3 14h10",
  shuffle: "M2 4h3l5 8h4M2 12h3l5-8h4M12 2l2 2-2 2M12 10l2 2-2 2",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
