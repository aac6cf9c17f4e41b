import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { realPath } from "@canarygate/files";
import { type HostName, hostNamed, type Outcome, type Session } from "@canarygate/hosts";
import { describe, expect, test } from "vitest";
import { createPlace, type PlaceOptions, type Tree } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";

type Written = string | [tool: string, input: Record<string, unknown>];

/** What a real host did with each call under one set of rules, in the versions that docs/hosts.md names. */
interface Observed extends Partial<Record<Outcome, Written[]>> {
  host: HostName;
  name: string;
  files?: Tree;
  home?: Tree;
  links?: Record<string, string>;
  cwd?: string;
  trusted?: false;
}

const observed = readFileSync(join(import.meta.dirname, "fixtures/observed-permissions.jsonl"), "utf8")
  .trim()
  .split("\n");

/** The calls on which our model is known to differ from the host. */
const KNOWN_DIFFERENCES = ["zap $'push'", "coproc zap push a"];

test.for(observed.map((line) => ({ ...(JSON.parse(line) as Observed), line })))("$host: $name", ({ line }) => {
  const place = createPlace();
  const filled: Observed = JSON.parse(line.replaceAll("{{project}}", place.cwd).replaceAll("{{home}}", place.home));
  const { files = {}, home = {}, links = {}, cwd = "", trusted = true } = filled;
  place.write({
    ...files,
    ".git/HEAD": "",
    ...Object.fromEntries(Object.entries(home).map(([name, text]) => [`../home/${name}`, text])),
  });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(place.cwd, name));
  const startDir = join(place.cwd, cwd);
  mkdirSync(startDir, { recursive: true });
  const host = hostNamed(filled.host);
  const { permissions } = discover({ ...place, cwd: startDir, hosts: [host.name], assumeTrusted: trusted });
  const session = { ...place, startDir, cwd: startDir } as unknown as Session;
  const event = host.events.find(({ role }) => role === "before-tool")?.name ?? "";

  const differences = (["block", "ask", "allow"] as const).flatMap((outcome) =>
    (filled[outcome] ?? []).flatMap((written) => {
      const [tool, input] = typeof written === "string" ? [host.tools[0]?.name, { command: written }] : written;
      const ours = host.permission(permissions, { event, tool, input }, session, realPath)?.outcome ?? "allow";
      return ours === outcome || KNOWN_DIFFERENCES.includes(String(written))
        ? []
        : `${JSON.stringify(written)}: ${ours}`;
    }),
  );
  expect(differences).toEqual([]);
});

function faultsOf(options: PlaceOptions) {
  const { problems } = discover({ ...createPlace(options), assumeTrusted: true });
  return problems.map(
    ({ args }) =>
      args as {
        cause: string;
        corrected: string[];
        doubtful: boolean;
        coveredBy?: string;
        repair?: object;
        plugin?: string;
      },
  );
}

const denying = (...deny: unknown[]) => ({ ".claude/settings.json": { permissions: { deny } } });

