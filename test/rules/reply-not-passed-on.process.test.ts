import { testRule } from "./support/test-rule.ts";

const STEP = `jq -r .tool_input.command | grep -q "rm -rf" && echo '{"decision": "block", "reason": "Nein."}'\nexit 0\n`;
const launcher = (sink: string) => ({
  sh: `reply=$(bash "$CLAUDE_PROJECT_DIR/step.sh")\necho "$reply" ${sink} /tmp/replies`,
  files: { "step.sh": STEP },
});

testRule("reply-not-passed-on", { failing: launcher(">>"), fixed: launcher("| tee -a") });
