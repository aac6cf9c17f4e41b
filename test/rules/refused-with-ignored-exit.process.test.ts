import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const inAwk = (end: string) => `jq -r .tool_input.command | awk '/rm -rf/ { print "Blocked"; ${end} }' >&2`;

testRule("refused-with-ignored-exit", change("sh", [inAwk("exit 1"), inAwk("exit 2")]));
