import { join } from "node:path";
import type { Finding } from "@canarygate/findings";
import { audit } from "@canarygate/prober";
import { applyFixes, planFixes } from "@canarygate/prober/fix";
import { catalogue, inspect, type ScanOptions, scan } from "@canarygate/scanner";
import { describe, expect, test } from "vitest";
import { layOut } from "../../packages/scanner/test/support/hook.ts";
import { writeTree } from "../support/place.ts";
import { ROOT } from "../support/workspace.ts";
import { type Example, GATE, type Project } from "./example.ts";
import { groups } from "./groups.ts";
import { page } from "./page.ts";

function optionsFor(project: Project, { needsTrust }: Example): ScanOptions {
  const place = layOut({ sh: GATE, ...project });
  for (const [name, text] of Object.entries(project.home ?? {}))
    writeTree(place.home, { [name]: text.replaceAll("/project", place.cwd).replaceAll("~", place.home) });
  if (project.prepare) place.sh(project.prepare);
  const env = { ...place.env, CLAUDE_BIN: join(place.home, "claude-bin") };
  return { ...place, env, assumeTrusted: !needsTrust };
}

function findingsOf(report: { findings: Finding[]; hooks: Array<{ findings: Finding[] }> }): Finding[] {
  return [report, ...report.hooks].flatMap(({ findings }) => findings);
}

/** A plan takes several audits, so it is made only where reading has offered a repair. */
async function fix(options: ScanOptions): Promise<boolean> {
  const { faults, hooks } = inspect(options);
  if (![...faults, ...hooks.flatMap((hook) => hook.faults)].some(({ repair }) => repair)) return false;
  const plan = await planFixes(options);
  applyFixes(plan);
  return plan.files.length > 0;
}

describe.each(groups)("$title", ({ examples, needsRun }) => {
  const examine = needsRun ? audit : scan;

  test.each(examples)("%s", async (code, example) => {
    const failing = optionsFor(example.failing, example);
    const codes = async () => findingsOf(await examine(failing)).map((finding) => finding.code);
    expect(await codes()).toContain(code);

    const fixed = await examine(optionsFor({ ...example.failing, ...example.fixed }, example));
    const left = findingsOf(fixed).filter((finding) => finding.code === code || finding.severity === "error");
    expect([fixed.hooks.length > 0, left]).toEqual([true, []]);
    if (needsRun) expect(fixed.hooks.map(({ status }) => status)).toEqual(["alive"]);

    const repaired = (await fix(failing)) && !(await codes()).includes(code);
    expect(repaired, "whether fix repairs it").toBe(example.repaired ?? false);
  });
});

test("every code has an example", () => {
  const shown = groups.flatMap(({ examples }) => examples.map(([code]) => code));
  expect(shown.sort()).toEqual(Object.keys(catalogue).sort());
});

test("docs/findings.md is up to date", async () => {
  await expect(page(groups)).toMatchFileSnapshot(join(ROOT, "docs/findings.md"));
});
