import { join } from "node:path";
import { expect, test } from "vitest";
import { inspect, type Reading, rescan } from "../src/index.ts";
import { layOut, SH_GATE } from "./support/hook.ts";

const LAUNCHER = 'for (const name of require("fs").readdirSync("steps")) require(`./steps/${name}`).run();';
const LIBRARY = "exports.deny = (why) => { console.error(why); process.exit(2); };\nexports.log = () => {};";

function readWith(files: Record<string, string>): Reading {
  const place = layOut({ js: LAUNCHER, files });
  const inspection = inspect(place);
  const ran = Object.keys(files).map((file) => join(place.cwd, file));
  return inspection.hooks.map((scanned) => rescan(inspection, scanned, ran, place).reading)[0] as Reading;
}

test.each([
  ["a script", "steps/db.sh", SH_GATE, "exit-2"],
  [
    "a returned status",
    "steps/db.js",
    'exports.run = (e) => (e.tool_input.command.includes("drop db") ? { exitCode: 2 } : { exitCode: 0 });',
    "exit-2",
  ],
  [
    "a returned reply",
    "steps/db.mjs",
    'export default (e) => { if (/drop db/.test(e.tool_input.command)) return { decision: "block" }; };',
    "json",
  ],
  [
    "a returned code",
    "steps/db.py",
    'def main(event):\n    if "drop db" in event["tool_input"]["command"]: return 2\n',
    "exit-2",
  ],
])("%s behind a launcher gives its refusal and its patterns", (_, file, text, kind) => {
  const { refusals, literals, modelled } = readWith({ [file]: text });
  expect(refusals[0]?.kind).toBe(kind);
  expect(literals.filter(({ use }) => use === "test")).toMatchObject([{ text: expect.stringContaining("drop db") }]);
  expect(modelled).toBe(false);
});

test.each([
  [{ "steps/tip.js": 'exports.run = () => require("../lib.js").log();', "lib.js": LIBRARY }],
  [{ "lib.js": LIBRARY }],
])("a library's helper that nothing calls is no refusal (%#)", (files) => {
  expect(readWith(files).refusals).toEqual([]);
});
