import { InvalidArgumentError } from "commander";

const MAX_SECONDS = 86_400;

/** An empty value is most often a shell variable that wasn't set. */
export function parseText(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It can't be empty.");
  return value;
}

export function parseSeconds(value: string): number {
  const seconds = /^\d*\.?\d+$/.test(value) ? Number(value) : 0;
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${MAX_SECONDS}, such as 10 or 0.5.`);
}

/** A marker is put into commands and paths, so it must mean nothing to a shell. */
export function parseMarker(value: string): string {
  if (/^\w[\w.:-]{0,99}$/.test(value)) return value;
  throw new InvalidArgumentError("Use up to 100 letters, digits and _ . : -, starting with a letter or digit.");
}
