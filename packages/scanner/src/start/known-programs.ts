const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** Programs that know nothing of hooks, and so never refuse on purpose. */
const UTILITIES =
  words(`afplay aplay base64 bc chmod chown cksum cmp column comm cp curl date dd df diff du env expr file
  find flock fold gh git gzip hostname iconv id ifconfig install kill killall ln logger ls lsof md5 md5sum mkdir mkfifo mktemp mv
  nc nl notify-send nproc od open openssl osascript paplay paste pbcopy pgrep ping pkill play printenv ps pwd rev rm rmdir
  rsync say seq sha1sum sha256sum shasum sleep sqlite3 ss stat stty sync tac tar terminal-notifier tmux touch tput tty uname unzip
  uuidgen wc wget whoami xargs xdg-open xxd yes zip echo printf true false test docker kubectl psql apt-get brew pip pip3 espeak
  black autopep8 isort yapf prettier gofmt goimports gofumpt rustfmt clang-format shfmt swiftformat stylua dprint pint nixfmt`);

/** Test runners, builds, linters and package managers: a failure is a verdict, usually by exit 1. */
const CHECKS =
  words(`npm pnpm yarn bun deno npx bunx uv uvx poetry cargo go make gmake just task gradle gradlew mvn mvnw dotnet swift
  xcodebuild mix rake rspec rubocop bundle composer phpunit phpstan pest flutter dart tsc vue-tsc eslint biome oxlint stylelint jest
  vitest mocha playwright turbo nx next vite pytest unittest tox nox ruff mypy pyright ty flake8 pylint py_compile shellcheck
  golangci-lint terraform tflint hadolint yamllint markdownlint markdownlint-cli2 actionlint pre-commit gitleaks trufflehog
  semgrep ktlint swiftlint cmake ctest bazel zig sbt lint-staged`);

/** Checks whose ordinary failure is exit 2. */
const FAILS_WITH_TWO = words("make gmake tsc vue-tsc");

const WINDOWS_ONLY = words("powershell cmd wsl msg");

export const isUtility = (name: string): boolean => UTILITIES.has(name);
export const isCheck = (name: string): boolean => CHECKS.has(name);
export const failsWithTwo = (name: string): boolean => FAILS_WITH_TWO.has(name);

export function isWindowsOnly(word: string): boolean {
  return WINDOWS_ONLY.has(word) || /\.(exe|bat|cmd)$|^[A-Za-z]:[\\/]|^%\w+%/i.test(word);
}

/** Whether a package script of this name checks the project, and so is no part of the hook. */
export function isCheckScript(name: string): boolean {
  return /^(t|test|lint|build|type-?check|types|tsc|check|format|fmt|prettier|verify|validate|ci|e2e|install|i)\b/.test(
    name,
  );
}
