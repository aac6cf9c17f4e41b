import { join } from "node:path";
import { hostNamed } from "@canarygate/hosts";
import { audit } from "@canarygate/prober";
import { installedVersion, verify } from "@canarygate/prober/real-host";
import { expect, test } from "vitest";
import { createPlace, type Tree } from "../../../../test/support/place.ts";

const PROGRAM = "#!/bin/sh\nexit 1\n";
const TESTED = hostNamed("codex").testedVersion;

function installed(name: "claude" | "codex", program: string, more: Tree = {}) {
  const place = createPlace({ files: { [program]: PROGRAM, ...more } });
  place.sh(`mkdir -p bin && ln -s "$PWD/${program}" bin/${name}`);
  return installedVersion(name, { ...place, env: { PATH: join(place.cwd, "bin") } });
}

test.each([
  [TESTED, false],
  ["0.99.0", false],
  [`${TESTED}-alpha.1`, false],
  ["0.1000.0", true],
  ["10.0.0", true],
])("reads %s from the package that npm installed", (version, newerThanTested) => {
  const root = "lib/node_modules/@openai/codex";
  const manifests = { [`${root}/package.json`]: { name: "@openai/codex", version }, [`${root}/bin/package.json`]: "{" };
  expect(installed("codex", `${root}/bin/codex.js`, manifests)).toEqual({ version, newerThanTested });
});

test.each(["share/claude/versions/2.0.14", "Caskroom/claude-code/2.0.14/claude"])("reads the path %s", (program) => {
  expect(installed("claude", program)?.version).toBe("2.0.14");
});

test("takes neither Node's version nor another package's for the host's", () => {
  const manifest = { "package.json": { name: "shop", version: "9.9.9" } };
  expect(installed("claude", "nvm/versions/node/v20.19.0/bin/claude", manifest)).toBeUndefined();
});

test("on Windows, finds the package behind npm's batch file", () => {
  const root = "npm/node_modules/@google/gemini-cli";
  const manifest = { name: "@google/gemini-cli", version: "0.1.0", bin: { gemini: "bundle/gemini.js" } };
  const place = createPlace({ files: { [`${root}/package.json`]: manifest, [`${root}/bundle/gemini.js`]: "" } });
  const env = { Path: join(place.cwd, "npm") };
  expect(installedVersion("gemini", { ...place, env, platform: "win32" })?.version).toBe("0.1.0");
  expect(installedVersion("gemini", { ...place, env, platform: "linux" })).toBeUndefined();
});

const GATE = { type: "command", command: "if grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi" };
const SETTINGS = { ".claude/settings.json": { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [GATE] }] } } };

async function verifyWith(program: string, files: Tree = {}) {
  const place = createPlace({ files: { ...SETTINGS, ...files } });
  const options = { ...place, env: { ...place.env, CLAUDE_BIN: program } };
  return verify({ ...options, report: await audit(options) });
}

test("verify says how to name a host that it can't find", async () => {
  expect(await verifyWith("missing")).toMatchObject({
    isolation: { kind: "none" },
    hosts: [{ host: "claude", program: undefined, barriers: [] }],
    hooks: [
      { agreement: "unplayed", evidence: "Claude Code was not found: put `claude` on the PATH, or set CLAUDE_BIN" },
    ],
  });
});

test("verify asks a host for its version, and refuses to go on with one that doesn't start", async () => {
  const broken = `#!/bin/sh\n[ "$1" != --version ] || exec echo "7.1.2 (Claude Code)"\necho "error: unknown option" >&2; exit 1\n`;
  expect(await verifyWith("tools/claude", { "tools/claude": broken })).toMatchObject({
    hosts: [{ version: "7.1.2", refused: "the host ended before it asked the model: error: unknown option" }],
    hooks: [{ agreement: "unplayed", replays: [] }],
  });
});
