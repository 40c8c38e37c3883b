// Numbers as the page shows them.

/** With this many decimals and a typographic minus. Zero has no sign. */
export function fixed(value: number, decimals: number = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

/** To this many significant digits, without trailing zeros. */
export function short(value: number, digits: number = 4): string {
  return String(Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(digits))).replace(/^-/, "−");
}

/** With enough digits to check on a calculator. */
export function exact(value: number): string {
  return short(value, 7);
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : fixed(value);
}

/** A point or a vector, such as (3, −1). */
export function tuple(values: readonly number[], write: (value: number) => string = fixed): string {
  return `(${values.map((value) => write(value)).join(", ")})`;
}

/** Only a large number is grouped, since the first call to load a locale is slow. */
export function count(amount: number, noun: string): string {
  return `${amount < 1000 ? amount : amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

export function clamp(value: number, least: number, greatest: number): number {
  return Math.min(Math.max(value, least), greatest);
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
