import type { Language } from "@canarygate/scripts";
import type { Catalogue } from "../entry.ts";

export interface LanguageArguments {
  "syntax-error": { cause: string };
  "bash-only-syntax": { syntax: string; place: "command" | "shebang" | "interpreter" };
  "wrong-interpreter": { path: string; interpreter: string; instead: string };
  "wrong-module-kind": { uses: "require" | "import"; because: string };
  "name-undefined": { name: string };
  "regex-quoted": { pattern: string };
  "regex-wrong-dialect": { syntax: string; tool: string };
  "pattern-read-as-option": { pattern: string };
  "pattern-read-as-text": { pattern: string; kind: "regex" | "glob" };
  "regex-escape-lost": { pattern: string; language: Language };
  "pattern-in-wrong-case": { pattern: string };
  "alternatives-in-variable": Record<string, never>;
  "variable-in-single-quotes": { name: string };
  "value-keeps-quotes": { field: string };
  "variable-misspelt": { name: string; meant: string };
}

const RUN_UNDER_BASH = {
  command: "Run it with `bash -c '…'`, or move it to a script that starts with `#!/usr/bin/env bash`.",
  shebang: "Make `#!/usr/bin/env bash` the script's first line.",
  interpreter: "Start the script with `bash` instead of `sh`.",
};

