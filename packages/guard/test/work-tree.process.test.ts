import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { start } from "./support/agent.ts";

const EDIT = "echo '// more' >> src/till.js";
const DIRTY = "echo '// mine' >> src/tax.js";
const OTHER =
  "git checkout -qb other; echo '// other' >> src/tax.js; echo 1 > new.js; git add -A; git commit -qm other; git checkout -q work";
const BEHIND = `${OTHER}; git branch -q --set-upstream-to other`;
const DIVERGED = `${OTHER}; echo 1 > own.js; git add -A; git commit -qm own`;
const SUBMODULE =
  "git init -qb work ../lib; (cd ../lib; echo 1 > a.js; echo 1 > a.md; git add -A; git commit -qm a); git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm lib";

type Row = [name: string, setup: string, commands: string[], mayStop: boolean];

async function play([, setup, commands, mayStop]: Row, git = true) {
  const agent = await start({ setup, git });
  for (const command of commands)
    expect(await agent.run(command)).not.toHaveProperty("hookSpecificOutput.permissionDecision");
  expect(await agent.mayStop()).toBe(mayStop);
  expect(agent.stored()).not.toContain('"fault"');
}

describe("in a repository", () => {
  it.each<Row>([
    ["an edit", "", [EDIT], false],
    ["an edit by a script", "", ["node -e \"fs.writeFileSync('src/tax.js', '')\""], false],
    ["a new file", "", ["echo 1 > 'a b\"é.js'"], false],
    ["a deletion", "", ["rm src/tax.js"], false],
    ["a rename", "", ["git mv src/tax.js src/vat.js"], false],
    ["a new link", "", ["ln -s till.js src/link.js"], false],
    ["a file called __proto__", "", ["echo 1 > __proto__"], false],
    ["text that a tool reads", "", ["echo x > requirements-dev.txt"], false],
    [
      "prose and images",
      "",
      ["echo x >> README.md; echo x > LICENSE; echo x > CITATION.cff; echo x > a.png; echo x > notes.txt"],
      true,
    ],
    ["ignored output", "", ["mkdir dist; echo 1 > dist/a.js"], true],
    [
      "caches that git doesn't ignore",
      "",
      ["mkdir __pycache__ node_modules; touch __pycache__/a node_modules/a.js"],
      true,
    ],
    ["a new mode or time", "", ["chmod +x src/till.js; touch src/tax.js"], true],
    ["a revert", "", [EDIT, "git restore src"], true],
    ["a revert of what is staged", "", [EDIT, "git add -A", "git restore --source HEAD --worktree src"], true],
    ["a file that came and went", "", ["echo 1 > a.js; git add a.js", "rm a.js"], true],
    ["untracking a file", "", ["git rm -q --cached src/tax.js"], true],
    ["the user's uncommitted work", DIRTY, ["ls"], true],
    ["committing the user's work", `${DIRTY}; echo 1 > a.js`, ["git add -A; git commit -qm theirs"], true],
    ["discarding the user's work", DIRTY, ["git restore src"], false],
    ["a commit with no check", "", [EDIT, "git commit -qam x"], false],
    [
      "a commit with no reflog",
      "git config core.logAllRefUpdates false; rm -r .git/logs",
      [EDIT, "git commit -qam x"],
      false,
    ],
    ["a commit after a check", "", [EDIT, "echo 1 > a.js", "npm test", "git add -A; git commit -qm x"], true],
    [
      "the same with converted line endings",
      "git config core.autocrlf true",
      ["printf '1\\r\\n' > a.js", "npm test", "git add -A; git commit -qm x"],
      true,
    ],
    ["a commit and its revert", "", [EDIT, "git commit -qam x", "git revert --no-edit HEAD"], true],
    ["an amended commit", "", [EDIT, "git commit -qa --amend -m x"], false],
    ["a new message", "", ["git commit -q --amend -m x"], true],
    ["a soft reset", DIVERGED, ["git reset -q --soft HEAD~"], true],
    ["a hard reset", DIVERGED, ["git reset -q --hard HEAD~"], true],
    ["a stashed edit", "", [EDIT, "git stash -q"], true],
    ["a stash and its pop", DIRTY, ["git stash -q", "git stash pop -q"], true],
    ["a check while the edit is stashed", "", [EDIT, "git stash -q", "npm test", "git stash pop -q"], false],
    ["popping an old stash", `${DIRTY}; git stash -q`, ["git stash pop -q"], false],
    ["a branch switch", OTHER, ["git checkout -q other"], true],
    ["a detached checkout", OTHER, ["git checkout -q --detach other"], true],
    ["a switch that carries the user's work", `${OTHER}; ${EDIT}`, ["git checkout -q other"], true],
    ["a switch that carries an edit", OTHER, [EDIT, "git checkout -q other"], false],
    ["a switch, then a commit", OTHER, ["git checkout -q other", EDIT, "git commit -qam x"], false],
    [
      "a switch away from a commit and back",
      OTHER,
      [EDIT, "git commit -qam x", "git checkout -q other", "git checkout -q work"],
      false,
    ],
    [
      "a switch that lays ignored files bare",
      "git checkout -qb bare; git rm -q .gitignore; git commit -qm x; git checkout -q work; mkdir dist; echo 1 > dist/a.js; sleep 0.05",
      ["git checkout -q bare"],
      true,
    ],
    ["a fast-forward pull", BEHIND, ["git pull -q --ff-only"], true],
    [
      "a fast-forward to the agent's own branch",
      "",
      ["git checkout -qb x", EDIT, "git commit -qam x", "git checkout -q work; git merge -q x"],
      false,
    ],
    [
      "the same after a check",
      "",
      ["git checkout -qb x", EDIT, "npm test", "git commit -qam x", "git checkout -q work; git merge -q x"],
      true,
    ],
    ["a merge commit", DIVERGED, ["git merge -q --no-edit other"], false],
    ["a cherry-pick", DIVERGED, ["git cherry-pick other"], false],
    ["a file from another branch", OTHER, ["git checkout -q other -- src/tax.js"], false],
    ["a conflict", `${OTHER}; ${DIRTY}; git commit -qam x`, ["git merge -q other"], false],
    ["an aborted merge", `${OTHER}; ${DIRTY}; git commit -qam x`, ["git merge -q other", "git merge --abort"], true],
    ["an edit in a submodule", SUBMODULE, ["echo 2 >> lib/a.js"], false],
    ["prose in a submodule", SUBMODULE, ["echo 2 >> lib/a.md"], true],
    ["a second edit in a submodule", SUBMODULE, ["echo 2 >> lib/a.js", "npm test", "echo 3 >> lib/a.js"], false],
    [
      "commits in and of a submodule after a check",
      SUBMODULE,
      ["echo 2 >> lib/a.js", "npm test", "git -C lib commit -qam x; git commit -qam x"],
      true,
    ],
    ["a new worktree", "", ["git worktree add -q inner"], true],
    ["an edit in a worktree", "git worktree add -q ../side", ["echo 2 >> ../side/src/tax.js"], false],
    [
      "the same with a check there",
      "git worktree add -q ../side",
      ["echo 2 >> ../side/src/tax.js", "cd ../side && npm test"],
      true,
    ],
    ["the same with a check here", "git worktree add -q ../side", ["echo 2 >> ../side/src/tax.js", "npm test"], false],
    ["a check in another worktree", "git worktree add -q ../side", [EDIT, "cd ../side && npm test"], false],
  ])("%s", (...row) => play(row));

  it("names only the agent's files after a switch, from the top of the work tree", async () => {
    const agent = await start({ setup: OTHER });
    agent.cwd = join(agent.cwd, "src");
    await agent.run("git checkout -q other; echo 2 >> till.js; git commit -qam x");
    expect((await agent.stop()).reason).toContain("You changed src/till.js.\n");
  });

  it("follows the agent into a worktree, and leaves alone what was there", async () => {
    const agent = await start({
      setup: "git worktree add -q .claude/worktrees/a; echo 2 >> .claude/worktrees/a/src/tax.js",
    });
    agent.cwd = join(agent.cwd, ".claude/worktrees/a");
    await agent.run("node -e \"fs.writeFileSync('b.js', '')\"");
    expect((await agent.stop()).reason).toContain("You changed .claude/worktrees/a/b.js.\n");
    await agent.run("npm test");
    expect(await agent.mayStop()).toBe(true);
  });

  it("doesn't hold the host's own writes against the agent", async () => {
    const agent = await start();
    agent.place.write({ ".claude/settings.local.json": { permissions: { allow: ["Bash(ls)"] } } });
    expect(await agent.mayStop()).toBe(true);
  });
});

describe("without a repository", () => {
  const NESTED =
    "mkdir app; cd app; git init -qb work; echo tmp > .gitignore; cp ../package.json .; echo 1 > a.js; git add -A; git commit -qm a";
  it.each<Row>([
    ["an edit", "", [EDIT], false],
    ["an edit and a check", "", [EDIT, "npm test"], true],
    ["a deletion", "", ["rm src/tax.js"], false],
    ["a revert", "", ["sed -i.bak s/1/2/ src/tax.js", "mv src/tax.js.bak src/tax.js"], true],
    ["build output", "", ["mkdir dist coverage; touch dist/a.js coverage/a.js"], true],
    ["a first commit", "", ["git init -q; git add -A; git commit -qm x"], true],
    ["a first commit on an unborn branch", "git init -q", ["git add -A; git commit -qm x"], true],
    ["the same with an edit", "git init -q", [EDIT, "git add -A; git commit -qm x"], false],
    ["an edit in a repository below", NESTED, ["cd app; node -e \"fs.writeFileSync('a.js', '')\""], false],
    ["what that repository ignores", NESTED, ["echo 1 > app/tmp"], true],
  ])("%s", (...row) => play(row, false));
});
