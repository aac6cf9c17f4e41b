import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Call, HostName, Outcome } from "@canarygate/hosts";
import type { ExplainOptions } from "@canarygate/prober";
import { createPlace, type Tree, writeTree } from "../support/place.ts";

/** One call in one set-up, with what the real host did. `{{project}}` and `{{home}}` stand for those folders. */
export interface ProtocolCase {
  id: string;
  host: HostName;
  /** A sentence on what it shows. */
  note: string;
  files?: Tree;
  home?: Tree;
  /** Scripts among the files that lack the right to be executed. */
  notExecutable?: string[];
  /** False for a project that is no repository. */
  git?: boolean;
  /** A shell script to run in the project once it is committed. */
  setup?: string;
  /** The name of the project's folder, and the folder in it where the host starts. */
  dir?: string;
  cwd?: string;
  /** False where the user has not trusted the project. On Claude Code, a case's own files say that. */
  trusted?: boolean;
  /** A tool that takes one text, such as a patch, has that as its input. */
  call: Omit<Call, "input"> & { input?: Call["input"] | string };
  outcome: Outcome;
}

const FOLDER = join(import.meta.dirname, "cases");

export const protocolCases: ProtocolCase[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readFileSync(join(FOLDER, name), "utf8").split("\n"))
  .filter((line) => line.trim())
  .map((line) => JSON.parse(line));

/** Lays a case out for the running test, and returns the options with which `explain` meets it. */
export function layOutCase(template: ProtocolCase): ExplainOptions & { call: Call } {
  const { cwd: project, home, env, systemRoot, sh } = createPlace({ folder: template.dir });
  const text = JSON.stringify(template).replaceAll("{{project}}", project).replaceAll("{{home}}", home);
  const one: ProtocolCase = JSON.parse(text);
  for (const [folder, files = {}] of [[project, one.files] as const, [home, one.home] as const]) {
    writeTree(folder, files);
    for (const name of one.notExecutable ?? []) if (name in files) chmodSync(join(folder, name), 0o644);
  }
  if (one.git !== false) sh("git init -qb work && git add -A && git commit -qm start --allow-empty");
  if (one.setup) sh(one.setup);
  const cwd = join(project, one.cwd ?? ".");
  mkdirSync(cwd, { recursive: true });
  const assumeTrusted = one.host !== "claude" && one.trusted !== false;
  const { input } = one.call;
  const call = { ...one.call, input: typeof input === "string" ? { text: input } : input };
  return { cwd, home, env, systemRoot, hosts: [one.host], assumeTrusted, call };
}
