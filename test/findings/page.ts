import { hostNamed } from "@canarygate/hosts";
import { catalogue, type FindingCode } from "@canarygate/scanner";
import { type Example, GATE, type Project, SCRIPT } from "./example.ts";
import type { Group } from "./groups.ts";

/** The text of docs/findings.md. */
export function page(groups: readonly Group[]): string {
  const link = (code: FindingCode) => `[${code}](#${code})`;
  const rows = groups.map(({ title, examples }) => {
    const codes = examples.map(([code, { repaired }]) => (repaired ? `**${link(code)}**` : link(code)));
    return `| ${title} | ${codes.join(", ")} |`;
  });
  const sections = groups.flatMap(({ title, needsRun, examples }) => [
    `## ${title}`,
    ...(needsRun ? ["These examples need `canarygate run`."] : []),
    ...examples.map(([code, example]) => entry(code, example)),
  ]);
  return `<!-- Generated from the catalogue and test/findings/. To update it: npx vitest run test/findings -u -->

# Findings

Every finding has one of these codes. An error fails the run, and a warning does so only with \`--strict\`. The severity
given here is the usual one: a suspicion that the source or a run proves becomes an error, and a fault beside a working
refusal becomes a warning.

\`canarygate fix\` repairs the codes in **bold**, in the cases that have one right answer.

<!-- biome-ignore format: generated -->
| Group | Codes |
|---|---|
${rows.join("\n")}

In each example, \`-\` lines give the finding and \`+\` lines mend it. The tests run both forms. What an example doesn't
show is as in this gate: Claude Code, event \`PreToolUse\`, matcher \`Bash\`, command \`${SCRIPT}\`, and a
Bash script.

\`\`\`sh
${GATE}
\`\`\`

${sections.join("\n\n")}
`;
}

function entry(code: FindingCode, { failing, fixed, repaired }: Example): string {
  const { title, severity, help } = catalogue[code];
  const [before, after] = [partsOf(failing), partsOf({ ...failing, ...fixed })];
  const lines = [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const shown = difference(before.get(name), after.get(name));
    return name && shown.length > 0 ? [`# ${name}`, ...shown] : shown;
  });
  return `### ${code}

**${title}** (${severity}${repaired ? "; `fix` repairs this example" : ""}). ${help}${failing.host ? ` On ${hostNamed(failing.host).title}:` : ""}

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
