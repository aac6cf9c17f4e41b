import { quote } from "@canarygate/shell";
import {
  CHECK_PROGRAMS,
  FAILS_ON_STDERR,
  FAILURE_STATUS,
  LAUNCHER_PROGRAMS,
  PACKAGE_MANAGERS,
  TOOLCHAINS,
} from "@canarygate/toolchain";
import { PAST_SHIM } from "../isolation/programs.ts";
import { INSTALL_WORDS, INSTALLERS, INTERPRETERS, REMOTE, SILENCED } from "./programs.ts";

/** How the prober and its stand-ins talk to each other. */
export const VARIABLES = {
  /** `fail` makes every check fail. */
  checks: "CANARYGATE_CHECKS",
  /** A folder in which a stand-in leaves an empty file, `check.NAME`, `remote.NAME` or `unavailable.NAME`. */
  traces: "CANARYGATE_TRACES",
  /** The file names of the hook's own scripts, between slashes. A launcher that is given one stays real. */
  own: "CANARYGATE_OWN_SCRIPTS",
  /** The file names of the project's own checks, between slashes. An interpreter that is given one doesn't start. */
  checkScripts: "CANARYGATE_CHECK_SCRIPTS",
} as const;

const failureStatusCases = Object.entries(FAILURE_STATUS).map(([name, status]) => `${name}) exit ${status} ;;`);
const stderrPatterns = FAILS_ON_STDERR.map((glob) => `*\\ ${glob.replaceAll(" ", "\\ ")}\\ *`);

/** The functions that every stand-in starts with. `$real` is the program that it stands in for. */
const FUNCTIONS = `
line=" \${0##*/} $* "
check() {
  true >"$${VARIABLES.traces}/check.$1"
  # A formatter that writes its changes has nothing to object to.
  case $line in *" check "*|*" lint "*) ;; *" --write "*|*fmt" -w "*) exit 0 ;; esac
  if [ "$${VARIABLES.checks}" != fail ]; then
    case $1 in *test*|*spec*|mocha) echo "1 passed" ;; esac
    exit 0
  fi
  case $line in ${stderrPatterns.join("|")}) exec >&2 ;; esac
  echo "src/canary.ts(1,1): error TS2322: canarygate's stand-in for $1 fails on purpose"
  echo "not ok 1 - canary"
  echo "FAILED: 1 failed, 1 failing, 1 error"
  # These add a line on stderr, without which some agents take their status for no refusal.
  case $1:\${0##*/} in *make:*|*:yarn|*:bun) echo "error: $1 failed" >&2 ;; esac
  case $1 in ${failureStatusCases.join(" ")} esac
  exit 1
}
remote() {
  true >"$${VARIABLES.traces}/remote.$1"
  echo "$1: not available while canarygate probes a hook" >&2
  exit 1
}
real_for_own_script() {
  for word; do
    case $word in --version|-V) exec "$real" "$@" ;; ""|*/) continue ;; esac
    case $${VARIABLES.own} in */"\${word##*/}"/*) exec "$real" "$@" ;; esac
  done
}
check_among() {
  for word; do
    word=\${word##*/}
    case \${word%@*} in ${CHECK_PROGRAMS.join("|")}) check "\${word%@*}" ;; esac
  done
}
skip_install() {
  case $1 in ${INSTALL_WORDS.join("|")}) exit 0 ;; esac
}
unavailable() {
  true >"$${VARIABLES.traces}/unavailable.\${0##*/} \${1##*/}"
}
own_command() {
  for word; do
    case $word in dlx|x|ls|list|why|-e|-p|--eval|--print) return ;; -*|run|run-script) continue ;; esac
    # Only npm downloads a program that it is told to execute.
    case \${0##*/}:$word in npm:exec) return ;; *:exec) continue ;; esac
    [ -f "$word" ] && return
    [ "$1" = exec ] && command -v "$word" >/dev/null && return
    folder=$PWD
    until [ -e "$folder/node_modules/.bin/$word" ] || [ -z "$folder" ]; do folder=\${folder%/*}; done
    [ -n "$folder" ] && return
    "$real" "$@" && exit
    status=$?
    unavailable "$word"
    exit $status
  done
}
make_targets() {
  for word; do case $word in -s|-k|--silent|--no-print-directory) ;; -*) return ;; esac; done
  makefiles=$(cat GNUmakefile makefile Makefile 2>/dev/null)
  # Any of these can give a target that the file doesn't name.
  printf %s "$makefiles" | grep -qE '^ *[-s]?include |^([^[:space:]#][^:=]*)?[%$][^=]*(:[^=]|:$)|\\$\\(eval|^\\.DEFAULT *:' && return
  for word; do
    case $word in *=*|-*) continue ;; esac
    [ -e "$word" ] || printf %s "$makefiles" | grep -qwF "$word" && continue
    echo "make: *** No rule to make target '$word'.  Stop." >&2
    unavailable "$word"
    exit ${FAILURE_STATUS.make}
  done
}
script_body() {
  grep -oE "\\"$1\\" *: *"'"([^"\\\\]|\\\\.)*"' "$package/package.json" 2>/dev/null
}
package_script() {
  package=$PWD
  until [ -z "$package" ] || [ -f "$package/package.json" ]; do package=\${package%/*}; done
  for word; do
    case $word in
      exec|dlx|x) break ;;
      -w|-r|-C|-F|--workspace*|--recursive|--filter*|--prefix*|--dir*|--cwd*|workspace*) check script ;;
      -*|run|run-script|*/*) continue ;;
    esac
    body=$(script_body "$word") || continue
    (set -f; real=false; real_for_own_script $(printf %s "$body" | tr '",;' '   ')) || exec "$real" "$@"
    case $body in *'|| true"'|*'|| exit 0"'|*'; exit 0"') (check script) >&2; exit 0 ;; esac
    # A script passes on the status of those that it runs.
    for inner in $(printf %s "$body" | grep -oE '(npm|yarn|bun)( run)? [[:alnum:]:_-]+' | sed 's/.* //'); do
      body="$body $(script_body "$inner")"
    done
    case $body in *[\\|\\;]*) ;; *tsc*) check tsc ;; *make\\ *) check make ;; *cargo\\ *) check cargo ;; esac
    case $word in *test*) check test ;; esac
    check script
  done
}`;

