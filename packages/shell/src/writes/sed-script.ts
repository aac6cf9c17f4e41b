import type { EditCommand, TextChange } from "../model.ts";

type Selection = Pick<EditCommand, "addresses" | "negated">;

class Cursor {
  #at = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Empty at the end. */
  next(): string {
    return this.#text.charAt(this.#at++);
  }

  /** Reads up to one of the `ends` that has no backslash before it, and leaves that one unread. */
  readUntil(ends: string): string {
    const start = this.#at;
    while (!ends.includes(this.#text.charAt(this.#at))) this.#at += this.#text[this.#at] === "\\" ? 2 : 1;
    return this.#text.slice(start, this.#at);
  }

  readDelimited(delimiter: string): string {
    const text = this.readUntil(delimiter);
    this.next();
    return text;
  }
}

/** Reads `s`, `d`, `a`, `i` and `c`. Perl's `s///` reads the same way. Other commands are passed over. */
export function readSedScript(script: string, dialect: EditCommand["dialect"]): TextChange[] {
  const cursor = new Cursor(script);
  const changes: TextChange[] = [];
  const blocks: Selection[] = [];
  for (;;) {
    const { command, ...own } = readSelection(cursor);
    const selection = own.addresses.length > 0 ? own : (blocks.at(-1) ?? own);
    const [first = ""] = selection.addresses;
    const line = first.startsWith("/") ? plainText(first.slice(1, -1)) : "";
    if (command === "") return changes;
    if (command === "{") blocks.push(selection);
    else if (command === "}") blocks.pop();
    else if (command === "s") changes.push(readSubstitution(cursor, { command, dialect, ...selection }));
    else if (command === "d")
      changes.push({ from: line, to: "", wholeLines: true, source: { command, dialect, ...selection } });
    else if (command === "a" || command === "i" || command === "c") {
      const to = replacementText(cursor.readUntil("\n").replace(/^\s*(\\\n|\\)?/, ""), "&");
      changes.push({
        from: command === "c" ? line : "",
        to,
        wholeLines: true,
        source: { command, dialect, ...selection },
      });
    } else cursor.readUntil(command === "#" ? "\n" : ";\n}");
  }
}

/** Reads the addresses, and the command letter that ends them. */
function readSelection(cursor: Cursor): Selection & { command: string } {
  let [first, current, negated] = ["", "", false];
  let command = cursor.next();
  for (; /[^a-zA-Z={}#]/.test(command); command = cursor.next()) {
    if (command === "/" || command === "\\")
      current = `/${cursor.readDelimited(command === "/" ? "/" : cursor.next())}/`;
    else if (command === ",") [first, current] = [current, ""];
    else if (command === "!") negated = true;
    else if (/[\d$+~]/.test(command)) current += command;
  }
  return { command, addresses: [first, current].filter(Boolean), negated };
}

function readSubstitution(cursor: Cursor, start: EditCommand): TextChange {
  const opener = cursor.next();
  const closer = opener === "{" ? "}" : opener;
  const pattern = cursor.readDelimited(closer);
  if (opener !== closer) cursor.readDelimited(opener);
  const replacement = cursor.readDelimited(closer);
  const source = { ...start, pattern, replacement, flags: cursor.readUntil(";\n}").trim() };
  const from = plainText(pattern);
  return { from, to: replacementText(replacement, start.dialect === "perl" ? "&" : from), wholeLines: false, source };
}

function plainText(pattern: string): string {
  return pattern.replace(/^\^|(?<!\\)\$$|\\[b<>]|\\(\W)/g, "$1");
}

function replacementText(replacement: string, match: string): string {
  // Many `&` after a long pattern would multiply the two lengths.
  const whole = match.length <= 256 ? match : "&";
  return replacement.replace(/&|\\(\D)/gs, (_, escaped?: string) => {
    if (escaped === undefined) return whole;
    return escaped === "n" ? "\n" : escaped === "t" ? "\t" : escaped;
  });
}
