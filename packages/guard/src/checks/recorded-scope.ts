import { distinct, pathFrom, realPath } from "@canarygate/files";
import { type CheckScope, type FailedPart, shortDigest } from "@canarygate/ledger";
import type { CheckScope as FoundScope, NamedFailure } from "@canarygate/toolchain";
import { recordedPath } from "../machine/recorded-path.ts";
import type { SessionView } from "../session/session.ts";

// The ledger holds no part of a command or of its output, so filters and test names go in as fingerprints.

const MAX_PARTS = 30;
const MAX_WORDS = 12;

const digestOf = (text: string) => shortDigest(text).slice(0, 8);
const wordsOf = (name: string) =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];
const placeOf = (path: string, { root }: SessionView) => recordedPath(pathFrom(root, realPath(path))) || ".";

export function recordedScope(scope: FoundScope, workTree: string, session: SessionView): CheckScope {
  const picked = scope.names.flatMap((name) => (/\b(not|and)\b|^[!-]/.test(name) ? [] : name.split(/\||,| or |::/)));
  return {
    ...scope,
    ...(workTree !== session.root && { root: placeOf(workTree, session) }),
    paths: scope.paths.map((path) => placeOf(path, session)),
    filters: scope.filters.map(digestOf),
    names: picked.map((name) => digestOf(wordsOf(name).join(""))),
  };
}

/** A test is picked by its whole name, by one of its words, or by the words that it starts or ends with. */
export function recordedFailures(failures: readonly NamedFailure[], session: SessionView): FailedPart[] | undefined {
  const parts = distinct(failures);
  if (parts.length === 0 || parts.length > MAX_PARTS) return undefined;
  return parts.map(({ file, test = "" }) => {
    const words = wordsOf(test);
    const ends = words
      .slice(0, MAX_WORDS)
      .flatMap((_, index) => [words.slice(0, index + 1), words.slice(index), words.slice(index, index + 1)]);
    const names = [...new Set(ends.map((each) => each.join("")))].filter((name) => name !== "test");
    return { path: file && placeOf(file, session), names: names.length > 0 ? names.map(digestOf) : undefined };
  });
}
