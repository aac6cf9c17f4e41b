import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { codesOf, layOut } from "./support/hook.ts";

const after = (sh: string, matcher = "Write") => ({ event: "PostToolUse", matcher, sh });
const lint = (file: string, pattern = "*.ts") =>
  after(`file=${file}\n[[ $file == ${pattern} ]] || exit 0\nnpm run lint >&2 || exit 2`);
const PATH = "$(jq -r .tool_input.file_path)";
const searchOutput = (field: string) =>
  after(`if jq -r .${field}.stdout | grep -q AKIA; then echo "That is a key." >&2; exit 2; fi`, "Bash");
const answer = (decision: string) =>
  after(`if [[ ${PATH} == *.sql ]]; then echo '{"decision": "${decision}", "reason": "Format it."}'; fi`);

test.each([
  ["field-never-sent?", searchOutput("tool_result"), searchOutput("tool_response")],
  ["argument-never-passed?", lint("$1"), lint(PATH)],
  ["pattern-needs-relative-path?", lint(PATH, "src/*.ts"), lint(PATH, "*/src/*.ts")],
  ["reply-rejected?", answer("deny"), answer("block")],
])("a hook that can never object after a call stays an observer, and gets %s", (code, broken, healthy) => {
  expect(codesOf(broken)).toEqual([code]);
  expect(scan(layOut(broken)).hooks[0]?.status).toBe("observer");
  expect(codesOf(healthy)).toEqual([]);
});

test.each([
  ["npm run typecheck", "unproven"],
  ["pnpm tsc --noEmit", "unproven"],
  ["npm test", "observer"],
])("at a stop, `%s` is %s, since only tsc fails with exit 2", (command, status) => {
  const files = { "package.json": JSON.stringify({ scripts: { test: "vitest run", typecheck: "tsc --noEmit" } }) };
  const tools = { "bin/pnpm": "#!/bin/sh\n" };
  const place = layOut({ event: "Stop", matcher: "", command, files: { ...files, ...tools } });
  const env = { ...place.env, PATH: `${place.cwd}/bin:${place.env.PATH}` };
  expect(scan({ ...place, env }).hooks[0]?.status).toBe(status);
});
