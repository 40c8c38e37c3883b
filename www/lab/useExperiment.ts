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

/** Steps on for at most this many milliseconds. */
function advance(experiment: Experiment, slice: number = SLICE): Finished | undefined {
  const ended = experiment.advance(performance, performance.now() + slice);
  return ended ? { experiment, report: experiment.report() } : undefined;
}

/** Steps on a slice at a time, for as long as the run is `wanted`. */
async function finish(experiment: Experiment, wanted: () => boolean): Promise<Finished | undefined> {
  for (; wanted(); await pause()) {
    const finished = advance(experiment);
    if (finished) return finished;
  }
  return undefined;
}

/** Runs a lab. A short run is there at once. A long one is spread over many tasks, and is missing until it ends. */
export function useExperiment(name: LabName, params: Params | undefined): Finished | undefined {
  const [, wake] = useState<object>();
  const job = useMemo(() => {
    const experiment = params && new Experiment(name, params);
    return experiment && { experiment, finished: advance(experiment) };
  }, [name, JSON.stringify(params)]);
  useEffect(() => {
    if (!job) return;
    let wanted = true;
    const carryOn = async (): Promise<void> => {
      job.finished = await finish(job.experiment, () => wanted);
      if (wanted) wake({});
    };
    if (!job.finished) carryOn();
    return () => {
      wanted = false;
      job.experiment.free();
    };
  }, [job]);
  return job?.finished;
}

/** A run that is known to be short. Its experiment is the caller's to free. */
export function runAtOnce(name: LabName, params: Params): Finished {
  return advance(new Experiment(name, params), Number.POSITIVE_INFINITY) as Finished;
}

/** Lends out a run of any length, letting the page carry on until it is there. */
export async function withExperiment<T>(
  name: LabName,
  params: Params,
  use: (finished: Finished) => T | Promise<T>,
): Promise<T> {
  const experiment = new Experiment(name, params);
  try {
    return await use((await finish(experiment, () => true)) as Finished);
  } finally {
    experiment.free();
  }
}

/** Lets the page draw and take input. */
export function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
