import type { Entry } from "./entry.ts";
import { parseLines } from "./lines.ts";
import { loadJson, readFrom, saveJson } from "./private-files.ts";
import { companionFile } from "./sessions.ts";

/** How much may be appended before a reader saves its place. */
const CHECKPOINT_BYTES = 4096;
/** How much of what a checkpoint covers is compared, to notice a ledger that was cut or replaced. */
const ANCHOR_BYTES = 96;

export interface Reducer<State> {
  /** Names the checkpoint. Change it whenever `step` changes its meaning. */
  name: string;
  /** States must survive JSON. */
  initial: State;
  step(state: State, entry: Entry): State;
}

export interface Folded<State> {
  state: State;
  /** How many entries went into it. */
  count: number;
}

interface Checkpoint<State> extends Folded<State> {
  /** Where the anchor starts. */
  offset: number;
  /** The last bytes that the state covers, in Latin-1. */
  anchor: string;
}

/** Reduces a ledger to a state. A checkpoint beside it keeps the cost flat however long the ledger grows. */
export function fold<State>(file: string, reducer: Reducer<State>): Folded<State> {
  const checkpointFile = companionFile(file, reducer.name);
  const { from, bytes } = resume(file, loadJson<Checkpoint<State>>(checkpointFile), reducer.initial);
  const { entries, length } = parseLines(bytes.subarray(from.anchor.length));
  const state = entries.reduce((soFar, entry) => reducer.step(soFar, entry), from.state);
  const count = from.count + entries.length;
  if (length >= CHECKPOINT_BYTES) {
    const end = from.anchor.length + length;
    const anchor = bytes.toString("latin1", end - ANCHOR_BYTES, end);
    try {
      saveJson(checkpointFile, { state, count, offset: from.offset + end - ANCHOR_BYTES, anchor });
    } catch {
      // Without a checkpoint the next reader is only slower.
    }
  }
  return { state, count };
}

function resume<State>(file: string, saved: Checkpoint<State> | undefined, initial: State) {
  if (typeof saved?.anchor === "string" && Number.isInteger(saved.offset)) {
    const bytes = readFrom(file, saved.offset);
    if (bytes.toString("latin1", 0, ANCHOR_BYTES) === saved.anchor) return { from: saved, bytes };
  }
  return { from: { state: initial, count: 0, offset: 0, anchor: "" }, bytes: readFrom(file, 0) };
}
