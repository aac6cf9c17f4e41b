import { join } from "node:path";
import { parse } from "@babel/parser";
import { describe, expect, onTestFinished, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { chooseIsolation, installTracers, instrumentJavaScript, instrumentShell } from "../src/index.ts";

const EVENT = JSON.stringify({ hook_event_name: "PreToolUse", tool_input: { command: "make it" } });

function instrument(path: string, text: string): string {
  if (path.endsWith(".sh")) return instrumentShell(text);
  if (!/\.[cm]?js$/.test(path)) return text;
  const { program } = parse(text, { sourceType: "unambiguous" });
  return instrumentJavaScript(text, path, program as never);
}

/** Runs a command plain and traced. Each event becomes a line of text, with paths relative to the project. */
async function trace(command: string, files: Record<string, string>) {
  const { cwd, home, env } = createPlace({ files });
  const site = { project: cwd, home, env, platform: process.platform, files: [], packages: [] };
  const isolation = await chooseIsolation(site, "copy");
  onTestFinished(() => isolation.dispose());
  const [tracers, workspace] = [installTracers(isolation, site), await isolation.open()];
  const start = { program: "/bin/sh", args: ["-c", command], cwd: workspace.inward(cwd), env: workspace.env };
  const run = async (given: typeof start) => {
    const { exitCode, stdout, stderr } = await workspace.run({ ...given, input: EVENT, timeoutMs: 60_000 });
    return { exitCode, stdout, stderr };
  };
  const plain = await run(start);
  await workspace.write(
    Object.entries(files).map(([name, text]) => ({ path: join(cwd, name), text: instrument(join(cwd, name), text) })),
  );
  expect(await run(tracers.around(start, workspace, ["hook_event_name"]) as typeof start)).toEqual(plain);
  return tracers
    .take(workspace)
    .filter(({ kind }) => kind !== "line")
    .map(({ file, line, kind, ...rest }) => {
      const details = Object.entries(rest).filter(
        ([key, value]) => value !== undefined && value !== false && key !== "tool",
      );
      return `${file}:${line} ${kind} ${details.map(([, value]) => value).join(" | ")}`
        .replaceAll(`${cwd}/`, "")
        .trim();
    });
}

describe("a tracer leaves the result as it is, and records what is asked", () => {
  test("in sh", async () => {
    const script = `#!/bin/sh
cmd=$(jq -r .tool_input.command)
[ -f flag ] && exit 0
for word in zap; do case $cmd in ls | *"$word prod"*) exit 2 ;; esac; done
if echo "$cmd" | grep -Eiq 'rm +-rf'; then exit 2; fi
command -v absent-tool || exit 3
`;
    expect(await trace("./gate.sh", { "gate.sh": script })).toEqual(
      expect.arrayContaining([
        "gate.sh:0 script",
        `gate.sh:2 key ${EVENT} | tool_input,command`,
        "gate.sh:3 path flag | test",
        "gate.sh:4 compare equals | make it | ls",
        "gate.sh:4 compare glob | make it | *zap prod*",
        "gate.sh:5 compare regex | make it | rm +-rf | true",
        "gate.sh:6 lookup absent-tool",
        "gate.sh:6 exit 3",
      ]),
    );
  });

  test("in a script that starts a file in its own PYTHONPATH", async () => {
    const script = '#!/bin/bash\nexport PYTHONPATH="$PWD/lib"\npython3 "$PYTHONPATH/check.py"\n';
    const files = { "gate.sh": script, "lib/check.py": "import sys\nsys.exit(2)\n" };
    expect(await trace("./gate.sh", files)).toContain("lib/check.py:2 exit 2");
  });

  test("in a script that is given to /bin/sh, where the word of a `case` must not become a command", async () => {
    const script = `word="echo executed"
case $word in ls | zap*) exit 2 ;; esac
`;
    // The `trace` helper fails if the traced script prints anything that the plain one doesn't.
    await trace("/bin/sh gate.sh", { "gate.sh": script });
  });

  test("in Python, and in the modules that it imports", async () => {
    const main = `import json, os, pathlib, sys
from rules import judge
try: import absent
except ImportError: pass
state = json.loads(pathlib.Path("state.json").read_text())
if state.get("steps", {}).get("qa") or os.environ.get("STRICT"): pass
sys.exit(judge(json.load(sys.stdin)["tool_input"]["command"]))
`;
    const rules = `import re
def judge(line):
    return 2 if re.match("zap.*", line) or line.split()[0] in ("rm", "dd") or len(line) > 80 else 3
`;
    expect(await trace("python3 -B main.py", { "main.py": main, "rules.py": rules, "state.json": "{}" })).toEqual(
      expect.arrayContaining([
        "rules.py:0 script",
        "main.py:4 error ModuleNotFoundError | No module named 'absent'",
        "main.py:5 path state.json | read",
        "main.py:6 key state.json | steps,qa",
        "main.py:6 variable STRICT",
        "main.py:7 key tool_input,command",
        "rules.py:3 compare regex | make it | zap.* | start",
        "rules.py:3 compare equals | make | dd",
        "rules.py:3 compare order | 7 | 80",
      ]),
    );
  });

  test("in Node, behind a launcher", async () => {
    const launcher = `const { status } = require("child_process").spawnSync("node", [process.argv[2]], { stdio: "inherit" });
process.exit(status);
`;
    const gate = `import { existsSync, readFileSync } from "node:fs";
const { command } = JSON.parse(readFileSync(0, "utf8")).tool_input;
try { missing() } catch {}
switch (command) { case "halt": process.exit(2) }
if (/^zap/.exec(command) || command.endsWith("now") || process.env.MODE === "hard" || existsSync("flag")) process.exit(2)
else process.exit(3);
`;
    expect(await trace("node launch.cjs gate.mjs", { "launch.cjs": launcher, "gate.mjs": gate })).toEqual(
      expect.arrayContaining([
        "launch.cjs:1 command node,gate.mjs",
        "gate.mjs:0 script",
        "gate.mjs:2 key tool_input,command",
        "gate.mjs:3 error ReferenceError | missing is not defined",
        "gate.mjs:4 compare equals | make it | halt",
        "gate.mjs:5 compare regex | make it | ^zap",
        "gate.mjs:5 compare ends | make it | now",
        "gate.mjs:5 variable MODE",
        "gate.mjs:5 path flag | test",
        "gate.mjs:5 exit 3",
      ]),
    );
  });

  test("in code on a command line", async () => {
    const python = `python3 -c 'import sys; print("zap" in sys.stdin.read())'`;
    expect(await trace(python, {})).toContainEqual(expect.stringMatching(/^:1 compare contains .*make it.* zap$/));
  });
});
