import { change, gate } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const onMain = (flags: string) => gate({ when: `[ "$(git symbolic-ref ${flags}HEAD)" = "main" ]` });

testRule("value-never-equal", change("sh", [onMain(""), onMain("--short ")], { prepare: "git init -qb work" }));
