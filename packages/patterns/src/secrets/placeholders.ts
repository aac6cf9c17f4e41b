const STAND_IN_WORDS =
  "example sample placeholder dummy fake mock test your change replace redacted insecure invalid secret password " +
  "passwd passw0rd p4ssw p@ssw p@55w s3cr3t secr3t s3cret qwerty foobar deadbeef xxxx";

/** The start of values that vendors print in their manuals or build into their emulators. */
const DOCUMENTED = [
  "Eby8vdM02xNOcqFlqUwJ", // Azure's storage emulator
  "C2y6yDjf5/R+ob0N8A7C", // Azure's Cosmos DB emulator
  "16C7e42F292c6912E771", // GitHub's manual
  "SflKxwRJSMeKKF2QT4fw", // The sample JSON web token
  "mF_9.B5f-4.1JqM", // RFC 6750
  "2YotnFZFEjr1zCsicMWp", // RFC 6749
  "tGzv3JOkF0XG5Qx2TlKW",
  "7Fjfp0ZBr1KtDRbnfVdm",
];

let standIns: string[] | undefined;

/** Whether a value was made up to stand where a secret would. */
export function isPlaceholder(value: string): boolean {
  // Only the spellings that people type: in any mix of cases, short words would turn up in real keys.
  standIns ??= STAND_IN_WORDS.split(" ")
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
    .concat(DOCUMENTED);
  return isPatterned(value) || standIns.some((word) => value.includes(word));
}

/** As in `00000000`, `abc123def456`, `a1b2c3d4` and `k9Zk9Zk9Z`. */
function isPatterned(value: string): boolean {
  const lower = value.toLowerCase();
  if (shareOfSteps(lower, 1) > 0.5 || shareOfSteps(lower, 2) > 0.6) return true;
  if (lower.includes("12345678") || lower.includes("abcdefgh")) return true;
  const triples = new Set<string>();
  for (let index = 3; index <= value.length; index++) triples.add(value.slice(index - 3, index));
  return triples.size < (value.length - 2) * 0.6;
}

/** The share of characters that equal or follow the one that stands `distance` before them. */
function shareOfSteps(value: string, distance: number): number {
  let steps = 0;
  for (let index = distance; index < value.length; index++) {
    const step = value.charCodeAt(index) - value.charCodeAt(index - distance);
    if (step === 0 || step === 1) steps++;
  }
  return steps / (value.length - distance);
}
