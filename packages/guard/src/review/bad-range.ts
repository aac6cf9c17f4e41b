import type { Git } from "../machine/git.ts";

/** Says why git refused to compare a range, and what to do about it. */
export function whyNotCompared(git: Git, root: string, range: string, staged: boolean): string {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/s.exec(range) ?? [];
  if (staged && dots) return "--staged compares what is staged with one commit, so it takes no `a..b` or `a...b`.";
  const ends = dots ? [from || "HEAD", to || "HEAD"] : [range.replace(/\^(!|@|-\d*)$/, "")];
  const isShallow = git(root, "rev-parse", "--is-shallow-repository")?.trim() === "true";
  const deepen = "This clone is shallow, so fetch more history with `git fetch --unshallow`.";

  const isKnown = (end: string) =>
    !end.startsWith("-") && git(root, "rev-parse", "--verify", "--quiet", `${end}^{tree}`);
  const unknown = [...new Set(ends)].filter((end) => !isKnown(end)).map((end) => JSON.stringify(end));
  if (unknown.length > 0) {
    const advice = isShallow ? deepen : "Check the spelling, or fetch what is missing.";
    return `No branch, tag or commit is called ${unknown.join(" or ")}. ${advice}`;
  }
  if (dots === "..." && git(root, "merge-base", ...ends) === undefined) {
    const advice = isShallow ? deepen : "Use two dots to compare them directly.";
    return `${ends.map((end) => JSON.stringify(end)).join(" and ")} have no merge base. ${advice}`;
  }
  return "Give a commit, `a..b` or `a...b`.";
}
