import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("matcher-takes-everything", change("matcher", ["^Bash$||^PowerShell$", "Bash|PowerShell"]));
