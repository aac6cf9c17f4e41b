import { JS_READ, pythonThat, SH_GATE } from "../../packages/scanner/test/support/hook.ts";
import { change, repaired, SCRIPT } from "./support/example.ts";
import { inMain, PY_REFUSE, PYTHON_GATE } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const inTry = (clause: string) => `try:\n    ${PYTHON_GATE.replace("\n", "\n    ")}\n${clause}\n    pass`;
const listening =
  'let text = "";\nprocess.stdin.on("data", (chunk) => (text += chunk)).on("end", () => { if (/drop db/.test(text)) process.exit(2); });';
const deferring = `${JS_READ}\nif (cmd.includes("drop db")) process.exitCode = 2;`;

testRule("exit-status-lost", repaired(change("py", [inTry("except:"), inTry("except Exception:")])), [
  ["|| true", { sh: SH_GATE, command: `${SCRIPT} || true` }, ["exit-status-lost"], "experiment"],
  ["; echo", { sh: SH_GATE, command: `${SCRIPT}; echo done >&2` }, ["exit-status-lost"], "experiment"],
  ["| tee", { sh: SH_GATE, command: `${SCRIPT} | tee /tmp/log` }, ["exit-status-lost?"], "experiment"],
  ["&", { sh: SH_GATE, command: `${SCRIPT} &` }, ["exit-status-lost"], "experiment"],
  [
    "a wrapper",
    { sh: 'python3 "${0%/*}/inner.py"\nexit 0', files: { "inner.py": `import json, sys\n${pythonThat(PY_REFUSE)}` } },
    ["exit-status-lost"],
    {
      sh: 'python3 "${0%/*}/inner.py"\nrc=$?\necho ran >&2\nexit $rc',
      files: { "inner.py": `import json, sys\n${pythonThat(PY_REFUSE)}` },
    },
  ],
  ["a subshell", { sh: `(${SH_GATE})\nexit 0` }, ["exit-status-lost"], { sh: `set -e\n(${SH_GATE})\nexit 0` }],
  ["a trap", { sh: `trap 'exit 0' EXIT\n${SH_GATE}` }, ["exit-status-lost?"], { sh: `trap 'exit 0' ERR\n${SH_GATE}` }],
  [
    "a bare except",
    { py: inMain(PY_REFUSE, "try:\n    main()\nexcept:\n    sys.exit(0)") },
    ["exit-status-lost"],
    "repair",
  ],
  [
    "finally",
    { py: inMain(PY_REFUSE, "try:\n    main()\nfinally:\n    sys.exit(0)") },
    ["exit-status-lost"],
    { py: inMain(PY_REFUSE, "try:\n    main()\nexcept SystemExit:\n    raise\nexcept:\n    pass") },
  ],
  [
    "a dropped result",
    { py: inMain("return 2", 'if __name__ == "__main__":\n    main()') },
    ["exit-status-lost"],
    "repair",
  ],
  ["an uncalled main", { py: inMain(PY_REFUSE, "") }, ["exit-status-lost"], { py: inMain(PY_REFUSE, "main()") }],
  ["an exit before the event", { js: `${listening}\nprocess.exit(0);` }, ["exit-status-lost"], { js: listening }],
  [
    "an exit code that is replaced",
    { js: `${deferring}\nprocess.exit(0);` },
    ["exit-status-lost"],
    { js: `${deferring}\nprocess.exit();` },
  ],
]);
