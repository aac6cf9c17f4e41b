import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "handler-unsupported",
  change("handler", [{ type: "prompt", prompt: "Is this safe?" }, { type: "command" }], {
    host: "codex",
  }),
);
