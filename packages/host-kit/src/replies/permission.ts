import { type Fields, recordAt } from "../common/values.ts";
import type { Reply } from "../model/reply.ts";
import { allow, refuse } from "./faults.ts";

/** The answer to a permission request, from a reply's `hookSpecificOutput`. */
export function permissionReply(specific: Fields): Reply {
  const { behavior, message } = recordAt(specific, "decision");
  if (behavior === "deny") return refuse("json", message);
  return behavior === "allow" ? { ...allow(), approves: true } : allow();
}
