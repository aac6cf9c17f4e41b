import type { Fault } from "../model/fault.ts";
import { faultOf, type Wired } from "./context.ts";

/** What reading shows of handlers that aren't commands. */
export function handlerFaults(wired: Wired): Fault[] {
  const { hook, host, rules } = wired;
  if (hook.type === "prompt" || hook.type === "agent") {
    // All that such a handler gives is a verdict.
    return rules?.refusal === "ignored" ? [faultOf(wired, "event-cannot-block", {}, { severity: "warning" })] : [];
  }
  if (hook.type !== "http" && hook.type !== "mcp_tool") return [];
  const unanswered = host.readReply(hook, { exitCode: null, stdout: "", stderr: "", timedOut: true });
  const guardsACall = rules?.role === "before-tool" || rules?.role === "prompt";
  const failsOpen = hook.loaded && guardsACall && unanswered.outcome === "allow";
  return [...httpFaults(wired), ...(failsOpen ? [faultOf(wired, "handler-fails-open", { type: hook.type })] : [])];
}

function httpFaults(wired: Wired): Fault[] {
  const { url, headers, allowedEnvVars } = wired.hook.handler;
  if (wired.hook.type !== "http" || typeof url !== "string") return [];
  const used = Array.from(JSON.stringify(headers ?? {}).matchAll(/\$\{?([A-Z_][A-Z\d_]*)/g), ([, name = ""]) => name);
  const withheld = [...new Set(used)].filter(
    (name) => !(Array.isArray(allowedEnvVars) && allowedEnvVars.includes(name)),
  );
  return [
    ...(/^https?:\/\/./i.test(url) ? [] : [faultOf(wired, "handler-url-invalid", { url })]),
    ...withheld.map((variable) => faultOf(wired, "handler-variable-withheld", { variable })),
  ];
}
