import { readOptions } from "../commands/options.ts";
import type { Argument, Text } from "../model.ts";
import { exactly, joinTexts } from "../syntax/expand.ts";
import { changeBelow, type Effect } from "./effect.ts";
import { readSedScript } from "./sed-script.ts";

const MAX_NAMED_FILES = 64;
/** Calls that change a file in Python, JavaScript, Ruby or PHP. A group holds the path if it is a literal. */
const WRITING_CALL =
  /\bopen\((?:["']([^"'\n]{1,400})["']|[^,\n]{1,200}), ?(?:mode ?= ?)?["'](?:[wax]|r\+)|(?:Path\(["']([^"'\n]{1,400})["']\))?\.(?:write_(?:text|bytes)|unlink)\(|\b(?:(?:write|append)File(?:Sync)?|(?:rm|unlink|rename)Sync|File\.write|file_put_contents|os\.(?:remove|rename)|shutil\.(?:move|rmtree|copy))\((?:["']([^"'\n]{1,400})["'][,)])?/g;

/** `perl -pi -e` and `ruby -pi -e`, or else a one-liner. */
export function perlEffects(args: Argument[], stdin: Text | undefined): Effect[] {
  const given = readOptions(args, { valued: "-e -E -I -M", attached: "-i" });
  if (!given.has("-i")) return inlineCodeEffects(args, stdin);
  const changes = readSedScript(joinTexts(given.values("-e -E"), ";").text, "perl").filter(
    ({ wholeLines }) => !wholeLines,
  );
  return given.operands.slice(given.has("-e -E") ? 0 : 1).map((file) => ({ kind: "edit", file, changes }));
}

/** Code given with `-c` or `-e`, or on stdin. The whole code stands for the content, since the text is somewhere in it. */
export function inlineCodeEffects(args: Argument[], stdin: Text | undefined): Effect[] {
  const given = readOptions(args, { valued: "-c -e --eval -m", stopAtOperand: true });
  const readsStdin = !given.has("-m") && (given.operands[0]?.text ?? "-") === "-";
  const code = given.values("-c -e --eval")[0] ?? (readsStdin ? stdin : undefined);
  if (!code) return [];
  const paths = new Set<string>();
  for (const match of code.text.matchAll(WRITING_CALL)) {
    paths.add(paths.size < MAX_NAMED_FILES ? (match[1] ?? match[2] ?? match[3] ?? ".") : ".");
  }
  return paths.size > 0 ? changeBelow([...paths].map(exactly), { text: code.text, exact: false }) : [];
}
