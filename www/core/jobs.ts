// The page's side of a job: a small pool of workers, and a hook that keeps a job's result up to date.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { attempt, messageOf } from "../shared/attempt";
import { Signal } from "../shared/signal";
import { type JobArgs, type JobName, type JobResult, perform, type Reply, type Request } from "./worker";

/** A worker whose memory has grown past this many bytes is let go, since that is the only way to free it. */
const KEPT_MEMORY = 96e6;
/** More jobs than this wait their turn. A race can need one for par, one for a driver and one for a hint. */
const MOST_WORKERS = 3;
/** How long a cancelled job may run on, in milliseconds. Most end sooner than a new worker could start. */
const GRACE = 200;

/** Set when the host forbids workers. Jobs then run on the page itself. */
export const workersBlocked = new Signal(false);

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;
let spawn: () => Worker;

/** Says what workers are made from: the page's script and the core. */
export function startJobs(script: string, wasm: WebAssembly.Module): void {
  let address: string | undefined;
  spawn = (): Worker => {
    address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.postMessage(wasm);
    return worker;
  };
}

interface JobOptions {
  signal?: AbortSignal;
  /** Called now and then during a long job, with how many moves ahead the solver has looked. */
  onProgress?: (progress: number) => void;
}

/** Resolves to nothing if no worker can be started. */
function askWorker(request: Request, { signal, onProgress }: JobOptions): Promise<Reply | undefined> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = idle.pop() ?? attempt(spawn).value;
    if (!worker) return resolve(undefined);
    let timer: number | undefined;
    const cancel = (): void => {
      timer = window.setTimeout(() => end(false, () => reject(signal?.reason)), GRACE);
    };
    const end = (reusable: boolean, settle: () => void): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      if (reusable) idle.push(worker);
      else worker.terminate();
      settle();
    };
    signal?.addEventListener("abort", cancel);
    worker.onerror = (): void => end(false, () => resolve(undefined));
    worker.onmessage = ({ data }: MessageEvent<Reply | number>): void => {
      if (typeof data === "number") onProgress?.(data);
      else end(data.memory < KEPT_MEMORY, () => resolve(data));
    };
    worker.postMessage(request);
  });
}

async function inTurn<T>(job: () => Promise<T>): Promise<T> {
  while (busy >= MOST_WORKERS) await new Promise<void>((resume) => waiting.push(resume));
  busy++;
  try {
    return await job();
  } finally {
    busy--;
    waiting.shift()?.();
  }
}

export async function runJob<Name extends JobName>(
  name: Name,
  args: JobArgs<Name>,
  options: JobOptions = {},
): Promise<JobResult<Name>> {
  const reply = workersBlocked.value ? undefined : await inTurn(() => askWorker({ name, args }, options));
  options.signal?.throwIfAborted();
  if (reply?.error !== undefined) throw new Error(reply.error);
  workersBlocked.set(!reply);
  return (reply ? reply.value : perform({ name, args })) as JobResult<Name>;
}

export interface Job<Result> {
  /** Whether the result or the error is in. */
  done: boolean;
  value?: Result;
  error?: string;
  progress?: number;
  /** The latest result, even if it was for other arguments. */
  latest?: Result;
}

/** Runs a job whenever its arguments change, and cancels the one before. Without arguments it does nothing. */
export function useJob<Name extends JobName>(name: Name, args?: JobArgs<Name>): Job<JobResult<Name>> {
  // Long texts are compared as they are, since copying megabytes into a key would hold up every render.
  const parts = args?.map((arg) => (typeof arg === "string" ? arg : JSON.stringify(arg))) ?? [];
  const key = useMemo(() => ({}), [name, ...parts]);
  const [state, setState] = useState<Job<JobResult<Name>> & { key?: object }>({ done: false });
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (!args) return;
    const cancellation = new AbortController();
    const { signal } = cancellation;
    const update = (job: Job<JobResult<Name>>): void => {
      if (!signal.aborted) setState(({ latest }) => ({ latest, ...job, key }));
    };
    const run = async (): Promise<void> => {
      const value = await runJob(name, args, { signal, onProgress: (progress) => update({ done: false, progress }) });
      update({ done: true, value, latest: value });
    };
    // One job at a time, so that a stream of changes cannot take every worker.
    queue.current = queue.current.then(run).catch((error) => update({ done: true, error: messageOf(error) }));
    return () => cancellation.abort();
  }, [key]);
  return args && state.key === key ? state : { done: false, latest: state.latest };
}
