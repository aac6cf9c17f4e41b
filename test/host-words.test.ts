import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hosts, vocabulary } from "@canarygate/hosts";
import ts from "typescript";
import { expect, test } from "vitest";
import { packages } from "./support/workspace.ts";

const NAMES = hosts.map(({ name }) => name);
/** Plain words, such as `command` or `Stop`, have other uses. Only names of several words are taken for a host's. */
const isCompound = (word: string) => /[a-z]_[a-z]|[a-z][A-Z]/.test(word);
/** These also name an MCP tool, a program, a line of test output and an option of ours. */
const NOT_ONLY_HOSTS = ["write_file", "apply_patch", "duration_ms", "sessionId"];
const WORDS = [
  ...hosts.flatMap(({ events }) => events.flatMap(({ name, fields = [] }) => [name, ...fields])),
  ...hosts.flatMap(({ tools }) => tools.flatMap(({ name, fields = [] }) => [name, ...fields])),
  ...[...vocabulary.verdictKeys, ...Object.values(vocabulary.replyKeys).flat()],
].filter((word) => isCompound(word) && !NOT_ONLY_HOSTS.includes(word));
const EXIT_CODES = [...new Set(hosts.map(({ refusalExit }) => String(refusalExit)))];

const IN_TEXT = new RegExp(`\\b(?:${WORDS.join("|")}|exit[ (](?:${EXIT_CODES.join("|")}))\\b`);
const HOST_NAME = new RegExp(`(?<![a-z])(?:${NAMES.join("|")})(?![a-z])`, "i");
const COMPARES_EXIT = new RegExp(`(?:code|status)\\W+(?:${EXIT_CODES.join("|")})\\b`, "i");
/** Our own names are in camel case too, so of those only the replies' keys count as identifiers. */
const { wrapper, event: eventKey, notices } = vocabulary.replyKeys;
const IDENTIFIERS = new Set(
  WORDS.filter((word) => word.includes("_") || [wrapper, eventKey, ...notices].includes(word)),
);

/** A host's own folder, in whichever package, and the protocol that several hosts share. */
const HOSTS_OWN = new RegExp(`^[\\w-]+/(?:${NAMES.join("|")})/|^hosts/guard/|^host-kit/(?:replies/|common/keys)`);
/** The only other files that may name a host, each with the reason. */
const EXCEPTIONS: Record<string, string> = {
  "host-kit/model/hook.ts": "declares the names",
  "hosts/registry.ts": "is the registry",
  "verify/drivers.ts": "lists the drivers, which need a sandbox and so can't be in the registry",
  "permissions/index.ts": "exports from the hosts' folders",
  "cli/example/files.ts": "is an example project for one host",
  "cli/hook.ts": "must answer when none of our other code can be loaded",
  "canaries/catalogue.ts": "lists files that people guard",
  "prober/coverage/actions.ts": "lists harmful commands",
};
/** The properties of a rule, and the other places that hold prose for users. */
const PROSE = /^(?:title|help|wrongWhen|message|fix|EXAMPLES|described|[A-Z_]*(?:FIXES|WORDS))$/;

function isProse(node: ts.Node): boolean {
  const isNamed = ts.isPropertyAssignment(node) || ts.isMethodDeclaration(node) || ts.isVariableDeclaration(node);
  if (isNamed) return PROSE.test(node.name.getText());
  return ts.isCallExpression(node) && PROSE.test(node.expression.getText());
}

function isSentence(node: ts.LiteralLikeNode): boolean {
  return (
    !ts.isRegularExpressionLiteral(node) && /[A-Za-z]+,? [a-z]+ [a-z]+ /.test(node.text) && !/[|&>]/.test(node.text)
  );
}

/** Each place where code, and not a comment or a sentence for users, has a host's name, field or exit code. */
function hostWordsIn(source: string): string[] {
  // Parsing is slow, and most sources hold nothing of the kind.
  if (![IN_TEXT, HOST_NAME, COMPARES_EXIT].some((sign) => sign.test(source))) return [];
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    if (isProse(node)) return;
    if (ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node) || ts.isTemplateLiteralToken(node)) {
      if (!isSentence(node)) found.push(...((HOST_NAME.exec(node.text) ?? IN_TEXT.exec(node.text))?.slice(0, 1) ?? []));
    } else if (ts.isIdentifier(node) && (IDENTIFIERS.has(node.text) || HOST_NAME.test(node.text))) {
      found.push(node.text);
    } else if (ts.isBinaryExpression(node) && EXIT_CODES.includes(node.right.getText())) {
      if (/(?:code|status)$/i.test(node.left.getText())) found.push(node.getText());
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}

test("no host's name, field or exit code stands outside the hosts' folders", () => {
  const found = packages.flatMap(({ name, dir }) =>
    readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" }).flatMap((file) => {
      const path = `${name}/${file.replaceAll("\\", "/")}`;
      if (!path.endsWith(".ts") || HOSTS_OWN.test(path)) return [];
      return hostWordsIn(readFileSync(join(dir, "src", file), "utf8")).map((word) => ({ path, word }));
    }),
  );
  expect(found.filter(({ path }) => !(path in EXCEPTIONS)).map(({ path, word }) => `${path}: ${word}`)).toEqual([]);
  expect(Object.keys(EXCEPTIONS).filter((path) => !found.some((one) => one.path === path))).toEqual([]);
});

test.each([
  ['if (host.name === "codex") run();', ["codex"]],
  ["const input = payload.tool_input;", ["tool_input"]],
  ["const reads = /toolArgs|stdin/;", ["toolArgs"]],
  ["const fix = 1, edit = `${command} || exit 2`;", ["exit 2"]],
  ["const blocks = run.exitCode === 2;", ["run.exitCode === 2"]],
  ['const event = "PreToolUse";', ["PreToolUse"]],
  ['// Claude Code sends tool_input.\nconst rule = { help: "Codex needs exit 2." };', []],
])("the search finds what is in %s", (source, words) => {
  expect(hostWordsIn(source)).toEqual(words);
});
