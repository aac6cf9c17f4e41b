import { basename } from "node:path";
import { parse, quote, walk } from "@canarygate/shell";
import { type Insertion, withInsertions } from "./insertions.ts";
import { MAX_TEXT, TRACE_VARIABLE } from "./trace.ts";

/**
 * Bash runs this through `BASH_ENV`, and then logs each command with its words expanded. That log doesn't show what a
 * command reads, so a function in front of grep, sed and awk adds the text that they search.
 */
export const BASH_PRELOAD: string = String.raw`
[[ ${"$"}{BASH_VERSINFO[0]}${"$"}{BASH_VERSINFO[1]} -ge 44 ]] || return 0
exec {BASH_XTRACEFD}>>"$${TRACE_VARIABLE}"
BASH_XTRACEFD=$BASH_XTRACEFD
__traced_filter() {
  local word text operands=-1
  for word; do
    case $1:$word in
      grep:-[mABC]|awk:-[Fv]) operands=$((operands - 1)) ;;
      *:--) ;;
      grep:-[rR]*|grep:-?r*|grep:--recursive|awk:*BEGIN*|*:--version|*:--help) operands=9 ;;
      *:-*) ;;
      *) operands=$((operands + 1)) ;;
    esac
  done
  if ((operands > 1)); then command "$@"; return; fi
  IFS= read -rd '' text || :
  printf '\036stdin\037%s\037%s' "$BASHPID" "${"$"}{text:0:${MAX_TEXT}}" >&"$BASH_XTRACEFD"
  command "$@" < <(printf %s "$text")
}
grep() { { local -; set +x; }; __traced_filter grep "$@"; }
sed() { { local -; set +x; }; __traced_filter sed "$@"; }
awk() { { local -; set +x; }; __traced_filter awk "$@"; }
PS4=$'+\036shell\037$BASHPID\037${"$"}{BASH_SOURCE-}\037$LINENO\037${"$"}{FUNCNAME-}\037$PWD\037'
set -x
`;

/** It prints a text as it is, and no script has it by chance. */
export const INPUT_FORMAT = "%.4096s";

/**
 * The script as bash must get it to be traced, on the same lines. Only bash can be traced, so it stands in for sh. Bash
 * logs no `case` pattern, so each `case` first tests its patterns in a `[[ ]]`. Nor does it log a `<`, whose file
 * therefore passes through a `printf`.
 */
export function instrumentShell(source: string, file?: string): string {
  const { script } = parse(source);
  const [first] = script.commands;
  // A script that is given to `/bin/sh` by that path starts itself again.
  const restart = `case \${BASH_VERSION-}/$0 in /*${quote(basename(file ?? ""))}) exec bash \${-:+-$-} "$0" "$@";; esac; `;
  const insertions: Insertion[] = file && first ? [[first.pos, restart]] : [];
  // A script that takes the variable for a folder must find it as it set it.
  const usesPythonPath = /\$\{?PYTHONPATH\b/.test(source.replace(/\bPYTHONPATH\+?=\S*/g, ""));
  walk(script, (node, ancestors) => {
    const isInBackticks = ancestors.some((outer) => outer.type === "Script" && outer.source !== undefined);
    if (isInBackticks) return;
    // Python's tracer lies beside ours, and a PYTHONPATH of the script's own would hide it.
    if (node.type === "Assignment" && node.name === "PYTHONPATH" && !node.append && !usesPythonPath)
      insertions.push([node.pos + "PYTHONPATH=".length, `"\${BASH_ENV%/*}":`]);
    if (node.type === "Redirect" && node.operator === "<" && node.target && !node.target.text.startsWith("<("))
      insertions.push([node.target.pos, `"$(printf ${INPUT_FORMAT} `], [node.target.end, ')"']);
    if (node.type !== "Case") return;
    const tests = node.items.flatMap(({ pattern }) => pattern.map(({ text }) => `[[ $__traced == ${text} ]]`));
    if (tests.length === 0 || tests.some((test) => test.includes("\n"))) return;
    // The word may read stdin, so it is expanded once: the first `case` is emptied, and a second takes over its arms.
    // A file that dash has sourced must skip the tests, since dash has no `[[ ]]`.
    const tested = `case \${BASH_VERSION+x} in x) ${tests.join(" || ")} || :;; esac`;
    insertions.push(
      [node.pos, "{ "],
      [node.word.pos, "x in x) __traced="],
      [node.word.end, `;; esac; ${tested}; case $__traced`],
      [node.end, "; }"],
    );
  });
  return withInsertions(source, insertions).replace(/^#! *\S*(?:\/|env +)(?:da)?sh\b/, "#!/usr/bin/env bash");
}
