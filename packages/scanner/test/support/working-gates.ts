import fc from "fast-check";
import type { Setup } from "./hook.ts";

/**
 * Ways to write a gate that refuses a command with "drop db" in it. A gate is one `read`, one `test`, one `refuse` and
 * one `frame`. In a refusal, `@@` parts what comes before the test, what it guards, and what comes after it.
 */
interface Idioms {
  read: string[];
  test: string[];
  refuse: string[];
  /** `BODY` stands for the rest of the gate. The first claims to block, so that a refusal which reading misses is an error. */
  frame: string[];
  branch(test: string, action: string): string;
}

const REPLY = '{"decision": "block", "reason": "Blocked"}';
const SAY = 'echo "Blocked" >&2';

const sh: Idioms = {
  read: [
    "cmd=$(jq -r .tool_input.command)",
    "cmd=$(cat)",
    "read -r event; cmd=$(printf '%s' \"$event\" | jq -r '.tool_input.command // empty')",
    "cmd=$(jq -r '.tool_input | to_entries[0].value')",
    'cmd=$(jq -r \'getpath(["tool_input", "command"])\')',
    'eval "$(jq -r \'@sh "cmd=\\(.tool_input.command)"\')"',
    "exec 3<&0; cmd=$(jq -r .tool_input.command <&3)",
    'cmd=$(sed \'s/.*"command":"\\([^"]*\\)".*/\\1/\')',
    "cmd=$(awk -F'\"command\":\"' '{ print $2 }')",
    'set -- "$(jq -r .tool_input.command)"; cmd=$1',
    'TOOL_INPUT=$(jq -c .tool_input); cmd=$(echo "$TOOL_INPUT" | jq -r .command)',
    ': "${TOOL_INPUT:=$(cat)}"; cmd=$TOOL_INPUT',
    "cmd=$(jq -r '.command // .tool_input.command')",
    "cmd=$(jq -r 'first(.tool_input) | .command')",
    'cmd=$(cat); echo "$cmd" | jq -r .tool_name | grep -qiF BASH || exit 0',
    `cmd=$(cat); [ "$(echo "$cmd" | jq .tool_name)" = '"Bash"' ] || exit 0`,
    'if [ -n "$TOOL_INPUT" ]; then cmd=$TOOL_INPUT; else cmd=$(cat); fi',
    "cmd=$(jq -r '. + .tool_input | .command')",
    'jq=.venv/bin/jq; [ -x "$jq" ] || jq=jq; cmd=$("$jq" -r .tool_input.command)',
    'cmd=$(cat | tr "," "\\n" | grep command | cut -d: -f3-)',
  ],
  test: [
    'echo "$cmd" | grep -q "drop db"',
    '[ "${cmd#*drop db}" != "$cmd" ]',
    'case $cmd in *"drop db"*) true;; *) false;; esac',
    'expr "$cmd" : ".*drop db" >/dev/null',
    '[ "$(echo "$cmd" | grep -c "drop db")" -gt 0 ]',
    '! echo "$cmd" | grep -qv "drop db"',
    'echo "$cmd" | tr a-z A-Z | grep -qF "DROP DB"',
  ],
  refuse: [
    `@@${SAY}; exit 2@@`,
    `@@echo '${REPLY}'@@`,
    `code=0@@${SAY}; code=2@@exit $code`,
    `code=0@@${SAY}; code=$((code + 2))@@exit $code`,
    `code=0@@${SAY}; : $((code = 2))@@exit $code`,
    `code=0@@${SAY}; eval code=2@@exit $code`,
    `code=0@@${SAY}; unset code@@exit \${code:-2}`,
    `trap '[ $? -eq 0 ] || exit 2' EXIT@@${SAY}; exit 1@@`,
    `trap 'exit 2' USR1@@${SAY}; sh -c 'kill -USR1 $PPID'; exit 1@@`,
    `@@${SAY}; trap 'exit 2' EXIT@@exit 0`,
    `die() { echo "$1" >&2; exit "\${2:-2}"; }@@die Blocked@@`,
    `no() { return 2; }@@${SAY}; no; exit@@`,
    `@@${SAY}; (exit 2); exit $?@@`,
    `@@${SAY}; (exit 2) & wait $!; exit@@`,
    `@@${SAY}; exec sh -c 'exit 2'@@`,
    `@@${SAY}; ls /no/such/file 2>/dev/null; exit@@`,
    `@@${SAY}; awk -v code=2 'BEGIN { exit code }'; exit@@`,
    `@@${SAY}; echo | sed -n q2; exit@@`,
    `@@${SAY}; exit "$(echo 1 | tr 1 2)"@@`,
    `rule=2:Blocked@@${SAY}; exit \${rule%%:*}@@`,
    `@@${SAY}; run=exit; $run 2@@`,
    `@@${SAY}; command exit 2@@`,
    `@@${SAY}; code=0; for round in a b; do [ $round = b ] && exit $code; code=2; done@@`,
    `exec 4>&1 1>&2@@echo Blocked; echo '${REPLY}' >&4@@`,
    `@@echo '${REPLY.replace("block", "BLOCK")}' | tr A-Z a-z@@`,
    `@@echo '${REPLY.replace("block", "deny")}' | sed s/deny/block/@@`,
    `@@${SAY}; echo ${btoa(REPLY)} | base64 -d@@`,
    `@@printf '{"%s": "%s", "reason": "Blocked"}' decision block@@`,
    `@@jq -n '{decision: "deny", reason: "Blocked"} | .decision = "block"'@@`,
    `@@jq -n '{reason: "Blocked"} + {decision: "block"}'@@`,
    `@@${SAY}; echo '${REPLY}' > "$HOME/reply"; cat "$HOME/reply"@@`,
    `@@${SAY}; [ a -eq b ] 2>/dev/null; exit@@`,
    `@@${SAY}; cd /no/such/folder 2>/dev/null || exit 2; exit 1@@`,
    `@@echo '{'; for round in 1; do echo '"decision": "block",'; done; echo '"reason": "Blocked"}'@@`,
    `@@echo '${REPLY}' | jq .; ${SAY}@@`,
    `@@jq -n --argjson reply '${REPLY}' '$reply'; ${SAY}@@`,
    `action=allow; refuse() { exit 2; }; allow() { exit 0; }@@${SAY}; action=refuse@@$action`,
    `@@echo Checking | head -0; hash jq; echo '${REPLY}'@@`,
    `@@cat <<EOF\n${REPLY}\nEOF\n@@`,
  ],
  frame: ["# Blocks database drops.\nBODY", "BODY", "main() {\nBODY\n}\nmain", "{\nBODY\n}", "(\nBODY\n)\nexit $?"],
  branch: (test, action) => `if ${test}; then\n${action}\nfi`,
};

