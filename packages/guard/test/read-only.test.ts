import { expect, it } from "vitest";
import { onlyReads } from "../src/checks/read-only.ts";

it.each([
  "git status --short && grep -rn 'a > b' src 2>/dev/null | head -20",
  'cd api; rg -o "x|y" --glob=*.ts 2>&1 | sort | wc -l',
  "sed -n 1,20p a.js",
])("`%s` only reads", (command) => expect(onlyReads(command)).toBe(true));

it.each([
  "cat a > b",
  "cat a | tee b",
  "echo $(rm a)",
  'echo "$(rm a)"',
  "echo `rm a`",
  "echo \\'; rm a; echo \\'",
  "ls & rm a",
  "ls\nrm a",
  "ls # '\nrm a # '",
  "cat <(rm a)",
  "find . '-delete'",
  "find . -exec rm {} +",
  "sed -n -i s/a/b/p a",
  "sed -ni s/a/b/p a",
  "sort -uo a a",
  "git diff --output=a",
  "git stash",
  "catalog",
  "npm test",
])("%j may do more", (command) => expect(onlyReads(command)).toBe(false));
