import { change, repaired } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-partly-unknown", repaired(change("matcher", ["Bash|Powershell", "Bash|PowerShell"])));
