import { REFUSE } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const reading = (said: string) => `event=$(cat)
jq -e .stop_hook_active <<<"$event" >/dev/null && exit 0
if ${said} | grep -q Done; then ${REFUSE}; fi`;
const FROM_TRANSCRIPT = `jq -r 'select(.type == "assistant").message.content' "$(jq -r .transcript_path <<<"$event")"`;

testRule("transcript-misread", {
  failing: { host: "codex", event: "Stop", sh: reading(FROM_TRANSCRIPT) },
  fixed: { sh: reading('jq -r .last_assistant_message <<<"$event"') },
});