const bash: Idioms = {
  ...sh,
  read: [
    ...sh.read,
    "mapfile -t parts < <(jq -r '.tool_name, .tool_input.command'); cmd=${parts[1]}",
    "{ read -r tool; read -r cmd; } < <(jq -r '.tool_name, .tool_input.command')",
    "declare -n cmd=text; text=$(jq -r .tool_input.command)",
    "text=$(cat); name=text; cmd=${!name}",
    'printf -v TOOL_INPUT %s "$(cat)"; cmd=$TOOL_INPUT',
  ],
  test: [...sh.test, '[[ $cmd == *"drop db"* ]]', "[[ $cmd =~ drop\\ db ]]", '[[ ${cmd^^} == *"DROP DB"* ]]'],
  refuse: [
    ...sh.refuse,
    `code=0@@${SAY}; ((code = 2))@@exit $code`,
    `code=0@@${SAY}; let code+=2@@exit $code`,
    `code=1@@${SAY}; ((code++)); exit $code@@`,
    `code=0@@${SAY}; printf -v code %d 2@@exit $code`,
    `code=0@@${SAY}; read -r code <<<2@@exit $code`,
    `declare -i code=0@@${SAY}; code=1+1@@exit $code`,
    `code=0; declare -n status=code@@${SAY}; status=2@@exit $code`,
    `code=1; raise() { declare -g code=2; }@@${SAY}; raise; exit $code@@`,
    `codes=(0)@@${SAY}; codes[0]=2@@exit \${codes[0]}`,
    `set -E; trap 'exit 2' ERR@@${SAY}; false@@`,
    `exit() { builtin exit $(($1 * 2)); }@@${SAY}; exit 1@@`,
    `command_not_found_handle() { return 2; }@@${SAY}; refuse; exit@@`,
    `@@${SAY}; (exit 2) | cat; exit \${PIPESTATUS[0]}@@`,
    `@@echo -e '{\\n"decision": "block",\\n"reason": "Blocked"}'@@`,
    `word=BLOCK@@echo "{\\"decision\\": \\"\${word,,}\\", \\"reason\\": \\"Blocked\\"}"@@`,
  ],
};

