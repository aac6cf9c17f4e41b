import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hostNamed } from "@canarygate/hosts";
import { audit, updateBaseline } from "@canarygate/prober";
import { formatReport, needsAttention } from "@canarygate/report";
import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { createPlace, type Tree } from "../support/place.ts";

const RULES = { ".claude/settings.json": { permissions: { deny: ["Read(*.pem)"] } } };

function placeWith(version: string, files: Tree = RULES) {
  const program = `.local/share/claude/versions/${version}`;
  const place = createPlace({ files, home: { [program]: '#!/bin/sh\ntouch "$0.started"' } });
  return { ...place, env: { ...place.env, CLAUDE_BIN: join(place.home, program) } };
}

test.each([scan, audit])("a newer host is a note that fails nothing, and is not started (%#)", async (examine) => {
  const place = placeWith("99.0.0");
  const report = await examine(place);
  expect(report.findings).toMatchObject([{ code: "host-newer-than-tested", note: true }]);
  for (const format of ["text", "markdown"] as const) {
    const text = formatReport(report, format, { width: 300 });
    expect(text).toMatch(/note: Claude Code 99\.0\.0 is installed.*canarygate verify/);
    expect(text).not.toMatch(/accepted/);
  }
  expect(needsAttention(report, { strict: true })).toBe(false);
  expect(JSON.parse(formatReport(report, "sarif", { strict: true })).runs[0].results).toEqual([]);
  expect(existsSync(`${place.env.CLAUDE_BIN}.started`)).toBe(false);
});

test("the tested release gets no note, and nor does a host that the project doesn't use", () => {
  expect(scan(placeWith(hostNamed("claude").testedVersion)).findings).toEqual([]);
  expect(scan(placeWith("99.0.0", {})).findings).toEqual([]);
});

test("the baseline doesn't record the note", async () => {
  const place = placeWith("99.0.0");
  await updateBaseline(place);
  expect(JSON.parse(readFileSync(join(place.cwd, ".canarygate-baseline.json"), "utf8")).accepted).toEqual([]);
});
