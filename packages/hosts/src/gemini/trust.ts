import { dirname, join } from "node:path";
import { isWithin, valueAt } from "@canarygate/files";
import type { LoadRequest } from "@canarygate/host-kit";
import { recordAt } from "@canarygate/host-kit";
import { resolved } from "./variables.ts";

/** The longest rule that covers the starting folder wins. With none, it is untrusted. */
export function isTrusted({ reader, env, startDir }: LoadRequest, userFolder: string, systemFile: string): boolean {
  const switches = [systemFile, join(userFolder, "settings.json")].map((file) => {
    const document = reader.read(file);
    return valueAt(document && resolved(document, env).value, ["security", "folderTrust", "enabled"]);
  });
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true" || switches.find((value) => value !== undefined) === false) return true;

  const list = reader.read(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(userFolder, "trustedFolders.json"));
  const here = reader.realPath(startDir);
  const [rule] = Object.entries(recordAt(list?.value))
    .filter(([folder, level]) => isWithin(reader.realPath(level === "TRUST_PARENT" ? dirname(folder) : folder), here))
    .sort(([a], [b]) => b.length - a.length);
  return rule?.[1] === "TRUST_FOLDER" || rule?.[1] === "TRUST_PARENT";
}
