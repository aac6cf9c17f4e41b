import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change, gate } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const FIND_WIPE = 'while read -r line; do [[ $line == *"rm -rf"* ]] && found=1; done';
const whenFound = (loop: string) => gate({ read: `${SH_READ}\nfound=0\n${loop}`, when: '[ "$found" = 1 ]' });

testRule(
  "variable-set-in-subshell",
  change("sh", [whenFound(`echo "$cmd" | ${FIND_WIPE}`), whenFound(`${FIND_WIPE} <<<"$cmd"`)]),
);
