import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { runs } from "../../../test/support/runs.ts";
import { soup } from "../../../test/support/soup.ts";
import { inspect } from "../src/index.ts";
import { layOut } from "./support/hook.ts";

const PIECES =
  `. .a .[] ."a" .tool_input ? // | , ; : + == != ( ) [ ] { } "a" "\\( )" $a 1 @sh # as if then elif else end
  select test startswith not empty try catch halt_error def reduce`.split(/\s+/);

test("any jq filter is followed to its end, and the refusal after it is still found", () => {
  const place = layOut({ sh: "" });
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 20, size: "max" }), (pieces) => {
    const text = `#!/bin/bash\nif jq -e '${pieces.join(" ")}' >/dev/null; then echo Blocked >&2; exit 2; fi\n`;
    const [hook] = inspect({ ...place, pending: { [join(place.cwd, "gate.sh")]: { text } } }).hooks;
    expect(hook?.reading.refusals.map(({ kind }) => kind)).toContain("exit-2");
  });
  fc.assert(property, { seed: 1, numRuns: runs(400) });
});

test("any script can be inspected", () => {
  const hooks = ["bash s", "python3 s", "node s", "jq -f s", "ruby s", "grep -f s"].map((command) => ({
    type: "command",
    command,
  }));
  const place = createPlace({ files: { ".claude/settings.json": { hooks: { PreToolUse: [{ hooks }] } } } });
  const property = fc.property(
    soup,
    (text) => inspect({ ...place, pending: { [`${place.cwd}/s`]: { text } } }).hooks.length === hooks.length,
  );
  fc.assert(property, { seed: 1, numRuns: runs(150) });
});
