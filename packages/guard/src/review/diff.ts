import { join } from "node:path";
import { findRepository } from "@canarygate/config";
import { pathFrom, realPath } from "@canarygate/files";
import type { DiffReport, Finding } from "@canarygate/findings";
import { type FileChange, findSecrets, findWeakenedTests, redactSecrets } from "@canarygate/patterns";
import { type GuardFinding, secretFinding, testFinding } from "../findings/finding.ts";
import { disk, isOutOfReach, MAX_TEXT_MIB } from "../machine/disk.ts";
import { readEnvFiles } from "../machine/env-files.ts";
import { GuardError } from "../machine/error.ts";
import { GuardFault } from "../machine/faults.ts";
import { gitOn, readBlobs } from "../machine/git.ts";
import type { Place } from "../machine/options.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import { configFaults } from "../policy/config-faults.ts";
import { loadPolicy } from "../policy/policy.ts";
import { isMedia } from "../tree/matters.ts";
import { whyNotCompared } from "./bad-range.ts";

export interface DiffOptions extends Place {
  /** As `git diff` takes it: `main`, `a..b` or `main...HEAD`. Without it, the work tree is compared with HEAD. */
  range?: string;
  /** Compares what is staged, in place of the work tree. */
  staged?: boolean;
  /** Applies the config's `ignore` and `allow` although the user hasn't trusted them, as on a CI runner. */
  assumeTrusted?: boolean;
}

/** The secrets that a git range adds, and the tests that it weakens. */
export async function guardDiff(options: DiffOptions): Promise<DiffReport> {
  const cwd = realPath(options.cwd);
  const root = findRepository(cwd)?.root;
  if (root === undefined) throw new GuardError(`${cwd} is not in a git repository, so there is nothing to compare.`);
  const policy = await loadPolicy(root, options, options.assumeTrusted);
  const all = readRange(root, options);
  const changes = all.filter(({ isUnread }) => !isUnread);
  const found = [
    ...findSecrets(
      changes,
      readEnvFiles(
        root,
        changes.map(({ path }) => path),
      ),
    ).map((secret) => secretFinding(secret)),
    ...findWeakenedTests(changes)
      .filter(({ path }) => !policy.ignores(path))
      .map(testFinding),
  ];
  const at = (path: string, line = 1) => ({ file: redactSecrets(pathFrom(cwd, join(root, path))), line, column: 1 });
  const error = ({ rule, path, line, id, action, advice }: GuardFinding): Finding => ({
    ...at(path, line),
    code: rule,
    severity: "error",
    confidence: "certain",
    message: redactSecrets(`The changes ${action}.`),
    fix: `${rule.startsWith("test-") ? "Put that right." : advice} If it is meant, add {"id": "${id}"} to guard.allow in ${CONFIG_FILE}.`,
    args: { id },
  });
  const warning = (message: string, fix: string, path = CONFIG_FILE, code = "config-not-applied"): Finding => ({
    ...at(path),
    code,
    severity: "warning",
    confidence: "certain",
    message,
    fix,
    args: {},
  });
  const untrusted = "The config would let more through, and you haven't trusted it.";
  const unread = `This file was not searched, because it is over ${MAX_TEXT_MIB} MiB or can't be opened.`;
  const findings = [
    ...found.filter((finding) => !policy.allows(finding)).map(error),
    ...all
      .filter(({ path, isUnread }) => isUnread && !policy.ignores(path))
      .map(({ path }) =>
        warning(unread, "Stage it and pass --staged, or have git ignore it.", path, "file-not-searched"),
      ),
    ...(policy.awaitsTrust ? [warning(untrusted, "Run `canarygate guard trust`, or pass --assume-trusted.")] : []),
    ...configFaults(root, options).map((fault) => warning(fault, "Correct the config.")),
  ];
  const range = options.staged
    ? `the staged changes against ${options.range ?? "HEAD"}`
    : (options.range ?? "the work tree against HEAD");
  return { version: 1, kind: "diff", range, files: changes.length, hooks: [], findings };
}

type RangeChange = FileChange & { isUnread?: boolean };

function readRange(root: string, options: DiffOptions): RangeChange[] {
  try {
    return changesIn(root, options);
  } catch (error) {
    throw error instanceof GuardFault ? new GuardError(`${error.message}. Try a shorter range.`) : error;
  }
}

function changesIn(root: string, options: DiffOptions): RangeChange[] {
  const { range, staged } = options;
  // During `git commit -a`, what will be committed is in an index of its own.
  const git = gitOn(options, staged ? options.env.GIT_INDEX_FILE : undefined);
  const head =
    git(root, "rev-parse", "--verify", "--quiet", "HEAD") ?? git(root, "hash-object", "-t", "tree", "--stdin");
  const flags = ["--raw", "-z", "--no-renames", "--no-abbrev", "--no-relative", ...(staged ? ["--cached"] : [])];
  const listing = range?.startsWith("-")
    ? undefined
    : git(root, "diff", ...flags, range ?? head?.trim() ?? "HEAD", "--");
  if (listing === undefined) {
    const why = whyNotCompared(git, root, range ?? "HEAD", staged ?? false);
    throw new GuardError(`git can't compare ${JSON.stringify(range ?? "HEAD")}. ${why}`);
  }
  const records = [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0/g)]
    .map(([, oldMode = "", mode = "", old = "", id = "", path = ""]) => ({ oldMode, mode, old, id, path }))
    .filter(({ path }) => !isMedia(path));
  const isFile = (mode: string) => mode.startsWith("100");
  const texts = readBlobs(
    options,
    root,
    records.flatMap(({ old, id }) => [old, id]),
  );
  const onDisk = (path: string) => {
    const after = disk.read(join(root, path));
    return { after, isUnread: after === undefined && isOutOfReach(join(root, path)) };
  };
  const tracked = records.map(({ oldMode, mode, id, path }, index) => ({
    path,
    before: isFile(oldMode) ? texts[2 * index] : undefined,
    ...(isFile(mode) && (/^0+$/.test(id) ? onDisk(path) : { after: texts[2 * index + 1] })),
  }));
  const endsInWorkTree = !staged && !/\.\.|\^[!@-]/.test(range ?? "");
  const others = endsInWorkTree ? git(root, "ls-files", "-z", "--others", "--exclude-standard") : undefined;
  const untracked = (others?.split("\0") ?? []).filter((path) => path !== "" && !isMedia(path));
  return [...tracked, ...untracked.map((path) => ({ path, ...onDisk(path) }))];
}
