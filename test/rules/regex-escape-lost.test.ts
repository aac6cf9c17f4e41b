import { repaired } from "./support/example.ts";
import { inPython, nodeIf, pythonIf } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("regex-escape-lost", repaired(inPython('re.search("\\brm\\b", cmd)', 're.search(r"\\brm\\b", cmd)')), [
  [
    "a backspace",
    pythonIf('re.search("\\bsudo", cmd)'),
    ["regex-escape-lost"],
    pythonIf('re.search("sudo\\s+\\\\bsu", cmd)'),
  ],
  [
    "a dropped backslash",
    nodeIf('new RegExp("rm\\s+-rf").test(cmd)'),
    ["regex-escape-lost"],
    nodeIf('new RegExp("rm\\\\s+-rf").test(cmd)'),
  ],
]);
