import { change } from "./support/example.ts";
import { PYTHON_GATE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const importing = (name: string) => `try:\n    import ${name}\nexcept ImportError:\n    sys.exit(0)\n${PYTHON_GATE}`;

testRule("error-swallowed", change("py", [importing("shelx"), importing("shlex")]));
