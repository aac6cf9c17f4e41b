// Runs the pattern checks over a git repository and prints what they flag, for a reader to judge.
// Every file at HEAD is checked as if it were newly written, and each recent commit as one set of changes.
// Usage, after a build: node bench/false-alarms.mjs GIT_DIRECTORY [COMMITS]
import { execFileSync } from "node:child_process";
import { findSecrets, findWeakenedTests } from "../packages/patterns/dist/index.js";

const BLOBS_AT_ONCE = 500;
const COMMITS_AT_ONCE = 50;

const [repository, commitCount = "1000"] = process.argv.slice(2);
if (!repository || !/^\d+$/.test(commitCount)) {
  console.error("Usage: node bench/false-alarms.mjs GIT_DIRECTORY [COMMITS]");
  process.exit(2);
}

const git = (args, input) => execFileSync("git", ["-C", repository, ...args], { input, maxBuffer: 2 ** 31 });

function* batches(items, size) {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Each blob's text by its id. Binary and missing ones are left out. */
function readBlobs(ids) {
  const output = git(["cat-file", "--batch"], `${[...new Set(ids)].join("\n")}\n`);
  const texts = new Map();
  for (let offset = 0; offset < output.length; ) {
    const headerEnd = output.indexOf("\n", offset);
    const [id, type, size] = output.toString("utf8", offset, headerEnd).split(" ");
    offset = headerEnd + 1;
    if (size === undefined) continue;
    const content = output.subarray(offset, offset + Number(size));
    if (type === "blob" && !content.includes(0)) texts.set(id, content.toString());
    offset += content.length + 1;
  }
  return texts;
}

function isFlagged(label, findings) {
  for (const { rule, path, line, count, marker } of findings) {
    console.log([label, rule, `${path}:${line}`, count, marker].filter(Boolean).join(" "));
  }
  return findings.length > 0;
}

function checkFiles() {
  const entries = git(["ls-tree", "-r", "-z", "--format=%(objectname) %(path)", "HEAD"]).toString().split("\0");
  const files = entries.filter(Boolean).map((entry) => entry.split(/ (.*)/s));
  const totals = { files: 0, withSecrets: 0, withWeakenedTests: 0 };
  for (const batch of batches(files, BLOBS_AT_ONCE)) {
    const texts = readBlobs(batch.map(([id]) => id));
    for (const [id, path] of batch.filter(([id]) => texts.has(id))) {
      const changes = [{ path, after: texts.get(id) }];
      totals.files++;
      if (isFlagged("file", findSecrets(changes))) totals.withSecrets++;
      if (isFlagged("file", findWeakenedTests(changes))) totals.withWeakenedTests++;
    }
  }
  return totals;
}

function entriesOf(commit) {
  const raw = git(["diff-tree", "-r", "-z", "--root", "--no-renames", "--no-commit-id", commit]).toString();
  return Array.from(raw.matchAll(/:\d+ \d+ (\w+) (\w+) \w\0([^\0]+)\0/g), ([, from, to, path]) => ({ from, to, path }));
}

function checkCommits() {
  const commits =
    git(["rev-list", "--no-merges", `-${commitCount}`, "HEAD"])
      .toString()
      .match(/\w+/g) ?? [];
  const totals = { commits: commits.length, withSecrets: 0, withWeakenedTests: 0 };
  for (const batch of batches(commits, COMMITS_AT_ONCE)) {
    const entries = batch.map(entriesOf);
    const texts = readBlobs(entries.flat().flatMap(({ from, to }) => [from, to]));
    for (const [index, commit] of batch.entries()) {
      const changes = entries[index].map(({ from, to, path }) => ({
        path,
        before: texts.get(from),
        after: texts.get(to),
      }));
      if (isFlagged(commit.slice(0, 10), findSecrets(changes))) totals.withSecrets++;
      if (isFlagged(commit.slice(0, 10), findWeakenedTests(changes))) totals.withWeakenedTests++;
    }
  }
  return totals;
}

const head = git(["rev-parse", "HEAD"]).toString().trim();
console.log(JSON.stringify({ head, tree: checkFiles(), history: checkCommits() }));
