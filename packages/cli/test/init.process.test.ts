import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canarygate } from "../../../test/support/cli.ts";
import { createPlace, type Place } from "../../../test/support/place.ts";

function statuses(place: Place): string[] {
  const { hooks } = JSON.parse(canarygate(place, ["--format", "json"]).stdout);
  return hooks.map((hook: { status: string }) => hook.status);
}

test("the example has a live and a dead gate, and the report's fix revives the dead one", () => {
  const outer = createPlace();
  expect(canarygate(outer, ["init", "--dir", "my example/é"]).code).toBe(0);
  const place = { ...outer, cwd: join(outer.cwd, "my example/é") };
  expect(statuses(place)).toEqual(["alive", "dead"]);

  const script = "my example/é/.claude/hooks/no-recursive-delete.mjs";
  outer.write({ [script]: readFileSync(join(outer.cwd, script), "utf8").replace("exit(1)", "exit(2)") });
  expect(statuses(place)).toEqual(["alive", "alive"]);
});

test.each([
  ["a file", "echo mine > .claude/settings.json"],
  ["a dangling link", "ln -s nowhere .claude/settings.json"],
])("with %s in the way, it writes nothing", (_, script) => {
  const place = createPlace();
  place.sh(`mkdir .claude && ${script}`);
  expect(canarygate(place, ["init"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("would overwrite .claude/settings.json"),
  });
  expect(readdirSync(join(place.cwd, ".claude"))).toEqual(["settings.json"]);
});

test("a folder that can't be made is a plain error", () => {
  const result = canarygate(createPlace({ files: { taken: "" } }), ["init", "--dir", "taken"]);
  expect(result).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^canarygate: can't create the example: .*\n$/),
  });
});
