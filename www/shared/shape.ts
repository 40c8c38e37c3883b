// Checks the shape of JSON that has come from storage or from a link.

export const DAMAGED = "This link is damaged: it does not hold what it should. Ask for it again.";

/** A list or a set of parameters in a model. It is empty, and remembers what its items look like. */
const itemModels = new WeakMap<object, unknown>();

export function listOf<T>(model: T): T[] {
  const list: T[] = [];
  itemModels.set(list, model);
  return list;
}

export function recordOf<T>(model: T): Record<string, T> {
  const record = {};
  itemModels.set(record, model);
  return record;
}

/** A value in the shape of a model. What is left out takes the model's value, and any other type is refused. */
export function shaped<T>(model: T, value: unknown): T {
  if (value === undefined) return model;
  if (typeof value !== typeof model || value === null || Array.isArray(value) !== Array.isArray(model))
    throw new Error(DAMAGED);
  if (typeof value !== "object") return value as T;
  const item = itemModels.get(model as object);
  if (Array.isArray(value)) return value.map((part) => shaped(item, part)) as T;
  const models =
    item === undefined ? Object.entries(model as object) : Object.keys(value).map((key) => [key, item] as const);
  return Object.fromEntries(
    models.map(([key, part]) => [key, shaped(part, (value as Record<string, unknown>)[key])]),
  ) as T;
}

/** Refuses a value that is not complete in the shape of a model. */
export function checkShape<T extends object>(model: T, value: T): void {
  const sameKeys = (whole: unknown, given: unknown): boolean =>
    typeof whole !== "object" ||
    Object.entries(whole as object).every(
      ([key, part]) => key in (given as object) && sameKeys(part, (given as Record<string, unknown>)[key]),
    );
  if (!sameKeys(shaped(model, value), value)) throw new Error(DAMAGED);
}
