import { readOptions } from "../commands/options.ts";
import type { Argument, TextChange } from "../model.ts";
import { joinTexts } from "../syntax/expand.ts";
import { readSedScript } from "./sed-script.ts";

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
    changes: readSedScript(joinTexts(scripts, "\n").text, given.has("-E -r --regexp-extended") ? "extended" : "basic"),
  };
}
