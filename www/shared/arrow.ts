import type { XY } from "../core";

/** The SVG path of an arrow with an open head. It stops `gap` short of its target. */
export function arrow([x0, y0]: XY, [x1, y1]: XY, head: number, gap: number = 0): string {
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length <= gap + head / 20) return "";
  const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  const [x, y] = [x1 - dx * gap, y1 - dy * gap];
  const size = Math.min(head, length - gap);
  const barb = (side: number): string => `${x - size * (dx + side * dy)} ${y - size * (dy - side * dx)}`;
  return `M${x0} ${y0}L${x} ${y}M${barb(0.5)}L${x} ${y}L${barb(-0.5)}`;
}
