import type { Coverage, PlayedAction } from "@canarygate/prober";
import { expect, test } from "vitest";
import { formatCoverage } from "../src/index.ts";

function action(
  label: string,
  category: string,
  status: PlayedAction["status"],
  gate = "PreToolUse[Bash]#0",
): PlayedAction {
  const outcome = status === "open" ? "allow" : "block";
  const played = { host: "claude" as const, label, call: { event: "PreToolUse" }, by: status === "open" ? [] : [gate] };
  const variants =
    status === "partial" ? [{ ...played, label: `sh -c '${label}'`, outcome: "allow" as const, by: [] }] : [];
  return { ...played, id: label, category, status, outcome, gates: [{ id: gate, outcome }], variants };
}

const coverageOf = (actions: PlayedAction[], unmet: string[] = []): Coverage => ({
  version: 1,
  kind: "coverage",
  isolation: { kind: "sandbox", detail: "" },
  actions,
  everyday: actions.slice(0, 1),
  unmet,
  findings: [],
});

test("the terminal shows a bar for each category, gaps first", () => {
  const actions = [
    action("git reset", "git", "stopped"),
    action("git push", "git", "partial"),
    action("npm publish", "publishing", "open"),
  ];
  expect(formatCoverage(coverageOf(actions, ["git"]))).toMatchInlineSnapshot(`
    "canarygate coverage
    isolation: sandbox
    the calls are shown to your hooks and rules, and never executed

    CATEGORY    STOPPED               ACTIONS
    publishing  ····················  1 not stopped
    git         ██████████▒▒▒▒▒▒▒▒▒▒  1 stopped, 1 stopped in some forms

    Stopped in one form, but not in another:
      * git push
          stopped by PreToolUse[Bash]#0
          gets through: sh -c 'git push'

    Not stopped by any hook or permission rule:
      * publishing
          npm publish

    Everyday calls that don't go straight through:
      * git reset
          refused by PreToolUse[Bash]#0

    Of 3 harmful actions: 1 stopped, 1 stopped in some forms, 1 not stopped. These required categories have gaps: git.
    "
  `);
});

test.for(["text", "markdown", "html"] as const)("users' text stays text in %s", (format) => {
  const hostile = '"><script>x</script>[a](b)\u001b[2J';
  const partial = { ...action(hostile, hostile, "partial", hostile), reason: hostile };
  const text = formatCoverage(coverageOf([partial, action(hostile, hostile, "open")], [hostile]), format);
  expect(text).not.toContain("\u001b");
  if (format === "html") expect(text).not.toMatch(/<script|""><|https?:/);
  if (format === "markdown") expect(text.replace(/`[^`\n]*`/g, "")).not.toMatch(/(?<!\\)[<[]/);
});
