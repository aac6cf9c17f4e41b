import { readOptions } from "../commands/options.ts";
import type { Argument, TextChange } from "../model.ts";

export interface InPlaceEdit {
  inPlace: boolean;
  files: Argument[];
  changes: TextChange[];
}

export function readSed(args: Argument[]): InPlaceEdit {
  // BSD's -i takes its suffix as a separate word: `-i ''` or `-i .bak`.
  const portable = args.filter(({ text }, index) => args[index - 1]?.text !== "-i" || !/^(\.\w+)?$/.test(text));
  const given = readOptions(portable, { valued: "-e --expression -f --file -l", attached: "-i" });
  const scriptIsOperand = !given.has("-e --expression -f --file");
  const scripts = scriptIsOperand ? given.operands.slice(0, 1) : given.values("-e --expression");
  return {
    inPlace: given.has("-i --in-place"),
    files: given.operands.slice(scriptIsOperand ? 1 : 0),
    changes: readSedScript(scripts.map(({ text }) => text).join("\n")),
  };
}

/** Reads `s`, `d`, `a`, `i` and `c`. Perl's `s///` reads the same way. Other commands are passed over. */
export function readSedScript(script: string): TextChange[] {
  const changes: TextChange[] = [];
  let at = 0;
  let address = "";
  const readUntil = (isEnd: (character: string) => boolean): string => {
    const start = at;
    while (at < script.length && !isEnd(script.charAt(at))) at += script[at] === "\\" ? 2 : 1;
    return script.slice(start, at++);
  };
  const readDelimited = (delimiter: string) => readUntil((character) => character === delimiter);
  const skipCommand = () => readUntil((character) => ";\n}".includes(character));

  while (at < script.length) {
    const command = script.charAt(at++);
    if (command === "/" || command === "\\") {
      const pattern = readDelimited(command === "/" ? "/" : script.charAt(at++));
      address ||= plainText(pattern);
    } else if (/[a-zA-Z=#]/.test(command)) {
      if (command === "s") {
        const opener = script.charAt(at++);
        const closer = opener === "{" ? "}" : opener;
        const from = plainText(readDelimited(closer));
        if (opener !== closer) readDelimited(opener);
        changes.push({ from, to: replacementText(readDelimited(closer), from), wholeLines: false });
        skipCommand();
      } else if ("aic".includes(command)) {
        const to = replacementText(readDelimited("\n").replace(/^\s*(\\\n|\\)?/, ""), "&");
        changes.push({ from: command === "c" ? address : "", to, wholeLines: true });
      } else {
        if (command === "d") changes.push({ from: address, to: "", wholeLines: true });
        skipCommand();
      }
      address = "";
    }
  }
  return changes;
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