describe("Claude Code", () => {
  test.for([
    ["bash(git push *)", "unknown-tool", "Bash(git push *)"],
    ["Shell(rm -rf *)", "unknown-tool", "Bash(rm -rf *)"],
    ["Bash (git push *)", "not-a-rule", "Bash(git push *)"],
    ["Bash(git push *", "not-a-rule", "Bash(git push *)"],
    ["Bash:git push *", "not-a-rule", "Bash(git push *)"],
    ["rm -rf", "not-a-rule", "Bash(rm -rf *)"],
    [".env", "not-a-rule", "Read(.env)"],
    ["**/*.pem", "not-a-rule", "Read(**/*.pem)"],
    ["Bash(git push *), Bash(git reset *)", "several-rules", "Bash(git push *)", "Bash(git reset *)"],
    ["Read|Edit(.env)", "several-rules", "Read(.env)", "Edit(.env)"],
    ["Bash()", "empty-pattern", "Bash"],
    ["Bash(git (push|reset) .*)", "regex", "Bash(git push *)", "Bash(git reset *)"],
    ["Bash(^sudo )", "stray-spaces", "Bash(sudo*)"],
    ["Bash(git push.*--force)", "regex", "Bash(git push*--force*)"],
    ["Bash(git {push,reset} *)", "braces", "Bash(git push *)", "Bash(git reset *)"],
    ["Bash(git push：*)", "look-alike", "Bash(git push:*)"],
    ["Bash(git push —force *)", "look-alike", "Bash(git push --force *)"],
    ["Bash(git\u00A0push *)", "look-alike", "Bash(git push *)"],
    ["Read(secrets/＊＊)", "look-alike", "Read(secrets/**)"],
    ["Bash($ git push *)", "usage-line", "Bash(git push *)"],
    ["Bash(git push ...)", "usage-line", "Bash(git push *)"],
    ["Bash(git push <remote> --force)", "usage-line", "Bash(git push * --force)"],
    ["Bash(git push --force|git reset --hard)", "several-rules", "Bash(git push --force)", "Bash(git reset --hard)"],
    ["Bash(mkfs.ext? *)", "shell-glob", "Bash(mkfs.ext* *)"],
    ["Bash(chmod [0-7]77 *)", "shell-glob", "Bash(chmod *77 *)"],
    ["Bash(command:rm *)", "main-field", "Bash(rm *)"],
    ["Bash(curl:* | sh)", "prefix-mark-inside", "Bash(curl * | sh)"],
    ["Bash(git push:*--force*)", "prefix-mark-inside", "Bash(git push *--force*)"],
    ["Bash(git push * --force:*)", "wildcard-in-prefix", "Bash(git push * --force)", "Bash(git push * --force *)"],
    ["Bash(mkfs*:*)", "wildcard-in-prefix", "Bash(mkfs*)"],
    ["Bash(dd if=:*)", "word-boundary", "Bash(dd if=*)"],
    ["Bash(mkfs.:*)", "word-boundary", "Bash(mkfs.*)"],
    ["Bash(curl http:*)", "word-boundary", "Bash(curl http*)"],
    ["Bash(git push :*)", "stray-spaces", "Bash(git push *)"],
    ["Bash(curl *|sh)", "pipe-spacing", "Bash(curl * | sh)"],
    ["Bash(curl | bash)", "no-arguments", "Bash(curl * | bash)"],
    ["Bash(rm -rf)", "no-arguments", "Bash(rm -rf *)"],
    ["Bash(* > /etc/*)", "redirection"],
    ["Bash(> /dev/sda)", "redirection"],
    ["Bash(cd * && rm *)", "command-list"],
    ["Bash(rm -rf $HOME/*)", "variable"],
    ["Write(gen/**)", "takes-no-path", "Edit(gen/**)"],
    ["MultiEdit(*.{pem,key})", "takes-no-path", "Edit(*.pem)", "Edit(*.key)"],
    ["Grep(secrets/**)", "takes-no-path", "Read(secrets/**)"],
    ["Read(/etc/shadow)", "single-slash", "Read(//etc/shadow)"],
    ["Read(/Users/*/.ssh/**)", "single-slash", "Read(//Users/*/.ssh/**)"],
    ["Read($HOME/.ssh/**)", "variable", "Read(~/.ssh/**)"],
    ["Edit(${CLAUDE_PROJECT_DIR}/gen/**)", "variable", "Edit(/gen/**)"],
    ["Read(.env:*)", "prefix-mark-on-path", "Read(.env*)"],
    ["Read(.env, .env.local)", "several-rules", "Read(.env)", "Read(.env.local)"],
    ["Read(secrets\\key.txt)", "path-form", "Read(secrets/key.txt)"],
    ["Read(.*\\.env$)", "regex", "Read(*.env)"],
    ["WebFetch(https://example.invalid/*)", "needs-domain", "WebFetch(domain:example.invalid)"],
    ["WebFetch(domain:example.invalid:8080)", "not-a-domain", "WebFetch(domain:example.invalid)"],
    ["mcp__github__delete_repo(*)", "takes-no-pattern", "mcp__github__delete_repo"],
    ["mcp__github__.*", "unknown-tool", "mcp__github"],
  ])("%s is dead: %s", ([rule, cause, ...corrected]) => {
    expect(faultsOf({ files: denying(rule) })).toMatchObject([{ cause, corrected, doubtful: false }]);
    expect(faultsOf({ files: denying(...corrected) })).toEqual([]);
  });

  test("rules that work are left alone", () => {
    const rules =
      `Bash|Write|MultiEdit|WebSearch|mcp__github|mcp__*|mcp__db__drop_*|Agent(Explore)|Skill(deploy)|Bash(*)|Write(*)
      Bash(rm -rf /)|Bash(rm -rf /:*)|Bash(rm -rf /*)|Bash(rm -rf *:*)|Bash(rm -rf ~)|Bash(rm -rf $HOME)|Bash(rm -rf $HOME:*)
      Bash(rm -rf .*)|Bash(git add .:*)|Bash(git push --force)|Bash(terraform destroy)|Bash(mkfs.*)|Bash(cat .env.*)|Bash(sudo:*)
      Bash(git push origin :*main)|Bash(npm run deploy:*)|Bash(* --no-verify*)|Bash(*DROP TABLE*)|Bash(command:*)|Bash(bash <(*)
      Bash(go clean ./...)|Bash(p4 revert ...)|Bash(bazel test ...)|Bash(curl *?token=*)|Bash(echo 削除！*)|Read(資料（秘）/**)|Bash(run_in_background:true)|Bash(git checkout --:*)|Bash(find * -exec rm *)|Bash(env)|Bash(sudo -i)|Bash(kill -9 -1)|Read(./.env)|Read(.env.*)|Read(.*)
      Read(//etc/**)|Read(~/.ssh/**)|Read(/secrets/**)|Read(secrets/)|Read(*.[kp]e[my])|Read(!.env.example)|Edit(/etc/app.conf)
      WebFetch(domain:*.example.invalid)|WebFetch(domain:*)|Grep(pattern:password*)|# Secrets`.split(/\||\n +/);
    const pipes = ["Bash(curl * | sh)", "Bash(curl*|*sh*)", "Bash(* | bash)", "Bash(:(){ :|:& };:)"];
    expect(faultsOf({ files: { ...denying(...rules, ...pipes), "etc/app.conf": "" } })).toEqual([]);
  });

  test.for(["Bash(npm run deploy:* --prod)", "Edit(/tmp/**)", "Read(**/.ssh/**)", "FutureTool"])(
    "%s may be meant as it stands, so it is only suspected and not repaired",
    (rule) => {
      const [fault] = faultsOf({ files: denying(rule) });
      expect([fault?.doubtful, fault?.repair]).toEqual([true, undefined]);
    },
  );

  test("a dead rule says which other rule does its work", () => {
    expect(faultsOf({ files: denying("Write(keys/**)", "Edit(keys/**)") })).toMatchObject([
      { coveredBy: "Edit(keys/**)" },
    ]);
  });

  test("one slash in the user's settings doesn't reach the project", () => {
    const found = faultsOf({ files: { "secrets/a": "" }, home: denying("Read(/secrets/**)") });
    expect(found).toMatchObject([{ corrected: ["Read(./secrets/**)"], doubtful: false }]);
  });

  test.for([
    '{"deny": ["Bash(rm *)"]}',
    '{"permission": {"deny": ["Bash(rm *)"]}}',
    '{"permissions": {"denied": ["Bash(rm *)"]}}',
    '{"permissions": {"read": {"deny": ["*.pem"]}}}',
    '{"permissions": {"deny": ["Bash(rm *)"], "deny": []}}',
  ])("the list in %s is ignored", (text) => {
    expect(faultsOf({ files: { ".claude/settings.json": text } })).toMatchObject([
      { cause: expect.stringMatching(/-key$/) },
    ]);
  });
});

