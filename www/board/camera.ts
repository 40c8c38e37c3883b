// The one transform between squares on the sheet and pixels on the screen.
import type { XY } from "../core";
import { clamp } from "../shared/format";
import type { Size } from "../shared/useSize";

export interface Camera {
  /** The place on the sheet that is in the middle of the view. */
  centre: XY;
  /** Pixels to a square. */
  scale: number;
}

/** Room for the numbers along the sheet's edges, in pixels. */
const MARGIN = 22;
const CLOSEST = 90;

export function fitting(sheet: Size, view: Size): Camera {
  const scale = Math.min((view.width - 2 * MARGIN) / sheet.width, (view.height - 2 * MARGIN) / sheet.height);
  return { centre: [sheet.width / 2, sheet.height / 2], scale: clamp(scale, 0.2, CLOSEST) };
}

/** The nearest camera that is no further out than the whole sheet, and does not slide off it. */
export function confined({ centre, scale }: Camera, sheet: Size, view: Size): Camera {
  const within = clamp(scale, fitting(sheet, view).scale, CLOSEST);
  const hold = (at: number, squares: number, pixels: number): number => {
    const half = Math.min((pixels / 2 - MARGIN) / within, squares / 2);
    return clamp(at, half, squares - half);
  };
  return {
    centre: [hold(centre[0], sheet.width, view.width), hold(centre[1], sheet.height, view.height)],
    scale: within,
  };
}

export function toSheet({ centre, scale }: Camera, view: Size, [x, y]: XY): XY {
  return [centre[0] + (x - view.width / 2) / scale, centre[1] - (y - view.height / 2) / scale];
}

export function toScreen({ centre, scale }: Camera, view: Size, [x, y]: XY): XY {
  return [view.width / 2 + (x - centre[0]) * scale, view.height / 2 - (y - centre[1]) * scale];
}

/** Zooms by a factor, and carries the place that was under one pixel to another. */
export function dragged(camera: Camera, view: Size, from: XY, to: XY, factor: number): Camera {
  const [x, y] = toSheet(camera, view, from);
  const scale = Math.min(camera.scale * factor, CLOSEST);
  return { centre: [x - (to[0] - view.width / 2) / scale, y + (to[1] - view.height / 2) / scale], scale };
}
