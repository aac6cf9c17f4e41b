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
    severity: "warning",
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
    severity: "warning",
    effect: "dead",
    message: ({ name }) => `\`${name}\` is not defined, so the script crashes with a NameError here.`,
    fix: ({ name }) => `Add \`import ${name}\`.`,
  },
  "regex-quoted": {
    title: "A regex is quoted",
    help: "Bash matches a quoted right side of `=~` as plain text.",
    severity: "warning",
    effect: "dead",
    message: ({ pattern }) => `The regex \`${pattern}\` is quoted, so \`=~\` looks for exactly that text.`,
    fix: () => "Put the regex in a variable, and use the variable without quotes.",
  },
  "regex-wrong-dialect": {
    title: "A regex uses syntax that its tool lacks",
    help: "grep and Bash read POSIX regexes. They take Perl's additions for something else, and the pattern never matches.",
    severity: "warning",
    effect: "dead",
    message: ({ syntax, tool }) =>
      `\`${tool}\` doesn't give \`${syntax}\` its meaning in other regex syntax, so the pattern doesn't match what it should.`,
    fix: ({ syntax }) =>
      syntax === "|"
        ? "Use `grep -E`."
        : "Use POSIX extended syntax, such as `[0-9]`, `[[:space:]]` and plain groups, or `grep -P` where it exists.",
  },
  "pattern-read-as-option": {
    title: "grep takes a pattern for an option",
    help: "A pattern that starts with a dash makes grep fail, which a test takes as no match.",
    severity: "warning",
    effect: "dead",
    message: ({ pattern }) => `grep reads the pattern \`${pattern}\` as an option, and fails.`,
    fix: () => "Put `-e` before the pattern.",
  },
};
