import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired } from "./support/example.ts";
import { BASH_GATE, withShebang } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("script-crlf", repaired(change("sh", [withShebang("#!/usr/bin/env bash\r"), BASH_GATE])), [
  ["CRLF", { sh: `#!/bin/bash\n${SH_GATE}\n`.replaceAll("\n", "\r\n") }, ["script-crlf"], "repair"],
]);
