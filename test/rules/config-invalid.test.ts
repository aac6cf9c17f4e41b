import { edit } from "./support/example.ts";
import { DECLARED, declaring } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("config-invalid", edit(".canarygate.json", [declaring('{"blocks": "rm -rf build"}'), DECLARED]));
