/** Undefined for a text that isn't JSON. */
export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** The value at this path. A key such as `constructor` counts only where the object itself has it. */
export function valueAt(root: unknown, path: ReadonlyArray<string | number>): unknown {
  return path.reduce((value, key) => (isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

/** A copy of a JSON value with another value at this path. A number in the path makes a list. */
export function withValue(root: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = isFields(root) ? root : /^\d+$/.test(key) ? [] : {};
  const copy = Array.isArray(holder) ? [...holder] : { ...holder };
  return Object.assign(copy, { [key]: withValue((holder as Fields)[key], rest, value) });
}
