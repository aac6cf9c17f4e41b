import type { Argument, FileWrite } from "../model.ts";
import { isAbsolute, joinPath } from "../paths.ts";

export type Location = Pick<FileWrite, "path" | "pathKind">;

export function isDevice(path: string): boolean {
  return /^\/dev\/(null|zero|tty|std(in|out|err)|fd\/\d+|(tcp|udp)\/.*)$/.test(path);
}

export function locate({ text, exact, glob }: Argument, folder: string | undefined): Location {
  // A path that starts with an unknown expansion may well be absolute.
  const base = !exact && /^[$`~]/.test(text) ? undefined : folder;
  const isKnown = exact && (base !== undefined || isAbsolute(text));
  return { path: joinPath(base ?? ".", text), pathKind: !isKnown ? "unknown" : glob ? "glob" : "literal" };
}
