import type { LoadFault, Path, ReadRule, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  type Fields,
  fieldFaults,
  type Host,
  ignoredAt,
  isRecord,
  lookUp,
  oneOf,
  type Rule,
  type Rules,
  recordAt,
  TEXT,
  TEXT_LIST,
  textOf,
  textsOf,
  WHOLE_NUMBER,
} from "@canarygate/host-kit";
import { policyRule } from "./meant-rules.ts";

const OUTCOMES = { deny: "block", ask_user: "ask", allow: "allow" } as const;
const TEXTS: Rule = {
  expected: "a string or a list of strings",
  test: (value) => TEXT.test(value) || TEXT_LIST.test(value),
};
const FIELDS: Rules = {
  toolName: TEXTS,
  decision: oneOf(...Object.keys(OUTCOMES)),
  priority: {
    expected: "a whole number from 0 to 999",
    test: (value) => WHOLE_NUMBER.test(value) && Number(value) <= 999,
  },
  commandPrefix: TEXTS,
  commandRegex: TEXT,
  argsPattern: TEXT,
  mcpName: TEXT,
  modes: {
    expected: 'a list of "default", "autoEdit", "yolo" and "plan"',
    test: (value) => Array.isArray(value) && value.every(oneOf("default", "autoEdit", "yolo", "plan").test),
  },
};

/** A policy file's rules, one for each tool and prefix. One invalid rule makes the host drop the file. */
export function readPolicy(
  document: SettingsDocument,
  scope: Scope,
  tier: number,
  host: Host,
): { read: ReadRule[]; faults: LoadFault[] } {
  const { rule: listed, ...others } = recordAt(document.value);
  const entries: Fields[] = Array.isArray(listed) ? listed.map((entry) => recordAt(entry)) : [];
  const invalid = [
    ...document.faults.map(({ kind, cause, position }) =>
      ignoredAt(position, kind === "unreadable" ? "not-readable" : "invalid", cause),
    ),
    ...(isRecord(listed) ? [ignoredAt(document.locate(["rule"]), "invalid", "a rule must start with [[rule]]")] : []),
    ...entries.flatMap((entry, index) =>
      fieldFaults(entry, FIELDS, ["toolName", "decision", "priority"]).map(({ field, expected }) =>
        ignoredAt(document.locate(["rule", index, field]), "invalid", `every rule's ${field} must be ${expected}`),
      ),
    ),
  ].slice(0, 1);
  const strays = Object.entries(others)
    .filter(([, value]) => [value].flat().some((entry) => /deny|ask/.test(String(recordAt(entry).decision))))
    .map(([key]) => ignoredAt(document.locate([key]), "unknown-key", key));

  const read = entries.flatMap((entry, index) => {
    const each = (field: string): Array<[string, Path]> =>
      textsOf(entry[field]).map((text, at) => [
        text,
        ["rule", index, field, ...(Array.isArray(entry[field]) ? [at] : [])],
      ]);
    const prefixes = each("commandPrefix");
    const modes = textsOf(entry.modes);
    const appliesHere =
      (modes.length === 0 || modes.includes("default")) &&
      entry.interactive !== false &&
      !entry.subagent &&
      !entry.toolAnnotations;
    const server = textOf(entry.mcpName);
    return (appliesHere ? each("toolName") : []).flatMap(([name, toolAt]) =>
      (prefixes.length > 0 ? prefixes : [undefined]).map((prefix) => {
        const field = entry.commandRegex ? "commandRegex" : "argsPattern";
        const terms = {
          tool:
            server === undefined || name.startsWith("mcp_") ? name : server === "*" ? "mcp_*" : `mcp_${server}_${name}`,
          priority: tier + Number(entry.priority) / 1000,
          ...(prefix ? { commandPrefix: prefix[0] } : { [field]: textOf(entry[field]) }),
        };
        const patternAt = prefix?.[1] ?? (entry[field] ? ["rule", index, field] : undefined);
        const outcome = lookUp(OUTCOMES, entry.decision) ?? "block";
        return policyRule({ host, document, scope, outcome, terms, toolAt, patternAt, loaded: invalid.length === 0 });
      }),
    );
  });
  return { read, faults: [...invalid, ...strays] };
}
