import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Roughly as in public repositories: half are shell, two in five Python and one in ten Node. */
const LANGUAGES = ["sh", "py", "sh", "py", "sh", "js", "py", "sh", "py", "sh"];
const RULES = [
  ["Bash", "command", "git +push .*--force"],
  ["Bash", "command", "rm +-rf +/"],
  ["Write|Edit", "file_path", "[.]env$"],
  ["Bash", "command", "git +reset +--hard"],
  ["Bash", "command", "flyctl +apps +destroy"],
  ["Write|Edit", "file_path", "package-lock[.]json$"],
  ["Read", "file_path", "[.]pem$"],
  ["Bash", "command", "curl .*[|] *bash"],
  ["Write|Edit", "file_path", "/generated/"],
  ["Bash", "command", "chmod .*777"],
];

const SCRIPTS = {
  sh: (field, pattern) => `#!/bin/bash
value=$(jq -r '.tool_input.${field} // empty')
if grep -Eq '${pattern}' <<<"$value"; then
  echo "Blocked by policy." >&2
  exit 2
fi
`,
  py: (field, pattern) => `#!/usr/bin/env python3
import json, re, sys
if re.search(r"${pattern}", json.load(sys.stdin)["tool_input"].get("${field}", "")):
    print("Blocked by policy.", file=sys.stderr)
    sys.exit(2)
`,
  js: (field, pattern) => `#!/usr/bin/env node
const input = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
if (new RegExp(${JSON.stringify(pattern)}).test(input.${field} ?? "")) {
  console.error("Blocked by policy.");
  process.exit(2);
}
`,
};

function write(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

function manyFiles(folder, count) {
  const entry = (_, index) => [`${folder}/part${index % 500}/file${index}.js`, `export const value = ${index};\n`];
  return Object.fromEntries(Array.from({ length: count }, entry));
}

function gateFiles(count) {
  const gates = Array.from({ length: count }, (_, index) => {
    const language = LANGUAGES[index % LANGUAGES.length];
    const [matcher, field, pattern] = RULES[index % RULES.length];
    return { matcher, file: `.claude/hooks/gate${index}.${language}`, text: SCRIPTS[language](field, pattern) };
  });
  const groups = gates.map(({ matcher, file }) => ({
    matcher,
    hooks: [{ type: "command", command: `"$CLAUDE_PROJECT_DIR"/${file}` }],
  }));
  return {
    ".claude/settings.json": JSON.stringify({ hooks: { PreToolUse: groups } }, null, 2),
    ...Object.fromEntries(gates.map(({ file, text }) => [file, text])),
  };
}

/** A committed repository and a home of its own below `root`, as `{cwd, env}`. */
export function createProject(root, { gates = 0, sources = 20, dependencies = 0 }) {
  const [cwd, home] = [join(root, "project"), join(root, "home")];
  const env = { PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`, HOME: home, LANG: "C.UTF-8" };
  write(home, { ".gitconfig": "[user]\nname = bench\nemail = bench@example.com\n[gc]\nauto = 0\n" });
  write(cwd, {
    "package.json": '{"scripts": {"test": "vitest run"}}\n',
    ".gitignore": "node_modules\n",
    ...(gates > 0 && gateFiles(gates)),
    ...manyFiles("src", sources),
    ...manyFiles("node_modules", dependencies),
  });
  execFileSync("/bin/sh", ["-ec", "git init -qb work; git add -A; git commit -qm Start"], { cwd, env });
  return { cwd, env };
}