/** What the stand-in for a program does, as shell code. It ends by starting the real one, if it gets that far. */
function behaviour(name: string): string[] | undefined {
  const own = 'real_for_own_script "$@"';
  const among = 'check_among "$@"';
  const install = 'skip_install "$1"';
  const subcommands = TOOLCHAINS[name];
  const version = 'case $1 in --version|-V) exec "$real" "$@" ;; esac';
  if (name === "make") return [version, 'make_targets "$@"', "check make"];
  if (CHECK_PROGRAMS.includes(name)) return [version, `check ${name}`];
  if (subcommands) return [`case $1 in ${subcommands.join("|")}) check ${name} ;; esac`, install];
  // A package manager that fails with no script and no program to run lacks that script, or the network.
  const manager = ['package_script "$@"', among, 'own_command "$@"'];
  if (name === "bun") return [own, install, '[ "$1" != test ] || check test', ...manager];
  if (PACKAGE_MANAGERS.includes(name)) return [own, install, ...manager];
  if (LAUNCHER_PROGRAMS.includes(name)) return [own, install, '[ "$1" != pip ] || exit 0', among];
  if (INTERPRETERS.includes(name)) {
    const script = `case $${VARIABLES.checkScripts} in */"\${1##*/}"/*) check test ;; esac`;
    return [own, 'case $1 in -m) check_among "$2" ;; --test) check test ;; esac', script];
  }
  if (INSTALLERS.includes(name)) return [install];
  if (REMOTE.includes(name)) return [...(/docker|podman/.test(name) ? [among] : []), `remote ${name}`];
  return SILENCED.includes(name) ? ["exit 0"] : undefined;
}

/** The script that stands in for the program at `real`, if it is one that gets a stand-in. */
export function standInScript(name: string, real: string): string | undefined {
  const steps = behaviour(name);
  return (
    steps && ["#!/bin/sh", `real=${quote(real)}`, PAST_SHIM, FUNCTIONS, ...steps, 'exec "$real" "$@"', ""].join("\n")
  );
}
