import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { XY } from "../core";
import { Button } from "../shared/Button";
import { clamp } from "../shared/format";
import { type Size, useSize } from "../shared/useSize";
import { type Camera, confined, dragged, fitting, toScreen, toSheet } from "./camera";
import { Gestures } from "./gestures";

/** What the board reports, with every place in squares. */
export interface BoardHandlers {
  onTap?: (place: XY, touch: boolean) => void;
  onHover?: (place: XY) => void;
  /** An arrow key, as one step right and up. */
  onArrow?: (step: XY) => void;
  /** Any other key, in lower case. Returns whether it was used. */
  onKey?: (key: string) => boolean;
  /** With these, dragging draws. Without them it pans. */
  onDrag?: (places: XY[]) => void;
  onRelease?: (completed: boolean) => void;
}

interface Props extends BoardHandlers {
  sheet: Size;
  label: string;
  /** A place to keep in view. A sheet too large to read opens zoomed in on it. */
  focus?: XY;
  /** Drawn in squares, with y upwards. */
  children: ComponentChildren;
  /** Laid over the board. */
  overlay?: ComponentChildren;
}

const ARROWS: Record<string, XY> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** Squares smaller than this many pixels are too small to aim at. */
const READABLE = 8.5;

/** A sheet that can be zoomed and panned, and worked on by mouse, touch or keyboard. */
export function Board({ sheet, label, focus, children, overlay, ...on }: Props): VNode {
  const [box, view] = useSize();
  const surface = useRef<SVGSVGElement>(null);
  const gestures = useMemo(() => new Gestures(), []);
  const [chosen, setChosen] = useState<Camera>();
  const whole = fitting(sheet, view);
  const opening = focus && whole.scale < READABLE ? { centre: focus, scale: 2 * READABLE } : whole;
  const camera = confined(chosen ?? opening, sheet, view);
  const latest = useRef(camera);
  latest.current = camera;

  const move = (from: XY, to: XY, factor: number): void => {
    latest.current = confined(dragged(latest.current, view, from, to, factor), sheet, view);
    setChosen(latest.current);
  };
  const middle: XY = [view.width / 2, view.height / 2];
  const place = (pixel: XY): XY => toSheet(camera, view, pixel);

  useLayoutEffect(() => {
    if (!focus || view.width === 0) return;
    const [x, y] = toScreen(latest.current, view, focus);
    const nearEdge = Math.abs(x / view.width - 0.5) > 0.3 || Math.abs(y / view.height - 0.5) > 0.3;
    if (latest.current.scale > whole.scale) setChosen({ ...latest.current, ...(nearEdge && { centre: focus }) });
  }, [focus?.[0], focus?.[1], view]);

  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element;
    const step = ARROWS[event.key];
    const focused = target === surface.current;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input,select,textarea,dialog,.scrolls,.plot"))
      return;
    if (step && event.shiftKey) move(middle, [middle[0] - step[0] * 60, middle[1] + step[1] * 60], 1);
    else if (step && on.onArrow) on.onArrow(step);
    else if (focused && "+=-".includes(event.key)) move(middle, middle, event.key === "-" ? 1 / 1.4 : 1.4);
    else if (
      !(focused || (target.matches("body, [tabindex='-1']") && event.key === "Enter")) ||
      !on.onKey?.(event.key.toLowerCase())
    )
      return;
    event.preventDefault();
    surface.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  useEffect(() => () => on.onRelease?.(false), []);

  const onPointer = (event: PointerEvent): void =>
    gestures.handle(event, {
      tap: (at, touch) => on.onTap?.(place(at), touch),
      hover: (at) => on.onHover?.(place(at)),
      drag: (from, through) =>
        on.onDrag ? on.onDrag([from, ...through].map(place)) : move(from, through.at(-1) ?? from, 1),
      release: (completed) => on.onRelease?.(completed),
      pinch: move,
    });
  const onWheel = (event: WheelEvent): void => {
    // A plain wheel belongs to the page round the app.
    if (!event.ctrlKey) return;
    event.preventDefault();
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const at: XY = [event.clientX - left, event.clientY - top];
    move(at, at, 2 ** (-clamp(event.deltaY, -40, 40) / 100));
  };

  const [x, y] = toScreen(camera, view, [0, 0]);
  const zoomed = camera.scale > whole.scale;
  const ownsTouch = zoomed || on.onDrag;
  return (
    // Some screen readers hand over the keys only when the focus is inside an application, and not on it.
    <div class="board drawing" ref={box} role="application" aria-label="Board">
      <svg
        ref={surface}
        role="img"
        aria-label={label}
        tabindex={0}
        style={{ touchAction: ownsTouch ? "none" : "pan-y" }}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerUp={onPointer}
        onPointerCancel={onPointer}
        // Left alone, a quick stroke ends in an unseen fling, and the browser swallows the next tap to stop it.
        onTouchMove={(event) => ownsTouch && event.cancelable && event.preventDefault()}
        onWheel={onWheel}
      >
        <g class="sheet" transform={`matrix(${camera.scale} 0 0 ${-camera.scale} ${x} ${y})`}>
          {view.width > 0 && children}
        </g>
        <Rulers sheet={sheet} camera={camera} view={view} />
      </svg>
      <div class="zoom">
        <Button
          icon="plus"
          label="Zoom in"
          onClick={() => move(focus ? toScreen(camera, view, focus) : middle, middle, 1.5)}
        />
        <Button icon="minus" label="Zoom out" disabled={!zoomed} onClick={() => move(middle, middle, 1 / 1.5)} />
        <Button icon="fit" label="Show the whole sheet" disabled={!zoomed} onClick={() => setChosen(whole)} />
      </div>
      {overlay}
    </div>
  );
}

/** Numbers along the bottom and left of the sheet. They stay in view when its edges do not. */
function Rulers({ sheet, camera, view }: { sheet: Size; camera: Camera; view: Size }): VNode {
  const every = [1, 5, 10, 25].find((squares) => squares * camera.scale >= 32) ?? 50;
  const marks = (squares: number): number[] => Array.from({ length: squares / every + 1 }, (_, index) => index * every);
  const [left, bottom] = toScreen(camera, view, [0, 0]);
  const number = (key: string, mark: number, x: number, y: number): VNode | false =>
    x > 0 &&
    x < view.width &&
    y > 0 &&
    y < view.height && (
      <text key={key + mark} x={x} y={y + 4}>
        {mark}
      </text>
    );
  return (
    <g class="rulers halo">
      {marks(sheet.width).map((mark) =>
        number("x", mark, left + mark * camera.scale, Math.min(bottom + 11, view.height - 9)),
      )}
      {marks(sheet.height).map(
        (mark) => mark > 0 && number("y", mark, Math.max(left - 11, 11), bottom - mark * camera.scale),
      )}
    </g>
  );
}