export const languageCatalogue: Catalogue<LanguageArguments> = {
  "syntax-error": {
    title: "The hook has a syntax error",
    help: "A shell exits 2 on a syntax error, which blocks every call. Python and Node exit 1, which blocks none.",
    severity: "error",
    effect: "misconfigured",
    message: ({ cause }) => `Syntax error: ${cause}.`,
    fix: () => "Correct it, and run the hook by hand once.",
  },
  "bash-only-syntax": {
    title: "Bash syntax is run by sh",
    help: "Here `/bin/sh` is not Bash. It fails on Bash's extensions: `[[` is never true, and `<<<` or an array is a syntax error with exit 2.",
    severity: "error",
    effect: "misconfigured",
    message: ({ syntax }) =>
      `\`${syntax}\` is Bash syntax, but this runs under /bin/sh, which is a plain POSIX shell here.`,
    fix: ({ place }) => RUN_UNDER_BASH[place],
  },
  "wrong-interpreter": {
    title: "The script is given to the wrong interpreter",
    help: "An interpreter that is named in the command takes the place of the script's shebang.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path, interpreter }) => `${path} is not written for its interpreter, \`${interpreter}\`.`,
    fix: ({ instead }) => `Start it with \`${instead}\`.`,
  },
  "wrong-module-kind": {
    title: "The script mixes up CommonJS and ES modules",
    help: "Node picks the kind of module by the file's extension and the nearest package.json. The other kind crashes with exit 1.",
    severity: "error",
    effect: "misconfigured",
    message: ({ uses, because }) =>
      `The script uses \`${uses}\`, but ${because} makes it ${uses === "require" ? "an ES module" : "CommonJS"}, so it crashes.`,
    fix: ({ uses }) => `Rename it to end in ${uses === "require" ? ".cjs" : ".mjs"}, and update the hook's command.`,
  },
  "name-undefined": {
    title: "A module is used but not imported",
    help: "Python raises NameError and exits 1, which lets the call through.",
    severity: "error",
    effect: "dead",
    message: ({ name }) => `\`${name}\` is not defined, so the script crashes with a NameError here.`,
    fix: ({ name }) => `Add \`import ${name}\`.`,
  },
  "regex-quoted": {
    title: "A regex is quoted",
    help: "Bash matches a quoted right side of `=~` as plain text.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }) => `The regex \`${pattern}\` is quoted, so \`=~\` looks for exactly that text.`,
    fix: () => "Put the regex in a variable, and use the variable without quotes.",
  },
  "regex-wrong-dialect": {
    title: "A regex uses syntax that its tool lacks",
    help: "grep and Bash read POSIX regexes. They take Perl's additions for something else, and the pattern never matches.",
    severity: "error",
    effect: "dead",
    message: ({ syntax, tool }) =>
      `\`${tool}\` doesn't give \`${syntax}\` its meaning in other regex syntax, so the pattern doesn't match what it should.`,
    fix: ({ syntax }) =>
      syntax.length === 1
        ? "Use `grep -E`."
        : "Use POSIX extended syntax, such as `[0-9]`, `[[:space:]]` and plain groups, or `grep -P` where it exists.",
  },
  "pattern-read-as-option": {
    title: "grep takes a pattern for an option",
    help: "A pattern that starts with a dash makes grep fail, which a test takes as no match.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }) => `grep reads the pattern \`${pattern}\` as an option, and fails.`,
    fix: () => "Put `-e` before the pattern.",
  },
  "pattern-read-as-text": {
    title: "A pattern is compared as plain text",
    help: "`in`, `includes`, `endswith`, `[ = ]` and a quoted pattern all look for exactly the given characters.",
    severity: "error",
    effect: "dead",
    message: ({ pattern, kind }) =>
      `The ${kind} \`${pattern}\` is compared as literal text, so its wildcards match nothing.`,
    fix: ({ kind }) =>
      kind === "glob"
        ? "Match it as a glob, with `fnmatch` or without quotes in `case` or `[[ == ]]`, or drop the `*`."
        : "Match it as a regex, with `re.search`, `RegExp.test` or `grep -E`.",
  },
  "regex-escape-lost": {
    title: "A string eats a regex's backslash",
    help: "In an ordinary string `\\b` is a backspace, and JavaScript also turns `\\s` into `s`, before the regex sees either.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }) =>
      `The regex \`${pattern}\` stands in an ordinary string, which takes its backslashes for its own escapes.`,
    fix: ({ language }) =>
      language === "python" ? 'Make it a raw string: r"…".' : "Write it as a regex literal, or double each backslash.",
  },
  "pattern-in-wrong-case": {
    title: "Capitals are looked for in lower-case text",
    help: "Text that was turned to lower case never holds a pattern with a capital in it.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }) => `\`${pattern}\` has capitals, but is looked for in text that was turned to lower case.`,
    fix: ({ pattern }) => `Write \`${pattern.toLowerCase()}\`.`,
  },
  "alternatives-in-variable": {
    title: "A variable holds several `case` patterns",
    help: "A shell splits patterns at `|` before it expands variables, so a `|` that comes from one is a plain character.",
    severity: "error",
    effect: "dead",
    message: () =>
      "The `|` in this variable is a plain character where it is used as a pattern, so no alternative matches.",
    fix: () => "Write the patterns in the `case` itself, or loop over an array of them.",
  },
  "variable-in-single-quotes": {
    title: "A variable stands in single quotes",
    help: "A shell expands nothing between single quotes.",
    severity: "error",
    effect: "dead",
    message: ({ name }) => `In single quotes, \`$${name}\` is literal text and not the variable's value.`,
    fix: () => "Use double quotes.",
  },
  "value-keeps-quotes": {
    title: "jq prints a value with its quotes",
    help: "Without `-r`, jq prints JSON, so a string starts and ends with a quote and fails any test of its start or end.",
    severity: "error",
    effect: "dead",
    message: ({ field }) => `Without \`-r\`, jq prints \`${field}\` in quotes, which the test of it doesn't expect.`,
    fix: () => "Use `jq -r`.",
  },
  "variable-misspelt": {
    title: "A variable's name is misspelt",
    help: "A shell reads a variable that was never set as empty, and names are case-sensitive.",
    severity: "error",
    effect: "dead",
    message: ({ name }) => `The variable \`${name}\` is never set, so it is always empty.`,
    fix: ({ meant }) => `Did you mean \`${meant}\`?`,
  },
};
