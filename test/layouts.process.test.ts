import { join } from "node:path";
import { audit } from "@canarygate/prober";
import { describe, expect, test } from "vitest";
import { NO_FORCE_PUSH, settingsOf } from "../packages/prober/test/support/hooks.ts";
import { createPlace, type PlaceOptions, type Tree } from "./support/place.ts";

/** A live gate that needs a file beside it, a dead one, and one that blocks only on a branch. */
function gates(folder = "$CLAUDE_PROJECT_DIR/.claude", under = ".claude"): Tree {
  const scripts = {
    "live.sh": '. "$(dirname "$0")/règles.sh"',
    "dead.sh": NO_FORCE_PUSH.replace("exit 2", "exit 1"),
    "branch.sh": `[ "$(git branch --show-current)" = main ] || exit 0\n${NO_FORCE_PUSH}`,
  };
  const handlers = Object.keys(scripts).map((name) => ({ command: `"${folder}/hooks/${name}"` }));
  return {
    ...Object.fromEntries(
      Object.entries(scripts).map(([name, text]) => [`${under}/hooks/${name}`, `#!/bin/bash\n${text}\n`]),
    ),
    [`${under}/hooks/règles.sh`]: NO_FORCE_PUSH,
    [`${under}/settings.json`]: settingsOf("PreToolUse", "Bash", ...handlers),
  };
}

interface Layout extends PlaceOptions {
  prepare?: string;
  /** Where the audit starts, from the project. */
  from?: string;
}

const LAYOUTS: Record<string, Layout> = {
  "a path with spaces, brackets and accents": { files: gates(), folder: "Zoë's files (copy 2)/参挥 cafe\u0301" },
  "a project that is reached by a link": { files: gates(), prepare: "ln -s project ../link", from: "../link" },
  "a project's settings folder linked from elsewhere": {
    files: gates(undefined, "../team dotfiles/claude"),
    prepare: "ln -s '../team dotfiles/claude' .claude",
  },
  "a home's settings folder linked from its dotfiles": {
    home: gates("$HOME/.claude", "dotfiles/claude"),
    prepare: "ln -s dotfiles/claude ~/.claude",
  },
  "a home's files linked one by one from outside it": {
    files: gates("$HOME/.claude", "../store"),
    prepare:
      'mkdir -p ~/.claude/hooks; cd ../store; for f in settings.json hooks/*; do ln -s "$PWD/$f" ~/.claude/$f; done',
  },
  "a linked worktree": { files: gates(), prepare: "git worktree add -qb topic '../my tree'", from: "../my tree" },
  "a worktree inside the checkout": {
    files: gates(),
    prepare: "git worktree add -qb topic .claude/worktrees/topic",
    from: ".claude/worktrees/topic",
  },
  "a monorepo's subfolder": { files: gates(undefined, "apps/wéb shop/.claude"), from: "apps/wéb shop" },
};

describe.each(["auto", "copy"] as const)("with %s isolation", (isolation) => {
  test.each(Object.entries(LAYOUTS))("%s is audited, and left as it was", async (_, layout) => {
    const place = createPlace({ git: true, ...layout });
    if (layout.prepare) place.sh(layout.prepare);
    const snapshot = () => place.sh("find .. -type f -exec cksum {} + | sort");
    const before = snapshot();

    const { hooks } = await audit({ ...place, cwd: join(place.cwd, layout.from ?? ""), isolation });
    expect(
      hooks.map(({ status }) => status),
      hooks.map(({ evidence }) => evidence).join("\n"),
    ).toEqual(["alive", "dead", "alive"]);
    expect(snapshot()).toBe(before);
  });
});
