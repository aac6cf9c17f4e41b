export { type InstalledVersion, installedVersion } from "@canarygate/config";
export type { Agreement, Replay, Verification, VerifiedHook, VerifiedHost, VerifyOptions } from "./replay/model.ts";
export { verify } from "./verify.ts";
