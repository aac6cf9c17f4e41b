import { type Setup, SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change, REFUSE } from "./support/example.ts";
import { REFUSAL } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const inCase = (globs: string): Setup => ({ sh: `${SH_READ}\nbad='${globs}'\ncase $cmd in $bad) ${REFUSAL};; esac` });

testRule(
  "alternatives-in-variable",
  change("sh", [
    `${SH_READ}\nbad='*mkfs*|*shred*'\ncase $cmd in $bad) ${REFUSE};; esac`,
    `${SH_READ}\ncase $cmd in *mkfs*|*shred*) ${REFUSE};; esac`,
  ]),
  [["globs in one variable", inCase("*drop*|*wipe*"), ["alternatives-in-variable"], inCase("*curl*|*sh*")]],
);
