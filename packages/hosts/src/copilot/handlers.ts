import type { EventRules, FieldFault, Fields, Rule, Rules } from "@canarygate/host-kit";
import {
  ANYTHING,
  fieldFaults,
  lookUp,
  OBJECT,
  oneOf,
  SECONDS,
  TEXT,
  TEXT_LIST,
  TEXT_MAP,
  WORDS,
} from "@canarygate/host-kit";
import { ownName } from "./events.ts";

const SHELL_KEYS = ["bash", "powershell", "command", "linux", "osx", "windows"];
const MATCHER: Rule = { ...WORDS, expected: "a pattern that isn't empty" };

const COMMON: Rules = { type: ANYTHING, matcher: ANYTHING, timeoutSec: SECONDS, timeout: SECONDS };
const SHAPES: Readonly<Record<string, Rules>> = {
  command: {
    ...COMMON,
    ...Object.fromEntries(SHELL_KEYS.map((key) => [key, TEXT])),
    exec: TEXT,
    args: TEXT_LIST,
    cwd: TEXT,
    env: TEXT_MAP,
  },
  http: { ...COMMON, url: TEXT, headers: OBJECT, allowedEnvVars: TEXT_LIST },
  prompt: { ...COMMON, prompt: TEXT },
};

/** The key of the command that the host runs on this platform. */
export function commandKey(handler: Fields, platform: NodeJS.Platform): string | undefined {
  const order =
    platform === "win32"
      ? ["windows", "powershell", "command", "bash"]
      : [platform === "darwin" ? "osx" : "linux", "bash", "command", "powershell"];
  return ["exec", ...order].find((key) => typeof handler[key] === "string");
}

/** A handler with no valid type is held to the fields of a command. */
export function fieldsOf({ type }: Fields): Rules {
  return lookUp(SHAPES, type) ?? SHAPES.command ?? {};
}

/** An event that ignores its matcher doesn't check it either. */
export function matcherFaults({ matcher }: Fields, rules: EventRules): FieldFault[] {
  return rules.matcherOn ? fieldFaults({ matcher }, { matcher: MATCHER }) : [];
}

export function handlerFaults(handler: Fields, rules: EventRules): FieldFault[] {
  const { type = "command" } = handler;
  const types = oneOf("command", "http", ...(rules.role === "session-start" ? ["prompt"] : []));
  if (!types.test(type)) return [{ field: "type", expected: types.expected, value: type }];
  const invalid = fieldFaults(handler, fieldsOf(handler), ["url", "prompt"]);
  if (invalid.length > 0 || type === "prompt") return invalid;
  return type === "http" ? addressFaults(handler, rules) : actionFaults(handler);
}

function actionFaults(handler: Fields): FieldFault[] {
  const hasShell = SHELL_KEYS.some((key) => handler[key] !== undefined);
  if (handler.exec === undefined) return hasShell ? [] : [{ field: "bash", expected: "a command", value: undefined }];
  return hasShell ? [{ field: "exec", expected: "left out beside a shell command", value: handler.exec }] : [];
}

/** An answer that can grant a call, and a request that can hold a secret, must be encrypted. */
function addressFaults({ url, allowedEnvVars }: Fields, { name }: EventRules): FieldFault[] {
  const isSensitive = ["preToolUse", "preMcpToolCall", "permissionRequest"].includes(ownName(name)) || allowedEnvVars;
  const [scheme, expected] = isSensitive ? [/^https:/i, "an https address"] : [/^https?:/i, "an http or https address"];
  return scheme.test(String(url)) ? [] : [{ field: "url", expected, value: url }];
}
