import { SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired } from "./support/example.ts";
import { BASH_GATE, healthy, withShebang } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("program-missing", repaired(change("sh", [withShebang("#!/opt/local/bin/bash"), BASH_GATE])), [
  ["an unknown program", { command: "no-such-guard --check" }, ["program-missing"], healthy],
  ["a Windows command", { command: "cmd /c gate.bat" }, ["program-missing"], healthy],
  ["a missing interpreter", { sh: `#!/opt/none/bash\n${SH_GATE}` }, ["program-missing"], "repair"],
]);
