import { randomUUID } from "node:crypto";
import { type Barrier, HELD, type ToolCall } from "../session/driver.ts";
import type { HttpReply } from "../session/http.ts";
import { DOUBLE_UNDERSCORE_TOOL } from "../session/mcp-stand-in.ts";
import { Unplayable } from "../session/unplayable.ts";
import { respond } from "./model.ts";

const END_OF_PATCH = "*** End Patch";

/** The model's reply that makes a call, with the parts of the barriers that lie in the call itself. */
export function codexCall({ tool, input }: ToolCall, barriers: readonly Barrier[]): HttpReply {
  const call_id = randomUUID();
  const functionCall = (name: string, args: object, namespace?: string) =>
    respond({ type: "function_call", call_id, name, namespace, arguments: JSON.stringify(args) });
  const [, server, name] = DOUBLE_UNDERSCORE_TOOL.exec(tool) ?? [];
  if (name) return functionCall(name, input, `mcp__${server}`);
  const command = String(input.command);
  if (tool === "apply_patch")
    return respond({
      type: "custom_tool_call",
      call_id,
      name: tool,
      input: barriers.includes("disarm") ? spoil(command) : command,
    });

  // Codex applies such a patch without starting a shell, which the second barrier counts on.
  if (barriers.length > 0 && /\bapply_?patch\b/.test(command)) {
    throw new Unplayable("only one barrier would hold a patch that is sent through the shell");
  }
  const escalation = { sandbox_permissions: "require_escalated", justification: HELD };
  return functionCall("exec_command", { cmd: command, ...(barriers.includes("permission") && escalation) });
}

/** Adds a hunk that can't apply. It names the patch's first file again, so that hooks see no new path. */
function spoil(patch: string): string {
  const file = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/m.exec(patch)?.[1];
  const end = patch.lastIndexOf(END_OF_PATCH);
  if (!file || end < 0) throw new Unplayable("the call's patch is not one that the host can read");
  return `${patch.slice(0, end)}*** Update File: ${file}\n@@\n-canarygate holds this patch\n${patch.slice(end)}`;
}
