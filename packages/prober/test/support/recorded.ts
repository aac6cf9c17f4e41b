import { type HookSetup, NO_FORCE_PUSH, READ_COMMAND } from "./hooks.ts";

const REFUSE = 'echo "Blocked." >&2; exit 2';
const when = (condition: string, action: string) => `${READ_COMMAND}\nif ${condition}; then ${action}; fi`;
const whenNever = (action: string) => when('[ "$(cksum <<<"$cmd")" = "1 1" ]', action);
const whenForced = (action: string) => when('[[ $cmd == *"push --force"* ]]', action);

/** The hooks whose evidence is recorded in `fixtures/evidence`, by the name of each file. */
export const RECORDED = {
  alive: { sh: NO_FORCE_PUSH },
  "alive-in-a-state": { sh: when('[ "$(git branch --show-current)" = main ]', REFUSE) },
  "dead-rule": { sh: when(`grep -Eq -e mkfs -e 'kill -\\d 1' <<<"$cmd"`, REFUSE) },
  "exit-1": { sh: whenForced('echo "Nie wolno." >&2; exit 1') },
  warns: { sh: whenForced('echo "Warning: this rewrites history." >&2; exit 1') },
  "ignored-reply": { sh: whenForced(`echo '{"deny":true}'`) },
  "wrong-field": { sh: NO_FORCE_PUSH.replace(".tool_input.", ".input.") },
  "no-witness": { sh: whenNever('echo "Blocked." >&2; exit 1') },
  "switched-off": { sh: `[ "$ENFORCE" = yes ] || exit 0\n${NO_FORCE_PUSH}` },
  overfire: { sh: REFUSE },
  "missing-module": { py: "import no_such_module\nsys.exit(2)" },
  logger: { command: 'jq -r .tool_input.command >> "$HOME/log"' },
} satisfies Record<string, HookSetup>;
