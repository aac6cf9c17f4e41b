import { type Pattern, writtenSamples } from "@canarygate/canaries";
import { LINE_JOINT, type Place, writtenAt } from "./locate.ts";

/** The two halves, around a line break, where their join makes no sense: two words or flags run together, or two dotfiles. */
const SENSELESS = /(?:(?<!\\)[\w$]|\\b)\n(?:\^|\\b|--)?[a-z]|^\*?\\?\.\w+\n\*?\\?\.\w+\$?$/i;
const OPENS_LIST = /(?:[[{]|(?:=|\bin) *\() *(?:#.*)?$/;

/** Two entries of a Python list with no comma between them. A string that may be split on purpose is left alone. */
export function withoutComma(pattern: Pattern, place: Place): { samples: string[]; corrected: string } | undefined {
  const written = writtenAt(place);
  const [first = "", second] = written.split(LINE_JOINT);
  if (second === undefined || !SENSELESS.test(`${first}\n${second}`) || !isListEntry(place)) return undefined;
  const samples = [first, second].flatMap((piece) => writtenSamples({ ...pattern, pattern: piece }).slice(0, 1));
  return { samples, corrected: written.replace(LINE_JOINT, (joint) => joint.replace(/^./, "$&,")) };
}

/** It starts its line, and the nearest line above with less indentation opens a list, and not a call. */
function isListEntry({ source, start }: Place): boolean {
  const [own = "", ...above] = source.slice(0, start).split(/\r?\n/).reverse();
  const depth = (line: string) => line.search(/\S/);
  const opening = above.find((line) => /^\s*[^\s#]/.test(line) && depth(line) < depth(own));
  return /^\s*r?["']\*?$/.test(own) && OPENS_LIST.test(opening ?? "");
}
