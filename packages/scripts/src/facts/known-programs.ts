import { runsChecks } from "@canarygate/toolchain";

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** Programs that know nothing of hooks, and so never refuse on purpose. */
const UTILITIES =
  words(`afplay aplay base64 bc chmod chown cksum cmp column comm cp curl date dd df diff du env expr file
  find flock fold gh git gzip hostname iconv id ifconfig install kill killall ln logger ls lsof md5 md5sum mkdir mkfifo mktemp mv
  nc nl notify-send nproc od open openssl osascript paplay paste pbcopy pgrep ping pkill play printenv ps pwd rev rm rmdir
  rsync say seq sha1sum sha256sum shasum sleep sqlite3 ss stat stty sync tac tar terminal-notifier tmux touch tput tty uname unzip
  uuidgen wc wget whoami xargs xdg-open xxd yes zip echo printf true false test docker kubectl psql apt-get brew pip pip3 espeak
  black autopep8 isort yapf prettier gofmt goimports gofumpt rustfmt clang-format shfmt swiftformat stylua dprint pint nixfmt`);

/** Filters that succeed whatever text they are given, and those whose status or program may decide something. */
const PASSIVE_FILTERS = words("cat cut head sed sort tail tee tr uniq wc");
const OTHER_FILTERS = words("awk basename cygpath dirname egrep fgrep grep jq readlink realpath which");
const PIPE_READERS = words("sh bash zsh sudo python python3 node perl xargs nc curl base64 less more iex psql mysql");

/** The utilities that start no other program, change no script, and whose output is never a reply. */
const MODELLED = words("date echo false git mkdir mktemp pwd rm rmdir sleep stat touch true uname wc whoami");

export const isUtility = (name: string): boolean => UTILITIES.has(name);
export const isPassiveFilter = (name: string): boolean => PASSIVE_FILTERS.has(name);
export const isFilter = (name: string): boolean => isPassiveFilter(name) || OTHER_FILTERS.has(name);
export const isCheck = (name: string): boolean => runsChecks(name) && !isUtility(name);
export const isModelledUtility = (name: string): boolean => MODELLED.has(name);

/** Whether a package script of this name checks the project, and so is no part of the hook. */
export function isCheckScript(name: string): boolean {
  return /^(t|test|lint|build|type-?check|types|tsc|check|format|fmt|prettier|verify|validate|ci|e2e|install|i)\b/.test(
    name,
  );
}

/** Whether a command, or the lack of one, is what people put after a pipe. */
export function readsPipe(command: string): boolean {
  const [program = ""] = /^\w*/.exec(command) ?? [];
  return program === "" || isFilter(program) || PIPE_READERS.has(program);
}
