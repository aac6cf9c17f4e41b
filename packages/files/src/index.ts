export { runBounded, testBounded } from "./bounded.ts";
export { distinct, groupBy } from "./group.ts";
export { isFields, parseJson, valueAt, withValue } from "./json.ts";
export { namesIn } from "./list.ts";
export { once } from "./once.ts";
export { foldersUpFrom, isWithin, pathFrom, realPath, withSlashes } from "./paths.ts";
export { findProgram, searchPath } from "./programs.ts";
export { type FileBytes, readBytes, readText, type UnreadableFile } from "./read.ts";
export { type ReplaceOptions, replaceFile } from "./write.ts";
