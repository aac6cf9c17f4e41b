import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule(
  "matcher-misses-usual-model",
  change("matcher", ["Bash|spawn_agent", "Bash|spawn_agent|collaborationspawn_agent"], { host: "codex" }),
);
