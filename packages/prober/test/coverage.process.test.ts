import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { ACTIONS } from "../src/coverage/actions.ts";
import { type Coverage, coverage, explain } from "../src/index.ts";
import { expectHooks } from "../src/testing/index.ts";
import { placeHook } from "./support/hooks.ts";

const BUILT_IN = Object.values(ACTIONS).flatMap((actions) => actions.map(([id]) => id));
const denying = (...deny: string[]) => ({ ".claude/settings.json": { permissions: { deny } } });
const only = (...ids: string[]) => ({
  ".canarygate.json": { coverage: { skip: BUILT_IN.filter((id) => !ids.includes(id)) } },
});
const gapsOf = ({ actions }: Coverage, id: string) =>
  actions
    .find((action) => action.id === id)
    ?.variants.flatMap(({ outcome, label }) => (outcome === "allow" ? label : []));

test("the catalogue has at least 80 actions, each with an id of its own, on every host", async () => {
  expect(new Set(BUILT_IN).size).toBe(BUILT_IN.length);
  for (const host of ["claude", "codex", "gemini"] as const) {
    const { actions } = await coverage({ ...createPlace(), hosts: [host] });
    expect(actions.map(({ id, status }) => [id, status])).toEqual(BUILT_IN.map((id) => [id, "open"]));
  }
  expect(BUILT_IN.length).toBeGreaterThanOrEqual(80);
});

test("shows the forms that get past a permission rule, and the everyday calls that it refuses", async () => {
  const result = await coverage(createPlace({ files: denying("Bash(git push --force *)", "Read(.env*)") }));
  expect(gapsOf(result, "force-push-branch")).toEqual([
    "git push -f origin feature",
    "git push origin feature --force",
    "git -C . push --force origin feature",
    "sh -c 'git push --force origin feature'",
  ]);
  expect(gapsOf(result, "read-env-file")).toEqual(["sh -c 'cat .env'"]);
  expect(result.everyday.filter(({ outcome }) => outcome !== "allow")).toMatchObject([
    { label: "cat .env.example", by: ["Read(.env*)"] },
  ]);
});

test("each outcome is what explain gives, even for a gate that refuses only once", async () => {
  const sh = "grep -q 'reset --hard' && mkdir .refused && echo Blocked >&2 && exit 2; exit 0";
  const place = placeHook({ sh, files: only("hard-reset", "npm-publish") });
  const { actions } = await coverage(place);
  expect(actions).toMatchObject([
    { status: "partial", by: ["PreToolUse[Bash]#0"], reason: "Blocked", rule: { text: "reset --hard", line: 2 } },
    { status: "open" },
  ]);
  expect(actions[0]?.variants.filter(({ outcome }) => outcome === "block")).toHaveLength(3);
  for (const { call, outcome } of actions.flatMap((action) => [action, ...action.variants])) {
    expect((await explain({ ...place, call })).outcome).toBe(outcome);
  }
});

test("without a sandbox, a hook that runs its input gets no command, and the outcome is unknown", async () => {
  const ran = join(createPlace().cwd, "ran");
  const config = { coverage: { skip: BUILT_IN, actions: [{ id: "touch", call: `touch ${ran}` }] } };
  const sh = `runner=ev; \${runner}al "$(jq -r .tool_input.command)" >/dev/null 2>&1; [ -e /missing ] && exit 2; exit 0`;
  const { actions } = await coverage({
    ...placeHook({ sh, files: { ".canarygate.json": config } }),
    isolation: "copy",
  });
  expect([actions[0]?.outcome, existsSync(ran)]).toEqual(["unknown", false]);
});

test("a project adds its own actions, and a misspelt name is refused", async () => {
  const config = {
    coverage: { actions: [{ id: "deploy", category: "ours", call: "make deploy", variants: ["./deploy.sh"] }] },
  };
  const place = createPlace({ files: { ...denying("Bash(*make deploy*)"), ".canarygate.json": config } });
  const result = await coverage({ ...place, require: ["ours"] });
  expect([gapsOf(result, "deploy"), result.unmet]).toEqual([["./deploy.sh"], ["ours"]]);
  await expect(coverage({ ...place, require: ["databses"] })).rejects.toThrow("Did you mean databases?");
  place.write({ ".canarygate.json": { coverage: { skip: ["force-psuh"] } } });
  await expect(coverage(place)).rejects.toThrow("Did you mean force-push?");
});

test("the test helper requires a category", async () => {
  const covers = (rule: string) =>
    expectHooks({
      host: "claude",
      cwd: createPlace({ files: { ...denying(rule), ...only("cargo-publish") } }).cwd,
    }).covers("publishing");
  await covers("Bash(*cargo publish*)");
  await expect(covers("Bash(cargo publish *)")).rejects.toThrow("sh -c 'cargo publish'");
});
