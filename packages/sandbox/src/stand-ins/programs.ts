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
