import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const named = (name: string) => `import json, sys
def main():
    if "rm -rf" in json.load(sys.stdin)["tool_input"]["command"]: sys.exit(2)
if __name__ == "${name}":
    main()`;

testRule("main-never-runs", change("py", [named("main"), named("__main__")]));
