const words = (text: string): readonly string[] => text.trim().split(/\s+/);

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