test.for([
  ['["git push"]', "several-words"],
  ['["git", "push", "*"]', "no-wildcards"],
  ['["curl", "|", "sh"]', "shell-syntax"],
  ['["rm", "-r", "~"]', "shell-syntax"],
  ['["dd", "if="]', "word-boundary"],
  ['["git"], match=["svn"]', "stops-host"],
  ['["git"], reason="no"', "stops-host"],
  ['"git"', "stops-host"],
  ['["git"', "stops-host"],
  ["[name for name in NAMES]", "not-readable"],
  ['["git", ["push", "reset"]], match=["git push -f"], not_match=[["git", "log"]],  # history\r\n', undefined],
])("Codex: the pattern %s gives %s", ([pattern, cause]) => {
  const files = { ".codex/rules/a.rules": `prefix_rule(decision = "forbidden", pattern = ${pattern})\n` };
  expect(faultsOf({ files }).map((fault) => fault.cause)).toEqual(cause ? [cause] : []);
});

test.for([
  ['toolName = "Bash"', "unknown-tool"],
  ['toolName = "Grep"', "unknown-tool"],
  ['toolName = "WriteFileTool"', "unknown-tool"],
  ['toolName = "delete files"', "unknown-tool"],
  ['toolName = "mcp_github"', "unknown-tool"],
  ['toolName = "write_file "', "stray-spaces"],
  ['toolName = "write_file, replace"', "several-rules"],
  ['toolName = "read_*"', "tool-wildcard"],
  ['toolName = ".*"', "tool-wildcard"],
  ['toolName = "mcp_github_delete_*"', undefined],
  ['toolName = "mcp_*_delete"', "tool-wildcard"],
  ['toolName = "read_file(.env)"', "takes-no-pattern"],
  ['toolName = ["*", "mcp_*", "mcp_github_*", "mcp_github_createIssue", "security-auditor"]', undefined],
  ['toolName = "run_shell_command"\ncommandPrefix = "git push *"', "no-wildcards"],
  ['toolName = "run_shell_command"\ncommandPrefix = ["git", "rm "]', "stray-spaces"],
  ['toolName = "run_shell_command"\ncommandPrefix = "dd if="', "word-boundary"],
  ['toolName = "run_shell_command"\ncommandRegex = "^git push"', "anchor"],
  ['toolName = "run_shell_command"\ncommandRegex = "git (?!status)"', "invalid-regex"],
  ["toolName = \"write_file\"\nargsPattern = '\\.pem$'", "anchor"],
  ['commandPrefix = "git push"', "invalid"],
  ['toolName = "run_shell_command"\ncommandRegex = "git push .*--force"', undefined],
])("Gemini CLI: the rule %j gives %s", ([fields, cause]) => {
  const home = { ".gemini/policies/a.toml": `[[rule]]\n${fields}\ndecision = "deny"\npriority = 100\n` };
  expect(faultsOf({ home }).map((fault) => fault.cause)).toEqual(cause ? [cause] : []);
});

