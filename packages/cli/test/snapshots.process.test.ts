import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canarygate } from "../../../test/support/cli.ts";
import { createPlace } from "../../../test/support/place.ts";
import { ROOT } from "../../../test/support/workspace.ts";
import manifest from "../package.json" with { type: "json" };

// A copy is the isolation that every machine has.
const FIXED = ["--isolation", "copy", "--marker", "CANARYGATE-5D01C7AE"];

const quoted = (arg: string) => (/^[\w-]+$/.test(arg) ? arg : `'${arg}'`);

test.each([
  ["scan", ["scan"]],
  ["run", ["run"]],
  ["probe", ["probe", "--hook", "PreToolUse[Bash]#0"]],
  ["explain", ["explain", "rm -rf build"]],
  ...["json", "sarif", "junit", "github", "markdown"].map((format): [string, string[]] => [
    format,
    ["scan", "--format", format],
  ]),
])("the %s report on the example project", async (name, args) => {
  const place = createPlace();
  cpSync(join(ROOT, "examples/demo"), place.cwd, { recursive: true });
  // So wide that no line breaks at a place that depends on the length of a path.
  const { code, stdout, stderr } = canarygate(place, [...args, ...FIXED], { env: { COLUMNS: "2000" } });
  const output = (stdout + stderr)
    .replaceAll(join(place.cwd, ".."), "/tmp")
    .replaceAll(`"version": "${manifest.version}"`, '"version": "VERSION"')
    .replace(/^(isolation: copy) .*/m, "$1")
    .replace(/\(\/bin\/sh: [^)]*\)/g, "(the shell's own words)")
    .replace(/\d+\.\d+s\b/g, "0.00s");
  await expect(`$ canarygate ${args.map(quoted).join(" ")}\n\n${output}\nexit code ${code}\n`).toMatchFileSnapshot(
    `snapshots/${name}.txt`,
  );
});
