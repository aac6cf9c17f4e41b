/** Far more cases or markers than a real test file holds. Each costs time and memory. */
const MAX_MATCHES = 50_000;

export function* firstMatches(code: string, pattern: RegExp): Generator<RegExpExecArray> {
  let count = 0;
  for (const match of code.matchAll(pattern)) {
    if (count++ === MAX_MATCHES) return;
    yield match;
  }
}