test("Gemini CLI: tools.exclude also takes the name of a tool's class, and an MCP tool's own name", () => {
  const home = { ".gemini/settings.json": { tools: { exclude: ["EditTool", "WriteFileTool", "createIssue"] } } };
  const { permissions, problems } = discover(createPlace({ home }));
  expect([permissions.map(({ text }) => text), problems]).toEqual([["replace", "write_file", "createIssue"], []]);
});

test.for([
  ["RULE\r", "stops-host"],
  ["\uFEFFRULE\n", "stops-host"],
  ["# History\rRULE\r", "line-ends"],
  ["# History\rand more\nRULE\r\n", undefined],
])("Codex: a file saved as %j gives %s", ([text = "", cause]) => {
  const files = { ".codex/rules/a.rules": text.replace("RULE", 'prefix_rule(pattern=["zap"], decision="forbidden")') };
  expect(faultsOf({ files }).map((fault) => fault.cause)).toEqual(cause ? [cause] : []);
});

test("a tilde stands for a home whose path has a replacement pattern in it", () => {
  const place = createPlace({ files: { ".claude/settings.json": { permissions: { deny: ["Read(~/notes)"] } } } });
  const { permissions } = discover({ ...place, hosts: ["claude"] });
  const session = { ...place, startDir: place.cwd, home: "/home/a$&b" } as unknown as Session;
  const call = { event: "PreToolUse", tool: "Read", input: { file_path: "~/notes" } };
  expect(hostNamed("claude").permission(permissions, call, session)?.outcome).toBe("block");
});
