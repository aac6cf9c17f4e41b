import type { Mistake } from "@canarygate/scripts";
import type { Catalogue } from "../entry.ts";
import { hostOf } from "../words.ts";

export interface StartArguments {
  "program-missing": { program: string; script?: string; windowsOnly: boolean };
  /** `instead` is the word to write. */
  "script-missing": { path: string; mistake?: Mistake; variable?: string; instead?: string };
  "script-unreadable": { path: string; cause: "folder" | "unreadable" };
  "script-past-limit": { path: string; cause: string };
  "script-not-executable": { path: string };
  "script-crlf": { path: string };
  "pattern-file-missing": { path: string };
  "pattern-file-crlf": { path: string };
  "shebang-missing": { path: string; line: string; hidden: boolean };
  "path-unquoted": { variable: string; splits: boolean };
  "path-quoted-twice": { variable: string };
  "path-relative": { path: string; instead: string };
}

const USE_LF = "Save it with LF line endings, and keep them with `eol=lf` in .gitattributes.";

const WHY_MISSING: Record<Mistake, string> = {
  unset: "",
  foreign: " It is an absolute path on another machine.",
  quotes: " The host's own quotes around the project's path ended up in it.",
  backslashes: " The shell takes its backslashes for escapes.",
  folder: "",
  spelling: "",
};

export const startCatalogue: Catalogue<StartArguments> = {
  "program-missing": {
    title: "A program is not installed",
    help: "The hook needs a program that is not on the PATH. The shell then exits 127, which most hosts take as leave to go on.",
    severity: "error",
    effect: "misconfigured",
    message: ({ program, script, windowsOnly }) =>
      `${script ? `The interpreter \`${program}\`, named on the first line of ${script},` : `\`${program}\``} is not found${windowsOnly ? ": it exists only on Windows" : " on this machine"}.`,
    fix: ({ program, windowsOnly }) =>
      windowsOnly
        ? "Use a command that runs on every system that the project is opened on."
        : `Install \`${program}\`, or name a program that is installed.`,
  },
  "script-missing": {
    title: "The script does not exist",
    help: "A missing script exits 127 from a shell, which lets every call through, or 2 from Python, which blocks every call.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path, mistake, variable }, context) =>
      variable
        ? `${hostOf(context)} does not set \`${variable}\` for this hook, so it looks for ${path}, which does not exist.`
        : `${path} does not exist.${mistake ? WHY_MISSING[mistake] : ""}`,
    fix: ({ instead }) =>
      instead ? `Did you mean ${instead}?` : "Restore the missing script, correct its path, or remove the hook.",
  },
  "script-unreadable": {
    title: "The script can't be read",
    help: "The path names a folder, or a file that this user may not read.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path, cause }) =>
      cause === "folder" ? `${path} is a folder, not a script.` : `${path} can't be read: permission denied.`,
    fix: ({ path, cause }) => (cause === "folder" ? "Name the script in it." : `Run \`chmod +r ${path}\`.`),
  },
  "script-past-limit": {
    title: "The script is past a limit",
    help: "A script over 4 MiB, or a shell script nested over 400 nodes deep, is run but not read. Its faults go unnamed, and no canary is made from its own patterns.",
    severity: "warning",
    effect: "none",
    message: ({ path, cause }) => `${path} was not read: ${cause}.`,
    fix: () => "Declare what it blocks in .canarygate.json.",
  },
  "script-not-executable": {
    title: "The script is not executable",
    help: "A script that is started by its path needs the execute bit. Without it the shell exits 126, and none of it runs.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path }) => `${path} is not executable, so it never starts.`,
    fix: ({ path }) => `Run \`chmod +x ${path}\`, and commit the change of mode.`,
  },
  "script-crlf": {
    title: "The script has Windows line endings",
    help: "A carriage return becomes part of the interpreter's name on the first line, and of the last word on every line of a shell script.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path }) => `${path} has CRLF line endings, which break it on this system.`,
    fix: () => USE_LF,
  },
  "pattern-file-missing": {
    title: "The gate's list of patterns does not exist",
    help: "A gate that takes all of its patterns from a file has none without it, and lets every call through.",
    severity: "error",
    effect: "dead",
    message: ({ path }) => `The list of patterns ${path} does not exist, so nothing matches.`,
    fix: () => "Restore the missing file, or correct its path.",
  },
  "pattern-file-crlf": {
    title: "The gate's list of patterns has Windows line endings",
    help: "grep and `read` keep the carriage return as the last character of each pattern, and no command has one.",
    severity: "error",
    effect: "dead",
    message: ({ path }) => `${path} has CRLF line endings, so each of its patterns ends in a carriage return.`,
    fix: () => USE_LF,
  },
  "shebang-missing": {
    title: "The script names no interpreter",
    help: "Unless a script's very first bytes are `#!`, the shell runs it as a shell script.",
    severity: "error",
    effect: "misconfigured",
    message: ({ path, hidden }) =>
      `${path} is run as a shell script, because ${hidden ? "something stands before its shebang" : "it has no shebang"}.`,
    fix: ({ line }) => `Make \`${line}\` its first line, and save it as UTF-8 with no byte order mark.`,
  },
  "path-unquoted": {
    title: "A path is not quoted",
    help: "The shell splits an unquoted variable at spaces, so the hook can't start in a folder whose path has one.",
    severity: "error",
    effect: "misconfigured",
    message: ({ variable, splits }) =>
      `\`${variable}\` is not quoted, ${splits ? "and this path has a space, so the script is not found" : "so the script won't be found where the path has a space"}.`,
    fix: ({ variable }) => `Quote it: "${variable}".`,
  },
  "path-quoted-twice": {
    title: "A path is quoted twice",
    help: "The host replaces the variable with a value that it has quoted already. Inside double quotes, those quotes become part of the path.",
    severity: "warning",
    effect: "misconfigured",
    message: ({ variable }, context) =>
      `${hostOf(context)} quotes \`$${variable}\` itself, so inside double quotes the script won't be found where the path has a space.`,
    fix: ({ variable }) => `Write it with braces: "\${${variable}}".`,
  },
  "path-relative": {
    title: "The script's path is relative",
    help: "This host starts hooks in the agent's current folder, so a relative path stops working after the agent's first `cd`.",
    severity: "warning",
    effect: "misconfigured",
    message: ({ path }) => `${path} is relative to the agent's working directory, so it won't be found after a \`cd\`.`,
    fix: ({ instead }) => `Write ${instead}.`,
  },
};
