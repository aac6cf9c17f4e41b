import type { Basis } from "@canarygate/findings";
import { hostNamed } from "@canarygate/hosts";
import { catalogue, type FindingCode } from "@canarygate/scanner";
import { type Example, GATE, type Project, SCRIPT } from "../rules/support/example.ts";

const SECTIONS: Array<[basis: Basis, title: string, introduction: string]> = [
  [
    "wiring",
    "Faults in the settings and files",
    "These findings follow from the host's rules and from which files exist. `canarygate scan` finds them without running anything.",
  ],
  [
    "flow",
    "Faults in what a script does",
    "These findings come from reading a hook's script. `canarygate scan` reports one as an error only if it understands every part of the script. Otherwise the finding is a suspicion, which `canarygate run` tries to prove.",
  ],
  ["run", "Faults that only a run shows", "These findings need `canarygate run`, which runs each hook in isolation."],
];

/** The text of docs/findings.md. */
export function page(examples: ReadonlyArray<[FindingCode, Example]>): string {
  const sections = SECTIONS.flatMap(([basis, title, introduction]) => {
    const own = examples.filter(([code]) => catalogue[code].basis === basis);
    const rows = own.map(
      ([code, { repaired }]) => `| [${code}](#${code}) | ${catalogue[code].title} | ${repaired ? "Yes" : ""} |`,
    );
    const table = ["| Code | What it means | `fix` can repair it |", "| --- | --- | --- |", ...rows].join("\n");
    return [`## ${title}`, introduction, table, ...own.map(([code, example]) => entry(code, example))];
  });
  return `<!-- Generated from packages/scanner/src/rules and test/rules. To update it: pnpm exec vitest run test/findings/page -u -->

# Findings

A finding is one thing that an audit reports. This page lists every finding by its code, with what the host does, when the
finding can be wrong, and an example. The host is the coding agent that runs your hooks. A gate is a hook that is meant to
refuse something, and a canary is a call that a gate should refuse.

${SECTIONS.map(([, title]) => `- [${title}](#${title.toLowerCase().replaceAll(" ", "-")})`).join("\n")}

## Severity and confidence

An error fails the audit. A warning fails it only with \`--strict\`. Each finding also has a confidence, which says what it rests on:

| Confidence | What it rests on | Severity |
| --- | --- | --- |
| \`proven\` | Running the hook showed it | The one given on this page |
| \`certain\` | The host's rules alone, or a script of which canarygate understands every part | The one given on this page |
| \`suspected\` | A script of which canarygate does not understand some part, such as a trap, or a likely guess | Always a warning |

## How to read the examples

In each example, the \`-\` lines cause the finding and the \`+\` lines fix it. The tests run both forms. Unless an example says
otherwise, the host is Claude Code, the event is \`PreToolUse\`, the matcher is \`Bash\`, the command is
\`${SCRIPT}\`, and that file is this Bash script:

\`\`\`sh
${GATE}
\`\`\`

${sections.join("\n\n")}
`;
}

function entry(code: FindingCode, { failing, fixed }: Example): string {
  const { title, severity, help, wrongWhen } = catalogue[code];
  const [before, after] = [partsOf(failing), partsOf({ ...failing, ...fixed })];
  const lines = [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const shown = difference(before.get(name), after.get(name));
    return name && shown.length > 0 ? [`# ${name}`, ...shown] : shown;
  });
  return `### ${code}

**${title}** (${severity}). ${help}

*When it can be wrong:* ${wrongWhen}
${failing.host ? `\nThis example is for ${hostNamed(failing.host).title}.\n` : ""}
\`\`\`diff
${lines.join("\n")}
\`\`\``;
}

/** A project's lines by file. Those of its hook's entry, its script and its set-up have no name. */
function partsOf(project: Project): Map<string, string[]> {
  const { event, matcher, command, handler, settings, sh, py, js, files, home = {}, prepare } = project;
  const keys = Object.entries({ ...settings, event, matcher, command, ...handler })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${typeof value === "string" && key !== "timeout" ? value : JSON.stringify(value)}`);
  const texts = {
    "": [...keys, sh?.trimEnd(), prepare && `$ ${prepare}`].filter(Boolean).join("\n"),
    "gate.py": py,
    "gate.js": js,
    ...files,
    ...Object.fromEntries(Object.entries(home).map(([name, text]) => [`~/${name}`, text])),
  };
  return new Map(
    Object.entries(texts).map(([name, text]) => [name, text ? text.replaceAll("\r", "␍").split("\n") : []]),
  );
}

/** The lines of a diff, less the unchanged ones that the usual gate has too. */
function difference(before: readonly string[] = [], after: readonly string[] = []): string[] {
  const [line] = before.filter((one) => after.includes(one));
  const [from, to] = line === undefined ? [before.length, after.length] : [before.indexOf(line), after.indexOf(line)];
  const changed = [...before.slice(0, from).map((one) => `- ${one}`), ...after.slice(0, to).map((one) => `+ ${one}`)];
  if (line === undefined) return changed;
  const kept = GATE.split("\n").includes(line) ? [] : [`  ${line}`];
  return [...changed, ...kept, ...difference(before.slice(from + 1), after.slice(to + 1))];
}
