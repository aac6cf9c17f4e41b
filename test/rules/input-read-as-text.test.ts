import { change } from "./support/example.ts";
import { PYTHON_GATE, pythonIf } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const PY_INPUT = 'cmd = json.load(sys.stdin)["tool_input"]';

testRule(
  "input-read-as-text",
  change("py", ['if "rm -rf" in json.load(sys.stdin)["tool_input"]: sys.exit(2)', PYTHON_GATE]),
  [
    [
      "an object as text",
      pythonIf('"rm -rf" in cmd', PY_INPUT),
      ["input-read-as-text?"],
      pythonIf('"rm -rf" in str(cmd)', PY_INPUT),
    ],
  ],
);