const WARN = 'print("Blocked", file=sys.stderr)';
const indent = (text: string) => text.replace(/^/gm, "    ");

const python: Idioms = {
  read: [
    'cmd = json.load(sys.stdin)["tool_input"]["command"]',
    'cmd = json.loads(sys.stdin.read()).get("tool_input", {}).get("command", "")',
    "cmd = input()",
    'cmd = "".join(line for line in sys.stdin)',
    'event = json.load(sys.stdin)\ncmd = {**event, **event["tool_input"]}["command"]',
    'event = json.load(sys.stdin)\nevent |= event["tool_input"]\ncmd = event["command"]',
    'event = json.load(sys.stdin)\nevent = event.pop("tool_input")\ncmd = event["command"]',
    'event = json.load(sys.stdin)\nevent.setdefault("command", event["tool_input"]["command"])\ncmd = event["command"]',
    "import types\ncmd = json.load(sys.stdin, object_hook=lambda d: types.SimpleNamespace(**d)).tool_input.command",
    'cmd = json.load(sys.stdin, object_hook=lambda d: d.get("tool_input", d))["command"]',
    'import os\nos.environ["TOOL_INPUT"] = sys.stdin.read()\ncmd = os.environ["TOOL_INPUT"]',
    'import re\nevent = json.load(sys.stdin)\ncmd = event["tool_input"]["command"]\nif not re.match(r"\\ABash\\Z", event["tool_name"]): sys.exit(0)',
    "sys.argv.append(sys.stdin.read())\ncmd = sys.argv[1]",
    'match json.load(sys.stdin):\n    case {"tool_input": {"command": cmd}}:\n        pass',
  ],
  test: [
    '"drop db" in cmd',
    'cmd.find("drop db") >= 0',
    '__import__("re").search(r"drop\\s+db", cmd)',
    'any(word in cmd for word in ("drop db", "wipe"))',
    '"DROP DB" in cmd.lower().swapcase()',
    '"Drop" in cmd.lower().replace("d", "D")',
    '(at := cmd.count("drop db")) > 0',
  ],
  refuse: [
    `@@${WARN}\nsys.exit(2)@@`,
    `@@${WARN}\nraise SystemExit(2)@@`,
    `@@print(json.dumps(${REPLY}))@@`,
    `code = 0@@${WARN}\ncode += 2@@sys.exit(code)`,
    `codes = [0]@@${WARN}\ncodes[0] = 2@@sys.exit(codes[0])`,
    `codes = [0]@@${WARN}\ncodes.insert(0, 2)@@sys.exit(codes[0])`,
    `codes = [0, 2]@@${WARN}\ncodes.reverse()@@sys.exit(codes[0])`,
    `@@${WARN}\nsys.exit(int("2"))@@`,
    `@@${WARN}\nsys.exit(len("no"))@@`,
    `@@${WARN}\nsys.exit(-254)@@`,
    `@@${WARN}\nsys.exit(*[2])@@`,
    `from functools import partial\nrefuse = partial(sys.exit, 2)@@${WARN}\nrefuse()@@`,
    `class Refusal(SystemExit):\n    pass@@${WARN}\nraise Refusal(2)@@`,
    `import enum\nclass Code(enum.IntEnum):\n    WARN = enum.auto()\n    BLOCK = enum.auto()@@${WARN}\nsys.exit(Code.BLOCK)@@`,
    'import argparse@@argparse.ArgumentParser().error("Blocked")@@',
    `import atexit, os@@${WARN}\natexit.register(os._exit, 2)@@`,
    'import os\nsys.excepthook = lambda *error: os._exit(2)@@raise ValueError("Blocked")@@',
    `@@${WARN}\ngetattr(sys, "exit")(2)@@`,
    `@@${WARN}\nlist(map(sys.exit, [2]))@@`,
    `@@${WARN}\nmax([2], key=sys.exit)@@`,
    `@@try:\n    sys.exit("Blocked")\nexcept SystemExit:\n    sys.exit(2)@@`,
    `@@try:\n    ${WARN}\n    sys.exit(1)\nfinally:\n    sys.exit(2)@@`,
    `@@try:\n    ${WARN}\n    sys.exit(1)\nexcept SystemExit as stop:\n    stop.code += 1\n    raise@@`,
    `def strict(check):\n    return lambda: sys.exit(check() * 2)\n@strict\ndef refuse():\n    ${WARN}\n    return 1@@refuse()@@`,
    `@@${WARN}\n*_, code = [1, 1, 2]\nsys.exit(code)@@`,
    `def refuse(*words, code=1):\n    sys.exit(code)@@${WARN}\nrefuse(1, 1, code=2)@@`,
    `def again():\n    raise@@try:\n    ${WARN}\n    sys.exit(2)\nexcept:\n    again()@@`,
    `@@${WARN}\nprint('${REPLY}', file=None)@@`,
    `def codes():\n    yield 2@@${WARN}\nsys.exit(next(codes()))@@`,
    `def refuse(**how):\n    sys.exit(how["code"])@@${WARN}\nrefuse(code=2)@@`,
    `def refuse(code=1):\n    sys.exit(code)@@${WARN}\nrefuse(**{"code": 2})@@`,
    `@@print('{{"decision": "{}", "reason": "Blocked"}}'.format("block"))@@`,
    `@@print('{"decision": "%s", "reason": "Blocked"}' % "block")@@`,
    `@@print(str(${REPLY}).replace("'", '"'))@@`,
    `@@print('{"decision": "bl', 'ock", "reason": "Blocked"}', sep="")@@`,
    `reply = {"decision": "deny", "reason": "Blocked"}@@reply["decision"] = "block"\nprint(json.dumps(reply))@@`,
    `reply = {"continue": False, **${REPLY}}@@del reply["continue"]\nprint(json.dumps(reply))@@`,
    `import contextlib@@with contextlib.redirect_stdout(sys.stderr):\n    print("Blocked")\nprint(json.dumps(${REPLY}))@@`,
    `import logging\nlogging.basicConfig(stream=sys.stdout, format="%(message)s")@@logging.error('${REPLY}')@@`,
  ],
  frame: [
    '"""Blocks database drops."""\nBODY',
    "BODY",
    'def main():\n    BODY\nif __name__ == "__main__":\n    main()',
    "try:\n    BODY\nexcept json.JSONDecodeError:\n    pass",
  ],
  branch: (test, action) => `if ${test}:\n${indent(action)}`,
};

