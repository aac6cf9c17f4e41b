import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { audit } from "../src/index.ts";
import { codesOf, settingsOf } from "./support/hooks.ts";

async function probePatchGate(patch: string, test: string) {
  const files = {
    ".codex/hooks.json": settingsOf("PreToolUse", "apply_patch", { command: "python3 gate.py" }),
    "gate.py": `import json, re, sys
given = json.load(sys.stdin)["tool_input"]
patch = ${patch}
if ${test}:
    print("Leave that file alone.", file=sys.stderr)
    sys.exit(2)
`,
  };
  const [hook] = (await audit({ ...createPlace({ git: true, files }), assumeTrusted: true })).hooks;
  return hook && [hook.status, ...codesOf(hook, "error")];
}

const touching = (action: string) =>
  `any(path.startswith("vendor/") for path in re.findall(r"^[*]+ ${action} File: (.+)", patch, re.M))`;

test.for(["Add", "Update", "Delete"])("a gate on the %s lines of a patch is alive", async (action) => {
  expect(await probePatchGate('given["command"]', touching(action))).toEqual(["alive"]);
});

test.for([
  ["looks for the patch under another key", 'given.get("patch", "")', touching("Add")],
  ["takes the patch for a path", 'given.get("file_path") or given["command"]', 'patch.endswith(".pem")'],
])("a gate that %s is dead", async ([, patch = "", test = ""]) => {
  expect(await probePatchGate(patch, test)).toEqual(["dead", "field-never-sent"]);
});
