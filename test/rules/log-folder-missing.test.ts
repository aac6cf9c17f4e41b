import { SH_READ } from "../../packages/scanner/test/support/hook.ts";
import { change, gate } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const afterLog = (end: string) => gate({ read: `set -e\n${SH_READ}\necho "$cmd" >> logs/calls.log${end}` });

testRule("log-folder-missing", change("sh", [afterLog(""), afterLog(" || true")]));
