import type { DeclaredState } from "@canarygate/config";
import { CONTROLS } from "../canaries/catalogue.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { codeOf } from "../intent.ts";

/** A listing, with what follows it on its line, and in a chain of calls what goes before. */
const LISTING =
  /(?:^|[;&|($!]|\bif) *(?:ls|compgen -G) +[^|;&>\n]*\*[\w.]*|^.*(?:glob|listdir|iterdir|readdirSync)\(.*/gm;
/** In a shell's glob, or quoted as an argument. */
const PATH_PART = /(?<=\/|\b(?:ls|-G) +)[\w.*/-]*\*[\w.]*|(?<=["'])\/?[\w.*/-]+(?=["'])/g;

/** For each folder that the hook lists, the state in which it has a file of the kind that is looked for. */
export function listedFileStates({ reading }: Brief): DeclaredState[] {
  return (codeOf(reading).match(LISTING) ?? []).flatMap((listing) => {
    const parts = (listing.match(PATH_PART) ?? []).filter((part) => !/^[A-Z_]+$|\.\./.test(part));
    const pattern = parts
      .join("/")
      .replace(/^\/+/, "")
      .replace(/\/\.(?=\w+$)/, "/*.");
    const path = (pattern.includes("*") ? pattern : `${pattern}/*.md`).replace(/\*+/g, "canary");
    return pattern ? [{ files: { [path]: CONTROLS.content } }] : [];
  });
}
