const KEY_REACH = 120;
const PARENT_REACH = 2000;
const DIGEST_WORD = /(?:^|[/._-])(?:checksums?|digests?|hash(?:es)?|fingerprints?|md5|sha\d{0,3})(?:sum)?[/._-]/i;

export function hasDigestShape(value: string): boolean {
  return [32, 40, 64, 128].includes(value.length) && /^[\da-f]+$/i.test(value);
}

/**
 * Whether a value is the digest of a secret, as under `checksum/secret` or in a map of `checksums`. The word alone isn't
 * enough, since `HASH_SECRET` and `digestKey` name the secret that digests are made with.
 */
export function isNamedDigest(text: string, nameEnd: number, value: string): boolean {
  if (!hasDigestShape(value.replace(/^(?:md5|sha\d{1,3})[:-]/i, ""))) return false;
  const key = /[\w./-]*$/.exec(text.slice(Math.max(0, nameEnd - KEY_REACH), nameEnd))?.[0] ?? "";
  if (/^checksum[.-]/.test(key) || (key.includes("/") && DIGEST_WORD.test(key))) return true;
  return /^\W*(?:checksums|digests|hashes)["']?:/i.test(parentLine(text, nameEnd));
}

/** The nearest line above that is indented less. */
function parentLine(text: string, offset: number): string {
  const lines = text.slice(Math.max(0, offset - PARENT_REACH), offset).split("\n");
  const indent = lines.pop()?.search(/\S/) ?? 0;
  return lines.findLast((line) => line.trim() !== "" && line.search(/\S/) < indent) ?? "";
}
