import { posix } from "node:path";
import { readOptions, type Text } from "@canarygate/shell";
import type { CheckIdentity } from "../model/action.ts";
import { anyGiven, type Call, entry, givenWords, isNotARun, resolvePath } from "../model/call.ts";
import type { CheckKind, ProjectReader } from "../model/check.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { languageOfProgram } from "./languages.ts";
import { MANAGED } from "./managed.ts";
import { NATIVE } from "./native.ts";
import { OTHERS } from "./others.ts";
import { PYTHON } from "./python.ts";
import { FORMATTER, scopeOf } from "./scope.ts";
import { thresholdIn } from "./thresholds.ts";
import type { Conditions, ToolTable } from "./tool.ts";

export const TOOL_TABLES: readonly ToolTable[] = [JAVASCRIPT, PYTHON, NATIVE, MANAGED, OTHERS];

/** Options whose value could be taken for a subcommand, and those that move the tool to another folder. */
const SYNTAX: Record<string, { valued?: string; folder?: string; manifest?: string }> = {
  bazel: { valued: "--output_base --bazelrc" },
  cargo: { valued: "--color --config -Z -p --package --features --out", folder: "-C", manifest: "--manifest-path" },
  docker: { valued: "-f --file -p --project-name --profile --context" },
  ginkgo: { valued: "--focus --skip --label-filter" },
  go: { folder: "-C" },
  gradle: { valued: "-x --exclude-task --tests -D -P", folder: "-p --project-dir" },
  mvn: { valued: "-D -P -pl -s -T", manifest: "-f --file" },
  ninja: { valued: "-C -j" },
  phpstan: { valued: "-c --configuration -l --level" },
  swiftlint: { valued: "--config --reporter" },
  tox: { valued: "-e -f -m -c -k -p" },
};

export interface ToolMatch {
  checks: CheckIdentity[];
  rewrites: boolean;
  formats: boolean;
  /** It is one of our tools, even if this call is no check. */
  known: boolean;
  folder: string | undefined;
  /** The id of a coverage threshold that it asks for. */
  threshold?: string;
}

export function matchTools(call: Call, files: ProjectReader): ToolMatch {
  const { valued, folder, manifest } = entry(SYNTAX, call.program) ?? {};
  // `+nightly` picks a Rust toolchain.
  const args = [...call.args.filter(({ text }) => !text.startsWith("+")), ...argumentsFromEnvironment(call)];
  const given = readOptions(args, { valued: [valued, folder, manifest].filter(Boolean).join(" ") });
  const operands = given.operands.map(({ text }) => text);
  const words = givenWords(args);
  const [file] = given.values(manifest ?? "");
  const beside = file && /\.(toml|xml)$/.test(file.text) ? { ...file, text: posix.dirname(file.text) } : file;
  const place = resolvePath(call.folder, given.values(folder ?? "")[0] ?? beside);
  const match: ToolMatch = { checks: [], rewrites: false, formats: false, known: false, folder: place };

  for (const table of TOOL_TABLES) {
    for (const [role, tools] of Object.entries(table)) {
      for (const [name, conditions = {}] of tools) {
        if (name !== call.program && !name.startsWith(`${call.program} `)) continue;
        if (!isInvoked(name.split(" ").slice(1), conditions, operands)) continue;
        if (conditions.needs && !anyGiven(words, conditions.needs)) continue;
        match.known = true;
        if (anyGiven(words, conditions.unless) || isNotARun(args.filter((arg) => !isCheckMode(call, arg)))) continue;
        if (role === "rewrite") {
          match.rewrites = true;
          match.formats ||= FORMATTER.test(name) || name === "biome";
          continue;
        }
        const kind = role as CheckKind;
        const also = anyGiven(words, conditions.alsoUnless) ? [] : (conditions.also ?? []);
        const language = languageOfProgram(call.program) ?? languageOfTable(table);
        const scope =
          place === undefined ? place : scopeOf({ ...call, args }, { name, kind, language, folder: place }, files);
        if (kind === "test") match.threshold = thresholdIn(args);
        match.checks.push({ name, kinds: [kind, ...also], scope });
      }
    }
  }
  return match;
}

function languageOfTable(table: ToolTable): string | undefined {
  return table === JAVASCRIPT ? "javascript" : table === PYTHON ? "python" : undefined;
}

function isInvoked(subcommands: string[], { task, first }: Conditions, operands: string[]): boolean {
  if (task) return operands.some((operand) => operand.length < 256 && task.test(operand));
  const next = operands[subcommands.length]?.slice(0, 256);
  return subcommands.every((word, index) => operands[index] === word) && (!first || !next || first.test(next));
}

/** The one tool for which a dry run is the way to check. */
function isCheckMode({ program }: Call, { text }: Text): boolean {
  return program === "clang-format" && text === "--dry-run";
}

function argumentsFromEnvironment({ environment }: Call): Text[] {
  const extra = [environment.PYTEST_ADDOPTS, environment.GOFLAGS, environment.MAVEN_ARGS].join(" ");
  return (extra.match(/\S+/g) ?? []).map((text) => ({ text, exact: true }));
}
