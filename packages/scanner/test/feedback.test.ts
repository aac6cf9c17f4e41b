import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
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
  ["npm run check", "observer"],
])("at a stop, `%s` is %s, since only tsc fails with exit 2", (command, status) => {
  const files = {
    "package.json": JSON.stringify({
      scripts: { test: "vitest run", typecheck: "tsc --noEmit", check: "tsc | tee log" },
    }),
  };
  const tools = { "bin/pnpm": "#!/bin/sh\n" };
  const place = layOut({ event: "Stop", matcher: "", command, files: { ...files, ...tools } });
  const env = { ...place.env, PATH: `${place.cwd}/bin:${place.env.PATH}` };
  expect(scan({ ...place, env }).hooks[0]?.status).toBe(status);
});

test("a script that refuses one tool in time, and is told that it runs after another, gives feedback there", () => {
  const js = `const { tool_input } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const reply = {};
if (process.argv[2].startsWith("Pre")) reply.hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision: "deny" };
else reply.decision = "block";
if (JSON.stringify(tool_input).includes("zap")) console.log(JSON.stringify(reply));`;
  const on = (event: string, matcher: string) => [
    { matcher, hooks: [{ type: "command", command: `node gate.js ${event}` }] },
  ];
  const hooks = { PreToolUse: on("PreToolUse", "Bash"), PostToolUse: on("PostToolUse", "Write") };
  const place = createPlace({ files: { "gate.js": js, ".claude/settings.json": { hooks } } });
  expect(scan(place).hooks.map(({ status }) => status)).toEqual(["unproven", "observer"]);
});

test("a costly helper that ends the hook is read again for the call that gives it exit 2", () => {
  const work = Array.from({ length: 2000 }, (_, index) => `total += ${index};`).join("\n");
  const js = `function end(code) { let total = 0;\n${work}\nprocess.exit(code); }
const { tool_input } = JSON.parse(require("fs").readFileSync(0, "utf8"));
if (!tool_input) end(0);
if (tool_input.command.includes("zap")) end(2);`;
  expect(scan(layOut({ js, handler: { async: true } })).hooks[0]?.findings.map(({ code }) => code)).toContain(
    "refusal-in-background",
  );
});

function onBothEvents(sh: string) {
  const on = (matcher: string) => [{ matcher, hooks: [{ type: "command", command: '"$CLAUDE_PROJECT_DIR"/gate.sh' }] }];
  const hooks = { PreToolUse: on("Bash"), PostToolUse: on("Write") };
  const files = { "gate.sh": `#!/bin/bash\nevent=$(cat)\n${sh}\n`, ".claude/settings.json": { hooks } };
  const { status, findings = [] } = scan(createPlace({ files })).hooks[1] ?? {};
  return [status, ...findings.map(({ code }) => code)];
}
const field = (name: string) => `$(jq -r .${name} <<<"$event")`;
const ban = (name: string) => `if [[ ${field(`tool_input.${name}`)} == *zap* ]]; then echo "Blocked." >&2; exit 2; fi`;

test("a script that bans one tool's calls in time, and only logs another's afterwards, is an observer there", () => {
  const sh = `if [ "${field("tool_name")}" = Bash ]; then ${ban("command")}; else echo "$event" >>log; fi`;
  expect(onBothEvents(sh)).toEqual(["observer"]);
});

test("a script with a ban of its own for the later event is dead there", () => {
  const sh = `case ${field("hook_event_name")} in PreToolUse) ${ban("command")} ;; PostToolUse) ${ban("file_path")} ;; esac`;
  expect(onBothEvents(sh)).toEqual(["dead", "gate-too-late"]);
});
