import { expect, test } from "vitest";
import { canarygate, execute } from "./support/cli.ts";
import { createPlace } from "./support/place.ts";
import { ROOT, readRootFile } from "./support/workspace.ts";

test("the lockfile names no registry, so it installs from any", () => {
  const lines = readRootFile("pnpm-lock.yaml").split("\n");
  // A deprecation notice is its author's prose, and may hold a link.
  expect(lines.filter((line) => /tarball:|https?:\/\//.test(line) && !/^\s*deprecated:/.test(line))).toEqual([]);
});

test("the demo shows live and dead gates, and none of the user's own hooks", () => {
  const own = { hooks: { Stop: [{ hooks: [{ type: "command", command: "true" }] }] } };
  const place = createPlace({ home: { ".claude/settings.json": own } });
  expect(canarygate(place, ["scan"]).stdout).toContain("Stop[]#0");

  const { code, stdout, stderr } = execute(place, [process.execPath, `${ROOT}/scripts/demo.mjs`, "--format", "json"]);
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).hooks.map(({ id, status }: Record<string, string>) => `${id} ${status}`)).toEqual([
    "PreToolUse[Bash]#0 alive",
    "PreToolUse[Bash]#1 dead",
    "PreToolUse[Edit|Write]#0 alive",
    "PreToolUse[read]#0 dead",
    "PostToolUse[Bash]#0 observer",
  ]);
});
