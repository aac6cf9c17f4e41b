const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** Test runners, builds, linters and formatters. */
export const CHECKS: readonly string[] = words(`
  jest vitest mocha ava tap playwright cypress karma eslint biome oxlint prettier stylelint markdownlint knip tsc tsgo
  vue-tsc svelte-check turbo nx lerna next vite webpack ng lint-staged pytest py.test unittest tox nox ruff mypy pyright
  basedpyright ty flake8 pylint black isort bandit pre-commit golangci-lint staticcheck gofmt goimports rustfmt make gmake
  just task cmake ctest ninja bazel mvn mvnw gradle gradlew sbt ktlint xcodebuild swiftlint rspec rubocop rake phpunit
  phpstan pest pint shellcheck hadolint tflint semgrep`);

/** The status with which a failing check exits, where that isn't 1. A host may read a 2 as a refusal. */
export const FAILURE_STATUS: Readonly<Record<string, number>> = { make: 2, gmake: 2, tsc: 2, "vue-tsc": 2, cargo: 101 };

/** Programs that can be either a check or the way in which a hook is started, with the subcommands that are checks. */
export const TOOLCHAINS: Readonly<Record<string, readonly string[]>> = {
  cargo: words("test nextest build check clippy fmt doc"),
  go: words("test build vet fmt generate"),
  dotnet: words("test build format"),
  swift: words("test build"),
  mix: words("test compile format credo"),
  deno: words("test lint check fmt task"),
  dart: words("test analyze format"),
  flutter: words("test analyze build"),
  zig: words("test build fmt"),
  composer: words("test lint run run-script"),
};

export const PACKAGE_MANAGERS: readonly string[] = words("npm pnpm yarn bun");
/** These start another program, which may be a check. */
export const LAUNCHERS: readonly string[] = words("npx pnpx bunx uv uvx pipx poetry pdm hatch pipenv bundle");
export const INTERPRETERS: readonly string[] = words("node python python3");
export const INSTALLERS: readonly string[] = words("pip pip3 gem brew apt apt-get corepack");
export const INSTALL_WORDS: readonly string[] = words("install i ci add sync update upgrade get restore");

/** These act on something outside the machine, or on the machine as a whole. They fail as if offline. */
export const REMOTE: readonly string[] = words(`
  curl wget ssh scp nc gh glab aws gcloud az kubectl docker docker-compose podman sudo systemctl launchctl crontab
  claude codex gemini ollama`);

/** These would disturb the user. They succeed and do nothing. */
export const SILENCED: readonly string[] = words(`
  notify-send terminal-notifier osascript afplay paplay aplay say espeak open xdg-open tmux pkill killall`);

/** A project's own script for its other checks, such as `scripts/verify.sh`. A hook's helper may have such a name too. */
export const CHECK_SCRIPT: RegExp = /^(?:run[-_]?)?(?:checks?|verify|validate|lint|typecheck|build|ci)(?:\.\w+)?$/;

/** A project's own script for running its tests, such as `run-tests.sh` or `test.js`. */
export const TEST_SCRIPT: RegExp =
  /^(?:run[-_]?)?(?:all[-_]?)?(?:tests?|specs?)\.\w+$|[._](?:test|spec)\.\w+$|^test_\w+\.py$/;
