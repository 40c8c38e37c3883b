// What the checker says. A hint points at the fix, and never hands over code.
import type { Need, Reading, Role, Slip, Verdict } from "../core";

export const ROLES: Record<Role, string> = {
  time: "time",
  x: "x",
  y: "y",
  z: "z",
  vx: "x velocity",
  vy: "y velocity",
  vz: "z velocity",
  speed: "speed",
  step: "step",
  other: "not checked",
};

export const READINGS: Record<Reading, string> = {
  "other-gravity": "another usual value of g (9.8 or 9.81)",
  "one-more-step": "thrust for one more step at burnout, as ≤ or a 32-bit clock gives",
  "two-more-steps": "thrust for two more steps at burnout",
  "predicted-velocity": "forces from a predicted velocity",
  "compass-heading": "a compass heading, clockwise from +y",
  euler: "Forward Euler",
  "runge-kutta": "Runge-Kutta",
  "step-before": "the step before the last as the answer",
  interpolated: "an answer interpolated between two steps",
  "own-threshold": "a stop threshold of your own",
};

export const SLIPS: Record<Slip, [name: string, hint: string]> = {
  "forward-euler": ["Forward Euler, not Verlet", "Verlet’s position has an acceleration term too. Is it in yours?"],
  "other-method": ["Verlet, not Forward Euler", "Euler moves the position by the old velocity alone."],
  "first-acceleration-zero": [
    "The first acceleration is zero",
    "The forces act from t = 0. What is a before your loop begins?",
  ],
  "missing-half": ["A ½ is missing", "Verlet has two halves. In C and Java, whole-number division makes 1/2 zero."],
  "velocity-updated-first": [
    "The velocity is updated before the position",
    "The position needs the velocity from before this step.",
  ],
  "velocity-assigned": [
    "The velocity is replaced, not added to",
    "a × dt is the change in velocity. What happens to the old velocity?",
  ],
  "acceleration-not-updated": [
    "The old acceleration is never updated",
    "At the end of a step, the new acceleration becomes the old one.",
  ],
  "degrees-as-radians": ["Degrees are used as radians", "What unit do your sine and cosine expect?"],
  "heading-pitch-swapped": [
    "Heading and pitch are swapped",
    "Only one of the two angles decides how steeply it climbs.",
  ],
  "pitch-from-vertical": [
    "Pitch is measured from the vertical",
    "At a pitch of 90°, all the thrust should point up. Does yours?",
  ],
  "no-drag": ["There is no drag", "Is wind resistance in your net force, and found again at every step?"],
  "drag-not-divided-by-mass": [
    "Drag is not divided by the mass",
    "Drag is a force. Add up all the forces first, and then divide.",
  ],
  "drag-wrong-way": ["Drag points the wrong way", "Drag opposes the velocity. Check its sign."],
  "weight-without-mass": ["The weight has no mass in it", "g is an acceleration. What force gives it?"],
  "thrust-never-stops": ["The thrust never stops", "What should the thrust be after the burn time?"],
  "starts-on-ground": ["The rocket starts on the ground", "Look at the starting position again."],
  "friction-without-g": ["Friction has no g in it", "Friction is μ times the normal force. How big is that force?"],
  "friction-wrong-way": ["Friction points the wrong way", "Friction opposes the velocity. Check its sign."],
  "stop-check-stepped-over": [
    "The stop check is stepped over",
    "How much speed does one step take away? Compare that with your threshold.",
  ],
  "no-ground-check": ["The rocket goes on through the ground", "What should end your loop?"],
  "clock-one-step-off": [
    "The clock is one step off",
    "Each time should belong to the position beside it. When do you add dt?",
  ],
};

export const NEEDS: Record<Need, string> = {
  numbers: "There are no results in this text. Print a time and a position.",
  repair: "Your program stopped with an error before it printed any results. Fix that error first.",
  columns: "It is not clear which column is which. Say so below, or print a heading over each.",
  position: "Print the whole position: x for the box, and x, y and z for the rocket.",
  steps: "One step is not enough to go on. Print more of them, or the final answer.",
  digits:
    "A right program and a wrong one could both print this. Print more decimals, and the time with each position.",
};

export const VERDICTS: Record<Verdict, string> = {
  correct: "Correct",
  mistake: "A mistake",
  unexplained: "Not right, and not a mistake that we know",
  unclear: "Not enough to tell",
};
