import type { Fields } from "../common/values.ts";
import type { Reply } from "../model/reply.ts";
import { allow, refuse } from "./faults.ts";

/** The answer to a permission request, from the object that holds its `behavior`. */
export function permissionReply({ behavior, message }: Fields): Reply {
  if (behavior === "deny") return refuse("json", message);
  return behavior === "allow" ? { ...allow(), approves: true } : allow();
}
