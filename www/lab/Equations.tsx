import "./steps.css";
import type { VNode } from "preact";
import type { Vec3, Working } from "../core";
import { exact } from "../shared/format";
import { forceName, type Viewpoint } from "./FreeBody";

/** A number that is ready to follow an operator. */
function term(value: number): string {
  return value < -1e-12 ? `(${exact(value)})` : exact(value);
}

interface Props {
  working: Working;
  dt: number;
  axis: number;
  viewpoint: Viewpoint;
}

type Line = [quantity: string, formula: string, numbers: string, result: string];

/** The stepper's equations for one component, with one step's numbers put in. Every result is the core's. */
export function Equations({ working: { method, old, new: next, parts, rests }, dt, axis, viewpoint }: Props): VNode {
  const of = (vector: Vec3): number => vector[axis] ?? 0;
  const [x, v, a] = old.motion.map(of).map(term);
  const [newX, newV, newA] = next.motion.map(of).map(exact);
  const name = "xyz"[axis];
  const force = ({ forces, motion, mass }: typeof old, mark: string): Line[] => {
    const acting = forces
      .map((vector, index) => ({ index, part: of(vector) }))
      .filter(({ part }) => Math.abs(part) > 1e-12);
    const [net, sum] = [exact(of(motion[3])), acting.map(({ part }) => term(part)).join(" + ")];
    return [
      [
        `F${mark}`,
        acting.map(({ index }) => forceName(index, viewpoint)).join(" + ") || "no force",
        sum || "0",
        `${net} N`,
      ],
      [`a${mark}`, `F${mark} / m`, `${net} / ${exact(mass)}`, `${exact(of(motion[2]))} m/s²`],
    ];
  };
  const weighted = (column: 0 | 1): string =>
    parts
      .map(
        ([span, stages]) =>
          `(${stages.map((stage, index) => `${index % 3 ? "2 × " : ""}${term(of(stage[column]))}`).join(" + ")}) × ${exact(span)} / 6`,
      )
      .join(" + ");
  const lines: Record<typeof method, Line[]> = {
    verlet: [
      [`${name} new`, `${name} + v dt + ½ a dt²`, `${x} + ${v} × ${dt} + ½ × ${a} × ${dt}²`, `${newX} m`],
      ...force(next, " new"),
      ["v new", "v + ½ (a + a new) dt", `${v} + ½ × (${a} + ${term(of(next.motion[2]))}) × ${dt}`, `${newV} m/s`],
    ],
    euler: [
      [`${name} new`, `${name} + v dt`, `${x} + ${v} × ${dt}`, `${newX} m`],
      ["v new", "v + a dt", `${v} + ${a} × ${dt}`, `${newV} m/s`],
    ],
    rk4: [
      [`${name} new`, `${name} + (v₁ + 2v₂ + 2v₃ + v₄) dt / 6`, `${x} + ${weighted(0)}`, `${newX} m`],
      ["v new", "v + (a₁ + 2a₂ + 2a₃ + a₄) dt / 6", `${v} + ${weighted(1)}`, `${newV} m/s`],
    ],
  };
  return (
    <>
      <table class="equations">
        <tbody>
          {[...force(old, ""), ...lines[method]].map(([quantity, formula, numbers, result]) => (
            <tr key={quantity}>
              <th scope="row">{quantity}</th>
              <td>= {formula}</td>
              <td>= {numbers}</td>
              <td>
                = <b>{result}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="faint small">
        {method === "verlet" &&
          `The new forces are found at the new time, with the old velocity. The next step starts from a = ${newA} m/s².`}
        {method === "rk4" &&
          `v₁ is the old velocity. v₂ = v + a₁ dt / 2, v₃ = v + a₂ dt / 2 and v₄ = v + a₃ dt. Each a is F / m at that velocity.${parts.length > 1 ? " This step is split at burnout." : ""}`}
        {rests && " The stop check then sets the velocity to 0."}
      </p>
    </>
  );
}
