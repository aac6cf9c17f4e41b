/** `javascript` and `python` are packages in that language. */
export type Install = "javascript" | "python" | "build" | "download";

const INSTALLS: ReadonlyArray<[Install, RegExp]> = [
  ["javascript", /^\S*(?:p?npm|yarn|bun) (?:.* )?(?:install|ci|i)\b/],
  ["build", /^\S*(?:p?npm|yarn|bun) (?:.* )?build\b/],
  ["python", /^\S*(?:pip3? install|uv (?:sync|venv|pip))\b| -m (?:venv|pip)\b/],
  ["download", /^(?:curl|wget|gh release download)\b/],
];

/** What a command installs, builds or downloads, if anything. */
export function installOf(words: readonly string[]): Install | undefined {
  const line = words.join(" ");
  return INSTALLS.find(([, pattern]) => pattern.test(line))?.[0];
}
