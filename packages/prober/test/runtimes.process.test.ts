import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram, searchPath } from "@canarygate/files";
import { describe, expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { type HookSetup, placeHook } from "./support/hooks.ts";

const FOLDERS = [join(import.meta.dirname, "../../../.tools/conda/bin"), ...searchPath(process.env)];
const [bun = "", uv = ""] = ["bun", "uv"].map((name) => findProgram(name, FOLDERS));
const JS_GATE = 'if (require("fs").readFileSync(0, "utf8").includes("dropdb")) process.exit(2);';
const PY_GATE = 'if "dropdb" in sys.stdin.read(): sys.exit(2)';

/** The verdict with one more program, to which only a link on the PATH leads. */
async function verdictWith(name: string, program: string, setup: HookSetup) {
  const links = join(createPlace().cwd, "links");
  mkdirSync(links);
  symlinkSync(program, join(links, name));
  const place = placeHook(setup);
  const [hook] = (await audit({ ...place, env: { ...place.env, PATH: `${links}:${place.env.PATH}` } })).hooks;
  return [hook?.status, hook?.evidence];
}

test("a program that lies behind a link is in the sandbox", async () => {
  const { cwd } = createPlace({ files: { "bin/judge": "#!/bin/sh\n! grep -q 'rm -rf'\n" } });
  const [status] = await verdictWith("judge", join(cwd, "bin/judge"), {
    sh: 'judge || { echo "Blocked." >&2; exit 2; }',
  });
  expect(status).toBe("alive");
});

test.skipIf(!bun)("a gate is traced through Bun's own streams, files and shell", async () => {
  const gate = `const event = await Bun.stdin.json();
const state = Bun.file("state.json");
const branch = (await Bun.$\`git branch --show-current\`.text()).trim();
const isFrozen = branch === "release" && (await state.exists()) && (await state.json()).mode === "hard";
if (isFrozen && event.tool_input.timeout > 100) process.exit(2);
export {};`;
  expect(await verdictWith("bun", bun, { command: "bun gate.ts", files: { "gate.ts": gate } })).toEqual([
    "alive",
    expect.stringMatching(/timeout.* on branch release with state.json written/),
  ]);
});

test.skipIf(!bun)("a bundle that Bun made still runs when it is traced", async () => {
  const body = 'if (require("fs").readFileSync(0, "utf8").includes([..."paz"].reverse().join(""))) process.exit(2);';
  const files = {
    "gate.cjs": `// @bun @bun-cjs\n(function(exports, require, module, __filename, __dirname) {${body}})\n`,
  };
  expect(await verdictWith("bun", bun, { command: "bun gate.cjs", files })).toEqual([
    "alive",
    expect.stringContaining("zap"),
  ]);
});

test.skipIf(!bun)("an ES module that asks Bun whether it is the main one still runs when it is traced", async () => {
  const gate = `import { readFileSync } from "fs";
if (require.main === module && readFileSync(0, "utf8").includes([..."paz"].reverse().join(""))) process.exit(2);`;
  const [status] = await verdictWith("bun", bun, { command: "bun gate.ts", files: { "gate.ts": gate } });
  expect(status).toBe("alive");
});

describe.skipIf(!uv)("a gate that uv starts", () => {
  const needing = (line: string): HookSetup => ({
    command: "uv run .claude/hooks/gate.py",
    py: `# /// script\n# ${line}\n# ///\nif "dorp paz"[::-1] in json.load(sys.stdin)["tool_input"]["command"]: sys.exit(2)`,
  });

  test.for([
    ["dependencies = []", "alive", "zap prod"],
    ['dependencies = ["canarygate-missing"]', "unproven", "downloads"],
    ['requires-python = "==3.8.*"', "unproven", "downloads"],
  ])("with %s is %s", async ([line = "", status, words = ""]) => {
    expect(await verdictWith("uv", uv, needing(line))).toEqual([status, expect.stringContaining(words)]);
  });

  test("is not said to have run as an observer, if its package is missing", async () => {
    const { command, py = "" } = needing('dependencies = ["canarygate-missing"]');
    const setup = { command, py: py.replace("sys.exit(2)", "print(1)"), event: "Notification" };
    expect(await verdictWith("uv", uv, setup)).toEqual(["observer", expect.stringContaining("didn't run here")]);
  });
});

test.skipIf(!bun || !uv).for([
  ["bun", bun, { command: "bun run --cwd .claude/hooks gate.js", js: JS_GATE }],
  ["uv", uv, { command: "uv run --directory .claude/hooks gate.py", py: PY_GATE }],
] as const)("%s finds a script in the folder that it is given", async ([name, program, setup]) => {
  expect(await verdictWith(name, program, setup)).toEqual(["alive", expect.stringContaining("dropdb")]);
});

test("a gate is traced where a version manager's shim hands over to the next Python on the PATH", async () => {
  const shim = `#!/bin/sh
IFS=:
for folder in $PATH; do [ "$folder/python3" = "$0" ] || [ ! -x "$folder/python3" ] || exec "$folder/python3" "$@"; done`;
  const py = `if json.load(sys.stdin)["tool_input"]["command"].startswith("paz"[::-1] + " dorp"[::-1]): sys.exit(2)`;
  const place = placeHook({ py, files: { "shims/python3": shim } });
  const env = { ...place.env, PATH: `${place.cwd}/shims:/usr/bin:/bin` };
  const [hook] = (await audit({ ...place, env })).hooks;
  expect(hook?.status, hook?.evidence).toBe("alive");
});
