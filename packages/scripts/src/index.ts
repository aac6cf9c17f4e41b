export { isToolInput } from "./code/comparisons.ts";
export { PYTHON_MODULES } from "./code/python-names.ts";
export {
  type Branch,
  type Condition,
  type Decide,
  encloses,
  inherited,
  type Moment,
  reachability,
  type Test,
} from "./facts/branch.ts";
export type {
  Exit,
  Facts,
  Feed,
  FieldRead,
  Loss,
  LossCause,
  Output,
  PathFault,
  Script,
  Start,
} from "./facts/facts.ts";
export { Files } from "./facts/files.ts";
export { languageOfFile, writtenIn } from "./facts/interpreters.ts";
export { serialise } from "./facts/json.ts";
export { isFilter, isUtility, readsPipe } from "./facts/known-programs.ts";
export { deviceStream } from "./facts/process.ts";
export type { Surroundings } from "./facts/reader.ts";
export { narrow, type Site, textAt, wholeOf } from "./facts/site.ts";
export type { Language, Source } from "./facts/source.ts";
export {
  atomsOf,
  type Field,
  HOLE,
  type InputAtom,
  type RecordAtom,
  soleText,
  type TextAtom,
  textsOf,
  type Value,
} from "./facts/value.ts";
export { readCommand } from "./read.ts";
