// The run-time side of SCORM 1.2.

import { seal } from "../core";
import { attempt } from "../shared/attempt";
import { shaped } from "../shared/shape";
import { brief, NO_WORK, unsealed, type Work } from "./assignment";
import type { Grade } from "./grade";

type Call = "LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue" | "LMSSetValue";
type Api = Record<Call, (...args: string[]) => string>;

/** An LMS may drop or cut longer suspend data. */
const MOST_SUSPENDED = 4096;
/** Work between results is committed after a pause of this many milliseconds, since a commit can block the page. */
const COMMIT_AFTER = 1500;
/** What gives way, in order, when work is too long for the LMS. This browser still has the whole of it. */
const SACRIFICES: Partial<Work>[] = [
  {},
  { printout: NO_WORK.printout },
  { turns: [], recorded: [] },
  { questions: [] },
  NO_WORK,
];

function findApi(from: Window | null): Api | undefined {
  for (let frame = from; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A frame from another origin cannot be asked, but one above it may be.
    }
  }
  return undefined;
}

/** HH:MM:SS, with the two digits of hours that Moodle insists on. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

export class Lms {
  readonly student: string;
  private readonly began = Date.now();
  private best: number;
  private completed: boolean;
  private open = true;
  private timer?: number;
  private reported?: string;

  /** Begins a session with the LMS that launched the page, if there is one. */
  static connect(): Lms | undefined {
    const api =
      findApi(window) ?? findApi(attempt(() => (window.top?.opener ?? window.opener) as Window).value ?? null);
    return api && String(api.LMSInitialize("")) === "true" ? new Lms(api) : undefined;
  }

  private constructor(private readonly api: Api) {
    this.student = this.get("core.student_id");
    this.best = Number(this.get("core.score.raw") || -1);
    this.completed = /^(completed|passed)$/.test(this.get("core.lesson_status"));
    if (!this.completed) this.set("core.lesson_status", "incomplete");
    this.commit();
    addEventListener("pagehide", () => this.finish(false));
  }

  private get(name: string): string {
    return String(this.api.LMSGetValue(`cmi.${name}`) ?? "");
  }

  private set(name: string, value: string | number): void {
    if (this.open) this.api.LMSSetValue(`cmi.${name}`, String(value));
  }

  /** Returns whether the LMS took it. */
  private commit(exit: string = "suspend"): boolean {
    clearTimeout(this.timer);
    this.set("core.session_time", timespan(Date.now() - this.began));
    this.set("core.exit", exit);
    return this.open && String(this.api.LMSCommit("")) === "true";
  }

  /** The work that was left last time, and whether some of it did not fit. */
  resume(): { work: Work; partial: boolean } {
    const model = { work: NO_WORK, partial: false };
    return attempt(() => shaped(model, unsealed(true, this.get("suspend_data")))).value ?? model;
  }

  /** Returns whether all of the work fitted. */
  suspend(work: Work): boolean {
    let kept = work;
    for (const [index, sacrifice] of SACRIFICES.entries()) {
      kept = { ...kept, ...sacrifice };
      const code = attempt(() => seal(true, JSON.stringify({ work: brief(NO_WORK, kept), partial: index > 0 }))).value;
      if (!code || code.length > MOST_SUSPENDED) continue;
      this.set("suspend_data", code);
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.commit(), COMMIT_AFTER);
      return index === 0;
    }
    return false;
  }

  /** Commits a result at once. Neither the score nor the status ever goes down. Returns whether the LMS has it. */
  report({ score = -1, complete }: Grade): boolean {
    this.best = Math.max(this.best, score);
    this.completed ||= complete;
    const result = `${this.best} ${this.completed}`;
    if (result === this.reported) return true;
    if (this.best >= 0) {
      this.set("core.score.min", 0);
      this.set("core.score.max", 100);
      this.set("core.score.raw", this.best);
    }
    if (this.completed && !/^(passed|failed)$/.test(this.get("core.lesson_status")))
      this.set("core.lesson_status", "completed");
    this.reported = this.commit() ? result : undefined;
    return Boolean(this.reported);
  }

  /** Ends the session. Unless the student has chosen to finish complete work, it can be resumed. */
  finish(chosen: boolean): void {
    if (!this.open) return;
    this.commit(chosen && this.completed ? "" : "suspend");
    this.open = false;
    this.api.LMSFinish("");
  }
}
