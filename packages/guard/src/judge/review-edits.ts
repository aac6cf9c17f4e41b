import { basename } from "node:path";
import { pathFrom, realPath } from "@canarygate/files";
import type { FileEdit } from "@canarygate/hosts/guard";
import { redactSecrets } from "@canarygate/patterns";
import { gitOn, isIgnored } from "../machine/git.ts";
import type { Judge, Question } from "../machine/judge.ts";
import type { Session } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import { consult } from "./consult.ts";
import { projectRules } from "./rules.ts";

const MAX_DIFF_CHARACTERS = 24_000;
const MAX_RULE_CHARACTERS = 400;
const SURELY = 0.9;

/** Asks whether an edit breaks a project rule. The answer can only ever become a note. */
export async function reviewEdits(
  edits: readonly FileEdit[],
  judge: Judge,
  session: Session,
): Promise<string | undefined> {
  const rules = projectRules(session).map((rule) => redactSecrets(rule).slice(0, MAX_RULE_CHARACTERS));
  if (rules.length === 0) return undefined;
  const diff = edits.flatMap((edit) => diffOf(edit, session)).join("\n");
  if (diff === "") return undefined;

  const questions = Object.fromEntries(rules.map((rule, index) => [`rule_${index}`, questionOn(rule)]));
  const answers = await consult(
    judge,
    { state: { diff: diff.slice(0, MAX_DIFF_CHARACTERS) }, questions },
    session.options,
  );
  const broken = rules.filter((_, rule) => {
    const answer = answers.get(`rule_${rule}`);
    if (!answer || answer.probability < SURELY) return false;
    session.facts.push({ type: "rule", rule, broken: answer });
    return true;
  });
  if (broken.length === 0) return undefined;
  return ["canarygate: this edit seems to break a rule of the project.", ...broken.map((rule) => `- ${rule}`)].join(
    "\n",
  );
}

function questionOn(rule: string): Question {
  return {
    instructions: `Do the lines that this diff adds or removes break the following project rule? Rule: ${rule}`,
    criteria: {
      true: "The diff clearly breaks the rule.",
      false: "The diff keeps the rule, or the rule doesn't apply.",
    },
  };
}

/** Nothing is sent of a file that wouldn't be committed. */
function diffOf(edit: FileEdit, session: Session): string[] {
  const file = realPath(edit.path);
  const root = workTreeOf(file, session);
  if (root === undefined || basename(file).startsWith(".env")) return [];
  const path = pathFrom(root, file);
  if (session.policy.ignores(path) || isIgnored(gitOn(session.options), root, path)) return [];
  if (edit.kind === "delete") return [`--- ${path}\n+++ /dev/null`];
  // Redacted first: a sign before each line would hide a key that spans several.
  const signed = (sign: string, text: string) => (text ? [redactSecrets(text).trimEnd().replace(/^/gm, sign)] : []);
  const hunks = edit.kind === "replace" ? edit.replacements : [{ old: "", new: edit.text }];
  return [`+++ ${path}`, ...hunks.flatMap((hunk) => ["@@", ...signed("-", hunk.old), ...signed("+", hunk.new)])];
}
