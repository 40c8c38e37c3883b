export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

type Attempt<T> = { value: T; error?: undefined } | { value?: undefined; error: string };

/** Runs something that may refuse its input. A trap in the core is no refusal, so it is thrown on. */
export function attempt<T>(run: () => T): Attempt<T> {
  try {
    return { value: run() };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { error: messageOf(error) };
  }
}
