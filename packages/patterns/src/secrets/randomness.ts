import { isPlaceholder } from "./placeholders.ts";

/** For each letter from a to z, the letters that often follow it in English words and identifiers. */
const FOLLOWERS =
  "bcdfgiklmnprstuvwxyz aeijlorsuy acehiklorstuy abdegilmorsuy abcdefgiklmnpqrstvwxy aefilortuy aeghilnorsu " +
  "aeiortu abcdefglmnoprstvxz aeosu aeins adeilostuvy abeilmopsuy acdefgiklnopstuvy abcdfgiklmnoprstuvwxy " +
  "adehiloprstuy lu acdefgiklmnorstuvy acehiklmopqstuwy acehilmoprstuwy abcdefgilmnprst aeio adehinors aeipt " +
  "elmnopst aeio";

let followers: string[] | undefined;

function isWord(letters: string): boolean {
  followers ??= FOLLOWERS.split(" ");
  const lower = letters.toLowerCase();
  let rarePairs = 0;
  for (let index = 1; index < lower.length; index++) {
    if (!followers[lower.charCodeAt(index - 1) - 97]?.includes(lower.charAt(index))) rarePairs++;
  }
  // Long runs are often two words, and anything may meet at the seam.
  return rarePairs <= Math.floor(lower.length / 7) && /[aeiouy]/.test(lower);
}

/** Whether most of a value's letters and digits form words, as in `auth.errors.tokenExpired` or `Summer2024!`. */
export function readsAsWords(value: string): boolean {
  let inWords = 0;
  for (const letters of value.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? []) {
    if (letters.length >= 3 && isWord(letters)) inWords += letters.length;
  }
  // A short value has too few letters to form words by chance, while a long one may be part word and part key.
  const length = value.replace(/[^A-Za-z0-9]/g, "").length;
  return inWords >= length * (length < 16 ? 0.45 : 0.6);
}

/** Whether a value with no telling prefix looks drawn at random. */
export function looksRandom(value: string, minLength: number): boolean {
  if (value.length < minLength) return false;
  const mixesKinds = [/[a-z]/, /[A-Z]/, /\d/].filter((kind) => kind.test(value)).length >= 2;
  if (!mixesKinds || isPlaceholder(value) || readsAsWords(value)) return false;
  const runs = value.match(/[a-z]+|[A-Z]+|\d+|[^A-Za-z\d_.:-]+/g) ?? [];
  return runs.length >= Math.max(5, Math.min(value.length / 4, 8));
}
