import type { Value } from "../../trace/value.ts";
import type { Call } from "../context.ts";

/** Each entry gives the dotted names that it covers, and what calling one does. */
export type Library = ReadonlyArray<readonly [names: RegExp, follow: (call: Call, name: string) => Value]>;
