export { type InstalledVersion, installedVersion } from "./install/version.ts";
export type { Agreement, Replay, Verification, VerifiedHook, VerifiedHost, VerifyOptions } from "./replay/model.ts";
export { verify } from "./verify.ts";
