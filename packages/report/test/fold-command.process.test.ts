import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { foldCommand } from "../src/text/fold-command.ts";

test("a folded command means the same to the shell", () => {
  const words = fc.constantFrom(
    ...["plain", "a\\ b", "'a b'", "'it'\\''s'", `'{"a":"\\\\n"}'`, '"$HOME/a b"', '"a \\" b"', "$HOME", "${HOME}"],
    ...["::", "'::'", '"::"', "'    '", "'#'", "'日本語'", "$?", "2>&1", "&& echo", "; echo", "$(echo a)", "# a"],
  );
  const sh = (script: string) => execFileSync("/bin/sh", ["-c", script], { encoding: "utf8", env: { HOME: "/h" } });
  fc.assert(
    fc.property(fc.array(words, { minLength: 4, maxLength: 14 }), fc.integer({ min: 12, max: 40 }), (list, width) => {
      const command = `printf '<%s>' ${list.join(" ")}`;
      expect(sh(foldCommand(command, 2, width).join("\n"))).toBe(sh(command));
    }),
    { seed: 20_260_101, numRuns: 100 },
  );
});
