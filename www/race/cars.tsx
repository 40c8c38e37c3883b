// What each car looks like and is called. A shape tells them apart where colour cannot.
import type { VNode } from "preact";
import type { Player } from "../core";

/** Outlines about one unit in radius, with y downwards. */
const CARS = [
  ["Blue", "M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0z"],
  ["Red", "M-.9-.9H.9V.9H-.9z"],
  ["Green", "M0-1.2 1.15.85H-1.15z"],
  ["Orange", "M0-1.2 1.2 0 0 1.2-1.2 0z"],
  ["Purple", "M0-1.3.4-.5 1.25-.4.65.25.8 1.1 0 .7-.8 1.1-.65.25-1.25-.4-.4-.5z"],
  ["Teal", "M-.4-1.1h.8v.7h.7v.8H.4v.7h-.8V.4h-.7v-.8h.7z"],
  ["Pink", "M0 1.2 1.15-.85H-1.15z"],
  ["Brown", "M-1-1H1L.35 0 1 1H-1l.65-1z"],
] as const;

export const MAX_CARS: number = CARS.length;

export function carShape(car: number): string {
  return (CARS[car] ?? CARS[0])[1];
}

export function carColour(car: number): { color: string } {
  return { color: `var(--pen-${car})` };
}

export function nameOf({ name, car, driver }: Player): string {
  return name.trim() || `${(CARS[car] ?? CARS[0])[0]}${driver === "person" ? "" : " bot"}`;
}

export function CarBadge({ car }: { car: number }): VNode {
  return (
    <svg class="badge" viewBox="-1.4 -1.4 2.8 2.8" style={carColour(car)} aria-hidden="true">
      <path d={carShape(car)} />
    </svg>
  );
}