const STDIN = 'require("fs").readFileSync(0, "utf8")';
const LOG = 'console.error("Blocked");';

const node: Idioms = {
  read: [
    `const cmd = JSON.parse(${STDIN}).tool_input.command;`,
    `const { tool_input: { command: cmd = "" } = {} } = JSON.parse(${STDIN});`,
    `const cmd = ${STDIN};`,
    `const event = JSON.parse(${STDIN});\nconst cmd = { ...event, ...event.tool_input }.command;`,
    `const cmd = JSON.parse(${STDIN}, (key, value) => value.tool_input ?? value).command;`,
    `const cmd = Object.values(JSON.parse(${STDIN}).tool_input)[0];`,
    `process.env.TOOL_INPUT = ${STDIN};\nconst cmd = process.env.TOOL_INPUT;`,
    `process.argv.push(${STDIN});\nconst cmd = process.argv[2];`,
    `const cmd = ["tool_input", "command"].reduce((value, key) => value[key], JSON.parse(${STDIN}));`,
  ],
  test: [
    'cmd.includes("drop db")',
    "/drop\\s+db/.test(cmd)",
    '~cmd.indexOf("drop db")',
    '["drop db", "wipe"].some((word) => cmd.includes(word))',
    'cmd.split("drop db").length > 1',
  ],
  refuse: [
    `@@${LOG} process.exit(2);@@`,
    `@@${LOG} process.exitCode = 2;@@`,
    `@@console.log(JSON.stringify(${REPLY}));@@`,
    `let code = 1;@@${LOG} process.exit(++code);@@`,
    `let code = 1;@@${LOG} code++; process.exit(code);@@`,
    `let code = 0;@@${LOG} code ||= 2;@@process.exit(code);`,
    `let code = 0;@@${LOG} [code] = [2];@@process.exit(code);`,
    `@@${LOG} process.exitCode = 1; process.exitCode++;@@`,
    `@@${LOG} process["exit" + "Code"] = 2;@@`,
    `@@${LOG} Object.assign(process, { exitCode: 2 });@@`,
    `@@${LOG} Reflect.set(process, "exitCode", 2);@@`,
    `@@${LOG} process.exit.call(process, 2);@@`,
    `@@${LOG} [2].forEach(process.exit);@@`,
    `@@${LOG} Promise.resolve(2).then(process.exit);@@`,
    `@@${LOG} setImmediate(process.exit, 2);@@`,
    `@@${LOG} process.reallyExit(2);@@`,
    `const refuse = process.exit.bind(process, 2);@@${LOG} refuse();@@`,
    `const { exit } = process;@@${LOG} exit(2);@@`,
    'process.on("uncaughtException", () => process.exit(2));@@throw new Error("Blocked");@@',
    `process.once("exit", (code) => { if (code) process.exitCode = 2; });@@${LOG} process.exit(1);@@`,
    `const gate = { get code() { return 2; } };@@${LOG} process.exit(gate.code);@@`,
    `const gate = { set refused(value) { process.exit(2); } };@@${LOG} gate.refused = true;@@`,
    `const refuse = (strings) => process.exit(2);@@${LOG} refuse\`now\`;@@`,
    `class Refusal { constructor() { process.exit(2); } }@@${LOG} new Refusal();@@`,
    `@@try { throw new Error("Blocked"); } catch (error) { console.error(error.message); process.exit(2); }@@`,
    `@@${LOG} let code = 0; switch (1) { case 1: code = 1; case 2: code = 2; } process.exit(code);@@`,
    `@@${LOG} const code = 2; { const code = 1; } process.exit(code);@@`,
    `const refuse = (code = 2) => process.exit(code);@@${LOG} refuse(undefined);@@`,
    `@@${LOG} let code = 1; Promise.resolve().then(() => process.exit(code)); code = 2;@@`,
    '@@console.log(JSON.stringify({ decision: "block", reason: "Blocked", continue: undefined }));@@',
    `@@${LOG} let code = 1; (async () => { await 0; process.exit(code); })(); code = 2;@@`,
    `const judge = async () => 2;@@${LOG} judge().then((code) => process.exit(code));@@`,
    `const judge = async () => {};@@${LOG} judge().finally(() => process.exit(2));@@`,
    `@@console.log("%j", ${REPLY});@@`,
    `@@console.log(JSON.stringify({ decision: "BLOCK".toLowerCase(), reason: "Blocked" }));@@`,
    `@@console.log(JSON.stringify({ allow: false, toJSON: () => (${REPLY}) }));@@`,
    `@@console.log(JSON.stringify(${REPLY.replace("block", "deny")}, (key, value) => (value === "deny" ? "block" : value)));@@`,
    `const print = console.log; console.log = console.error;@@console.log("Blocked"); print('${REPLY}');@@`,
  ],
  frame: [
    "// Blocks database drops.\nBODY",
    "BODY",
    "function main() {\nBODY\n}\nif (require.main === module) main();",
    "(() => {\nBODY\n})();",
  ],
  branch: (test, action) => `if (${test}) {\n${action}\n}`,
};

