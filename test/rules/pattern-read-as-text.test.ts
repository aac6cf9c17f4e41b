import { inPython, onCommand, onPath, PY_PATH, pythonIf } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("pattern-read-as-text", inPython('"rm.*-rf" in cmd', 're.search("rm.*-rf", cmd)'), [
  ["a quoted glob", onPath('[ "$file" = "*.env" ]'), ["pattern-read-as-text"], onPath("[[ $file == *.env ]]")],
  [
    "a glob as an ending",
    pythonIf('path.endswith("*.pem")', PY_PATH),
    ["pattern-read-as-text"],
    pythonIf('path.endswith("*.pem".lstrip("*"))', PY_PATH),
  ],
  ["a regex as a substring", pythonIf('r"rm\\s+-rf" in cmd'), ["pattern-read-as-text"], pythonIf('"rm -rf *" in cmd')],
  [
    "a regex as a glob",
    onCommand("[[ $cmd == *push.*-f* ]]"),
    ["pattern-read-as-text"],
    onCommand("[[ $cmd == *push*-f* ]]"),
  ],
]);
