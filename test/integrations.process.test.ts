import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { canarygate, execute } from "./support/cli.ts";
import { createPlace, type Place } from "./support/place.ts";
import { ROOT, readRootFile } from "./support/workspace.ts";

interface Step {
  run: string;
  env?: Record<string, string>;
}

const action: { inputs: Record<string, { default: string }>; runs: { steps: Step[] } } = parse(
  readRootFile("action.yml"),
);

function examplePlace(): Place {
  const place = createPlace({ git: true });
  canarygate(place, ["init", "--dir", "app"]);
  return { ...place, cwd: join(place.cwd, "app") };
}

/** Plays the Action's steps as a runner does, and returns the result of the last that ran. */
function playAction(place: Place, inputs: Record<string, string> = {}, launcher: string[] = []) {
  const fill = (text: string) =>
    text.replace(/\$\{\{ inputs\.(\S+) \}\}/g, (_, name) => inputs[name] ?? action.inputs[name]?.default ?? "");
  const runner = {
    GITHUB_ACTION_PATH: ROOT,
    GITHUB_WORKSPACE: join(place.cwd, ".."),
    GITHUB_STEP_SUMMARY: join(place.home, "summary"),
  };
  const results = action.runs.steps.map(({ run, env = {} }) => {
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)]));
    return execute(place, [...launcher, "bash", "-eo", "pipefail", "-c", fill(run)], { env: { ...runner, ...own } });
  });
  return results.find(({ code }) => code !== 0) ?? results.at(-1);
}

describe("the Action", () => {
  test("scans by default, annotates from the repository's root, and writes the summary and SARIF", () => {
    const place = examplePlace();
    const result = playAction(place, { "sarif-file": "out/a b.sarif" });
    expect(result?.code).toBe(1);
    expect(result?.stdout).toMatch(/^::error file=app\/\.claude\/hooks\/no-recursive-delete\.mjs,line=9,/m);
    expect(readFileSync(join(place.home, "summary"), "utf8")).toMatch(/^## canarygate scan report/);
    expect(JSON.parse(readFileSync(join(place.cwd, "out/a b.sarif"), "utf8")).version).toBe("2.1.0");
  });

  test("runs the hooks when asked to", () => {
    expect(playAction(examplePlace(), { command: "run" })?.stdout).toMatch(/^PreToolUse\[Bash\]#0 +OK/m);
  });

  test("runs them in a sandbox on a runner without namespaces, as Ubuntu 24.04 is", ({ skip }) => {
    const place = examplePlace();
    const launcher = ["bwrap", "--dev-bind", "/", "/", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"];
    const hasLandlock = execute(place, ["perl", "-e", "exit(syscall(444, 0, 0, 1) < 3)"]).code === 0;
    if (!hasLandlock || execute(place, ["sh", "-c", '"$@"', "sh", ...launcher, "true"]).code !== 0) skip();
    const result = playAction(place, { command: "run" }, launcher);
    expect(result?.stdout).toMatch(/^isolation: sandbox \(Landlock.*^PreToolUse\[Bash\]#0 +OK/ms);
  });

  test("finds a weakened test in the last commit", () => {
    const place = createPlace({ git: true, files: { "a.test.js": 'it("adds", () => expect(1).toBe(2));\n' } });
    place.sh("git rm -q a.test.js; git commit -qm gone");
    const result = playAction(place, { command: "diff" });
    expect(result).toMatchObject({ code: 1, stdout: expect.stringMatching(/^::error file=.*a\.test\.js/m) });
  });

  test.each(Object.keys(action.inputs))("takes the input %s as text", (name) => {
    const place = examplePlace();
    const result = playAction(place, { [name]: `$(touch made) "; touch made; '\`touch made\`\n::warning::x` });
    expect(existsSync(join(place.cwd, "made"))).toBe(false);
    expect(`${result?.stdout}\n${result?.stderr}`).not.toMatch(/^::warning::x/m);
  });

  test.each([{ command: "init" }, { strict: "yes" }])("refuses %o", (inputs) => {
    expect(playAction(examplePlace(), inputs)).toMatchObject({ code: 2, stdout: expect.stringContaining("must be") });
  });
});

const preCommitHooks: Array<{ id: string; entry: string }> = parse(readRootFile(".pre-commit-hooks.yaml"));

test.each(preCommitHooks.filter(({ entry }) => !entry.includes("guard")))(
  "the pre-commit hook $id fails on a dead gate",
  ({ entry }) => {
    const [program, ...args] = entry.split(" ");
    expect(program).toBe("canarygate");
    expect(canarygate(examplePlace(), args)).toMatchObject({ code: 1, stdout: expect.stringContaining("DEAD") });
  },
);