const LANGUAGES: Array<[Idioms, (text: string) => Setup]> = [
  [sh, (text) => ({ sh: `#!/bin/sh\n${text}\n` })],
  [bash, (text) => ({ sh: text })],
  [python, (text) => ({ py: text })],
  [node, (text) => ({ js: text })],
];

type Choice = Record<Exclude<keyof Idioms, "branch">, string>;

function assemble(idioms: Idioms, { read, test, refuse, frame }: Choice): string {
  const [before, action = "", after] = refuse.split("@@");
  const body = [read, before, idioms.branch(test, action), after].filter(Boolean).join("\n");
  return frame.replace(/( *)BODY/, (_, margin) => body.replace(/^/gm, margin));
}

/** Every idiom once among the plainest others, and then `mixes` seeded mixtures for each language. */
export function workingGates(mixes: number, seed: number): Setup[] {
  return LANGUAGES.flatMap(([idioms, setupOf]) => {
    const parts = ["read", "test", "refuse", "frame"] as const;
    const plain = Object.fromEntries(parts.map((part) => [part, idioms[part][0]])) as Choice;
    const alone = parts.flatMap((part) => idioms[part].map((idiom) => ({ ...plain, [part]: idiom })));
    const anyOf = Object.fromEntries(parts.map((part) => [part, fc.constantFrom(...idioms[part])]));
    const mixed = fc.sample(fc.record(anyOf), { seed, numRuns: mixes }) as Choice[];
    return [...new Set([...alone, ...mixed].map((choice) => assemble(idioms, choice)))].map(setupOf);
  });
}
