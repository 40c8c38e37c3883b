import type { VNode } from "preact";
import type { Experiment, Figure, LabName } from "../core";
import { useOwned } from "../core/useOwned";
import { PlotCard } from "../plot/PlotCard";
import { fixed, short } from "../shared/format";
import type { Params } from "../shared/route";
import { PlotView } from "./PlotView";
import { METHODS } from "./settings";
import { useExperiment } from "./useExperiment";

interface Props {
  name: LabName;
  params: Params;
  experiment: Experiment;
  figure: Figure;
  step: number;
  onSeek: (step: number) => void;
}

/** All three methods against the true motion. What it says of their order is what the core has just measured. */
export function Compare({ name, params, experiment, figure, step, onSeek }: Props): VNode {
  const runs = METHODS.map(([method]) => useExperiment(name, { ...params, method }));
  const [verlet, euler, rk4] = runs;
  const comparison = useOwned(() => experiment.compare(), [experiment]);
  const errors = useOwned(() => comparison.figure(), [comparison]);
  const orders = METHODS.map((_, index) => comparison.order(index));
  const eulerWins = verlet && euler && euler.report.error < verlet.report.error;
  const rivals = [
    { label: "Euler", experiment: euler?.experiment },
    { label: "RK4", experiment: rk4?.experiment },
  ];
  return (
    <>
      {verlet && <PlotView finished={verlet} figure={figure} rivals={rivals} step={step} onSeek={onSeek} />}
      <PlotCard name="error" drawing={errors} />
      <section class="card text scrolls small" tabindex={0} aria-label="The methods compared">
        <table>
          <thead>
            <tr>
              <td />
              <th>Ends off by</th>
              <th>Order</th>
            </tr>
          </thead>
          <tbody>
            {METHODS.map(([, label], index) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{runs[index]?.report.results ? `${short(runs[index].report.error, 2)} m` : "–"}</td>
                <td>{orders[index] === undefined ? "exact" : fixed(orders[index], 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p>
          Order is the slope of the error plot, measured at t = {short(comparison.time(), 3)} s. At order 1, halving dt
          halves the error. At order 4 it divides it by 16.
        </p>
        {(orders[0] ?? 2) < 1.5 && (
          <p>
            Verlet is order 2 for forces that depend on position alone. Here it is less: its drag lags a step behind
            {name === "rocket" && ", and it gives the last step of the burn only half its thrust"}.
          </p>
        )}
        {eulerWins && (
          <p>
            Euler ends nearer than Verlet here, but it is of no higher order. Its errors while speeding up and slowing
            down happen to cancel
            {name === "rocket" &&
              ", and whole steps can add up to just the right burn time. Try dt = 0.016 s, which suits Verlet instead"}
            .
          </p>
        )}
      </section>
    </>
  );
}
