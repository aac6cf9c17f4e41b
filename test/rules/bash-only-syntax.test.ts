import { change, repaired } from "./support/example.ts";
import { BASH_GATE, withShebang } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("bash-only-syntax", repaired(change("sh", [withShebang("#!/bin/dash"), BASH_GATE])));
