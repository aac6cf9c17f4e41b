export { shortDigest } from "./digest.ts";
export type {
  CheckKind,
  CheckOutcome,
  CheckResult,
  CheckScope,
  Entry,
  Fact,
  FailedPart,
  Judgment,
  PendingCheck,
  StopFacts,
  StopPolicy,
  StopVerdict,
} from "./entry.ts";
export { type Folded, fold, type Reducer } from "./fold.ts";
export { append, type Ledger, read, readLatest } from "./ledger.ts";
export type { Stamp } from "./lines.ts";
export { loadJson, readFrom, saveJson } from "./private-files.ts";
export { companionFile, listSessions, pruneSessions, type StoredSession, sessionFile } from "./sessions.ts";
