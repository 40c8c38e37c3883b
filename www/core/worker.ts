// The worker's side of a job. A worker runs the page's own script, which ends up here when there is no document.
import { messageOf } from "../shared/attempt";
import {
  adviseDraft,
  checkPrintout,
  computerTurn,
  hint,
  initSync,
  lookAround,
  reviewCar,
  solve,
} from "./generated/core";

/** The calls that can take long enough to hold up the page. */
const JOBS = { adviseDraft, checkPrintout, computerTurn, hint, lookAround, reviewCar, solve };

export type JobName = keyof typeof JOBS;
export type JobArgs<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

/** The first message to a worker is the core. Each one after that is a request. */
export interface Request {
  name: JobName;
  args: unknown[];
}

export interface Reply {
  value?: unknown;
  error?: string;
  /** The size of the core's memory in bytes, which never shrinks. It is infinite after a trap. */
  memory: number;
}

export function perform({ name, args }: Request): unknown {
  return (JOBS[name] as (...args: unknown[]) => unknown)(...args);
}

export function serveJobs(): void {
  self.onmessage = ({ data: wasm }: MessageEvent<WebAssembly.Module>): void => {
    const { memory } = initSync({ module: wasm });
    const reply = (message: Reply): void => self.postMessage(message);
    self.onmessage = ({ data }: MessageEvent<Request>): void => {
      try {
        reply({ value: perform(data), memory: memory.buffer.byteLength });
      } catch (error) {
        const trapped = error instanceof WebAssembly.RuntimeError;
        reply({ error: messageOf(error), memory: trapped ? Number.POSITIVE_INFINITY : memory.buffer.byteLength });
      }
    };
  };
}
