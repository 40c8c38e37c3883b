// The pen in the editor: a stroke in one go, or points one by one, by pointer or keyboard.
import { useRef, useState } from "preact/hooks";
import type { BoardHandlers } from "../board/Board";
import type { Edit, XY } from "../core";
import { clamp } from "../shared/format";
import type { Size } from "../shared/useSize";

export type Tool = "road" | "island" | "wall" | "start" | "finish";

interface Pen {
  /** The stroke or the points so far. */
  path: XY[];
  /** Whether `path` is being placed point by point. */
  pointwise: boolean;
  /** Where the keyboard would put a point. */
  cursor?: XY;
  /** What ending the path now would do. */
  pending?: Edit;
  end: () => void;
  drop: () => void;
  takeBack: () => void;
  board: BoardHandlers;
}

function editFor(tool: Tool, path: XY[], pointwise: boolean, width: number): Edit | undefined {
  const last = path.at(-1);
  if (!last) return undefined;
  if (tool === "start" || tool === "finish") return tool === "start" ? { start: last } : { finish: last };
  if (tool === "wall") return pointwise ? { corners: path } : { outline: path };
  return tool === "road" ? { road: [path, width] } : { island: path };
}

export function usePen(tool: Tool, width: number, sheet: Size, apply: (edit: Edit) => void): Pen {
  const [, redraw] = useState<object>();
  const [cursor, setCursor] = useState<XY>();
  // Several pointer events can arrive between two renders, so the path is not held in state.
  const drawing = useRef({ tool, path: [] as XY[], pointwise: false });
  if (drawing.current.tool !== tool) drawing.current = { tool, path: [], pointwise: false };
  const set = (path: XY[], pointwise: boolean): void => {
    drawing.current = { tool, path, pointwise };
    redraw({});
  };
  const drop = (): void => set([], false);
  const end = (): void => {
    const edit = editFor(tool, drawing.current.path, drawing.current.pointwise, width);
    drop();
    if (edit) apply(edit);
  };
  const takeBack = (): void => set(drawing.current.path.slice(0, -1), true);
  const addPoint = (place: XY): void => {
    const { path } = drawing.current;
    const isAt = (point?: XY): boolean =>
      point !== undefined && Math.hypot(point[0] - place[0], point[1] - place[1]) < 0.8;
    const closes = path.length > 2 && isAt(path[0]);
    const repeats = isAt(path.at(-1));
    if (!repeats) set([...path, closes ? (path[0] ?? place) : place], true);
    if (closes || repeats || tool === "start" || tool === "finish") end();
  };
  const here: XY = cursor ?? [Math.round(sheet.width / 5), Math.round(sheet.height / 5)];

  const board: BoardHandlers = {
    onTap: addPoint,
    onDrag(places) {
      const { path, pointwise } = drawing.current;
      set([...path, ...places.slice(path.length ? 1 : 0)], pointwise);
    },
    onRelease(completed) {
      // A finger that slides a little while placing points has not ended the path.
      if (!completed && !drawing.current.pointwise) drop();
      else if (!drawing.current.pointwise) end();
    },
    onArrow: ([dx, dy]) => setCursor([clamp(here[0] + dx, 0, sheet.width), clamp(here[1] + dy, 0, sheet.height)]),
    onKey(key) {
      const action = {
        " ": () => addPoint(here),
        enter: drawing.current.path.length ? end : () => addPoint(here),
        backspace: takeBack,
        escape: drop,
      }[key];
      action?.();
      return Boolean(action);
    },
  };
  const { path, pointwise } = drawing.current;
  return { path, pointwise, cursor, pending: editFor(tool, path, pointwise, width), end, drop, takeBack, board };
}
