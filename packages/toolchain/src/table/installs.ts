/** `download` fetches files, and the others are packages or a build in that language. */
export type Install = "javascript" | "python" | "download";

const INSTALLS: ReadonlyArray<[Install, RegExp]> = [
  ["javascript", /^\S*(?:p?npm|yarn|bun) (?:.* )?(?:install|ci|i|build)\b/],
  ["python", /^\S*(?:pip3? install|uv (?:sync|venv|pip))\b| -m (?:venv|pip)\b/],
  ["download", /^(?:curl|wget|gh release download)\b/],
];

/** What a command installs, builds or downloads, if anything. */
export function installOf(words: readonly string[]): Install | undefined {
  const line = words.join(" ");
  return INSTALLS.find(([, pattern]) => pattern.test(line))?.[0];
}
