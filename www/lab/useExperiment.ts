import { useEffect, useMemo, useState } from "preact/hooks";
import { Experiment, type LabName, type Report } from "../core";
import type { Params } from "../shared/route";

/** How long a run may hold the page at a time, in milliseconds. */
const SLICE = 6;

/** An experiment whose run has ended, or could not begin. */
export interface Finished {
  experiment: Experiment;
  report: Report;
}

/** Runs a lab. A short run is there at once. A long one is spread over many tasks, and is missing until it ends. */
export function useExperiment(name: LabName, params: Params | undefined): Finished | undefined {
  const [, wake] = useState<object>();
  const job = useMemo(() => {
    if (!params) return undefined;
    const experiment = new Experiment(name, params);
    const advance = (): Finished | undefined =>
      experiment.advance(performance, performance.now() + SLICE)
        ? { experiment, report: experiment.report() }
        : undefined;
    return { experiment, advance, finished: advance() };
  }, [name, JSON.stringify(params)]);
  useEffect(() => {
    if (!job) return;
    let timer: number | undefined;
    const carryOn = (): void => {
      job.finished = job.advance();
      if (job.finished) wake({});
      else timer = window.setTimeout(carryOn);
    };
    if (!job.finished) carryOn();
    return () => {
      clearTimeout(timer);
      job.experiment.free();
    };
  }, [job]);
  return job?.finished;
}

/** A run that is known to be short. Its experiment is the caller's to free. */
export function runAtOnce(name: LabName, params: Params): Finished {
  const experiment = new Experiment(name, params);
  experiment.advance(performance, Number.POSITIVE_INFINITY);
  return { experiment, report: experiment.report() };
}

/** Lends out a run of any length, letting the page carry on until it is there. */
export async function withExperiment<T>(
  name: LabName,
  params: Params,
  use: (finished: Finished) => T | Promise<T>,
): Promise<T> {
  const experiment = new Experiment(name, params);
  try {
    while (!experiment.advance(performance, performance.now() + SLICE)) await pause();
    return await use({ experiment, report: experiment.report() });
  } finally {
    experiment.free();
  }
}

/** Lets the page draw and take input. */
export function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
