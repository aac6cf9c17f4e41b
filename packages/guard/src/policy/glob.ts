import picomatch from "picomatch";

/** As in a `.gitignore`, a folder covers what is below it, and a pattern with no slash applies at any depth. */
export function matcherFor(pattern: string): (path: string) => boolean {
  const trimmed = pattern.replace(/\/$/, "");
  const rooted = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
  return picomatch([rooted, `${rooted}/**`], { dot: true, nonegate: true, noextglob: true });
}
