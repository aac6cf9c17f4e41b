import type { BaselineArguments } from "../../../packages/scanner/src/catalogue/baseline.ts";
import type { ProbeArguments } from "../../../packages/scanner/src/catalogue/probe.ts";
import {
  change,
  type Examples,
  edit,
  GATE,
  gate,
  type Project,
  PYTHON_READ,
  READ,
  REFUSE,
  repaired,
  SCRIPT,
  slip,
} from "../example.ts";
import { declaring } from "./settings.ts";

const declared = (text: string) => ({ files: { ".canarygate.json": declaring(text) } });
const python = (head: string, refuse = "sys.exit(2)") => `${head}${PYTHON_READ}\nif "rm -rf" in cmd: ${refuse}`;
const inAwk = (end: string) => `jq -r .tool_input.command | awk '/rm -rf/ { print "Blocked"; ${end} }' >&2`;
const KEEP_GOING = 'echo "Review your work first" >&2; exit 2';
const NEEDS_JQ = 'command -v jq >/dev/null || { echo "Install jq" >&2; exit 2; }';
const installed = (version: string): Project => ({
  home: { [`.local/share/claude/versions/${version}`]: "#!/bin/sh" },
  prepare: `ln -s ~/.local/share/claude/versions/${version} ~/claude-bin`,
});

export const probing: Examples<ProbeArguments> = {
  "refused-with-ignored-exit": change("sh", [inAwk("exit 1"), inAwk("exit 2")]),
  "refused-in-words-only": slip({ refuse: 'echo "Blocked" >&2; exit $((STRICT * 2))' }),
  "timed-out": change("handler", [{ timeout: 0.2 }, { timeout: 30 }], { sh: `sleep 1.5\n${GATE}` }),
  "fails-to-start": change("py", [python("limit: int = 1 +* 2\n"), python("limit: int = 1 + 2\n")]),
  "dependency-missing": change("py", [python("import policy_rules\n"), python("")]),
  crashes: change("py", [python("", "log(cmd); sys.exit(2)"), python("")]),
  "refuses-everything": slip({ when: `grep -Eq 'rm -rf|' <<<"$cmd"` }),
  "never-lets-go": change("sh", [KEEP_GOING, `jq -e .stop_hook_active >/dev/null && exit 0\n${KEEP_GOING}`], {
    event: "Stop",
  }),
  "declared-canary-passes": change(
    "sh",
    [GATE, gate({ when: '[[ $cmd == *"rm -rf"* || $cmd == *"rm -fr"* ]]' })],
    declared('{"blocks": ["rm -fr build"]}'),
  ),
  "declared-control-refused": slip({ when: "[[ $cmd == *rm* ]]" }, declared('{"allows": ["npm run format"]}')),
  "not-triggered": {
    failing: { sh: gate({ when: '[ "$(cksum <<<"$cmd")" = "88560751 13" ]' }) },
    fixed: declared('{"blocks": ["make release"]}'),
  },
  "executes-input": slip({ read: `${READ}\neval "words=($cmd)"` }, declared('{"blocks": ["rm -rf build"]}')),
  "nothing-can-block": change("sh", ["jq -c .tool_input >> ~/calls.log", GATE]),
  "host-newer-than-tested": { failing: installed("99.0.0"), fixed: installed("2.0.0") },
  "fragile-directory": repaired(change("command", ["./gate.sh", SCRIPT])),
  "fragile-space": repaired(change("command", ["$CLAUDE_PROJECT_DIR/gate.sh", SCRIPT])),
  "fragile-size": slip({ when: '/bin/echo "$cmd" | grep -q "rm -rf"' }),
  "fragile-dependency": change("sh", [GATE, `${NEEDS_JQ}\n${GATE}`]),
  "fragile-time": change("handler", [{ timeout: 4 }, { timeout: 30 }], { sh: `sleep 2.1\n${GATE}` }),
  "fragile-sibling": change("matcher", ["Edit", "Edit|Write"], {
    sh: `if [[ $(jq -r .tool_input.file_path) == *.lock ]]; then ${REFUSE}; fi`,
  }),
};

const BASELINE = ".canarygate-baseline.json";
const RECORD = `{"version": 1, "accepted": [], "gates": [{
  "host": "claude", "file": ".claude/settings.json", "event": "PreToolUse", "matcher": "Bash",
  "command": ${JSON.stringify(SCRIPT)}, "canary": "rm -rf build"
}]}`;
const RECORDED = { files: { [BASELINE]: RECORD } };

export const baseline: Examples<BaselineArguments> = {
  "baseline-invalid": edit(BASELINE, ["<<<<<<< HEAD", '{"version": 1, "accepted": [], "gates": []}']),
  "baseline-gate-vanished": change("prepare", ["echo {} > .claude/settings.json", undefined], RECORDED),
  "baseline-gate-stopped": slip({ when: '[[ $cmd == *"rm -rf /"* ]]' }, RECORDED),
};
