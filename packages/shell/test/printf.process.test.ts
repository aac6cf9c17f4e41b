import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { printf } from "../src/commands/printf.ts";
import { exactly } from "../src/syntax/expand.ts";

it.skipIf(process.platform === "win32")("prints what bash does, wherever it claims to be exact", () => {
  const piece = fc.constantFrom("a", " ", "7", "%s", "%b", "%d", "%%", "%5s", "\\n", "\\t", "\\\\", "\\x41", "\\101");
  const text = fc.string({ unit: piece, maxLength: 4 });
  const property = fc.property(text, fc.array(text, { maxLength: 3 }), (format, values) => {
    const ours = printf(exactly(format), values.map(exactly));
    fc.pre(ours.exact);
    const script = ["-c", 'printf "$@"', "bash", format, ...values];
    expect(ours.text).toBe(execFileSync("bash", script, { encoding: "utf8" }));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
