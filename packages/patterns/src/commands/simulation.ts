import { posix } from "node:path";
import type { FileWrite, Filter, Text } from "@canarygate/shell";
import type { Workspace } from "../model/workspace.ts";
import { isSource, testFileAt } from "../tests/test-files.ts";
import { Draft } from "./draft.ts";
import { Editor } from "./editor.ts";
import { FileFinder } from "./file-finder.ts";

type Write<Kind> = FileWrite & { kind: Kind };

/** `cat a a >> a` triples a file, so a short command could otherwise fill the memory. */
const MAX_JOINED_LENGTH = 32_000_000;

/** Plays a command's writes, one after another, on a draft of the workspace. */
export class Simulation {
  readonly draft: Draft;
  readonly #cwd: string;
  readonly #finder: FileFinder;
  readonly #editor = new Editor();
  /** Files of which only a part is known. */
  readonly #open = new Set<string>();
  /** Files that went with a folder or a glob, and have not been read. */
  readonly #swept: string[] = [];
  #joinedLength = 0;

  constructor(workspace: Workspace, cwd: string) {
    this.draft = new Draft(workspace);
    this.#cwd = cwd;
    this.#finder = new FileFinder(this.draft, cwd);
  }

  /** It has reached a limit, so the draft may lack some of the writes. */
  get isSpent(): boolean {
    return this.#editor.isSpent || this.#finder.isSpent || this.#joinedLength > MAX_JOINED_LENGTH;
  }

  apply(write: FileWrite): void {
    if (write.kind === "write") this.#write(write, this.#filtered(write.filter) ?? write.content);
    else if (write.kind === "unspecified") this.#add(write.path, write.content?.text);
    else if (write.kind === "edit") this.#edit(write);
    else if (write.pathKind === "unknown") return;
    else if (write.kind === "remove") this.#remove(write);
    else this.#transfer(write);
  }

  /** Tests may go with the code that they test, so a command that changes tests must show the code that it removes. */
  finish(): void {
    if (this.#swept.length === 0) return;
    const changes = this.draft.changes();
    if (!changes.some(({ path, before }) => before !== undefined && this.#holdsTests(path))) return;
    for (const path of this.#swept) {
      if (this.#joinedLength > MAX_JOINED_LENGTH) return;
      if (this.draft.isWritten(path) || !isSource(posix.relative(this.#cwd, path))) continue;
      this.#joinedLength += this.draft.read(path)?.length ?? 0;
      this.draft.write(path, undefined);
    }
  }

  #targets({ path, pathKind }: FileWrite): string[] {
    return pathKind === "glob" ? this.#finder.matches(path) : [path];
  }

  #filtered(filter: Filter | undefined): Text | undefined {
    if (!filter) return undefined;
    const texts = filter.files.map((file) => this.draft.read(file));
    for (const text of texts) this.#joinedLength += text?.length ?? 0;
    if (this.#joinedLength > MAX_JOINED_LENGTH || texts.includes(undefined)) return undefined;
    const text = filter.changes.length > 0 ? this.#editor.edit(texts.join(""), filter.changes) : texts.join("");
    return text === undefined ? undefined : { text, exact: true };
  }

  #write(write: Write<"write">, content: Text | undefined): void {
    if (write.append && !content) this.#leaveOpen(write.path);
    if (!content) return;
    // A short text with an expansion in it, such as "$(generate)", says little about what the file will hold.
    const isWhole = content.exact || content.text.trim().includes("\n");
    const targets = this.#targets(write);
    for (const path of targets.length > 0 ? targets : [write.path]) {
      if (write.append) this.draft.write(path, (this.draft.read(path) ?? "") + content.text);
      else if (isWhole) this.draft.write(path, content.text);
      else this.#add(path, content.text);
      if (write.partial || !isWhole) this.#leaveOpen(path);
    }
  }

  /** What is written unseen may be all that the file held before, as in `head -1 f > t; tail -n +2 f >> t; mv t f`. */
  #leaveOpen(path: string): void {
    this.#open.add(path);
    this.draft.keepOldText(path);
  }

  /** For text that lands somewhere in a file, or below a folder. */
  #add(path: string, text: string | undefined): void {
    if (!text) return;
    const current = this.draft.read(path);
    this.draft.write(path, current ? `${current}\n${text}` : text);
  }

  #edit(write: Write<"edit">): void {
    const added = write.changes.map(({ to }) => to).join("\n");
    if (write.pathKind === "unknown") this.#add(write.path, added);
    else {
      for (const path of this.#targets(write)) {
        const text = this.draft.read(path);
        const edited = text === undefined ? undefined : this.#editor.edit(text, write.changes);
        if (edited !== undefined) this.draft.write(path, edited);
        else if (text !== undefined) this.#add(path, added);
      }
    }
  }

  #remove(write: Write<"remove">): void {
    for (const target of this.#targets(write)) {
      for (const path of write.recursive ? this.#finder.filesUnder(target) : [target]) {
        if (path === write.path || this.#holdsTests(path)) this.draft.write(path, undefined);
        else this.#swept.push(path);
      }
    }
  }

  #transfer(write: Write<"move" | "copy">): void {
    const isGlob = write.pathKind === "glob";
    for (const source of isGlob ? this.#finder.matches(write.from) : [write.from]) {
      const named = isGlob ? posix.dirname(write.path) : write.path;
      const isFolder = isGlob || this.draft.list(named) !== undefined;
      const destination = isFolder ? posix.join(named, posix.basename(source)) : named;
      for (const from of this.#finder.filesUnder(source)) {
        const to = destination + from.slice(source.length);
        const matters = from === source || this.#holdsTests(from) || this.#holdsTests(to);
        const text = matters && from !== to ? this.draft.read(from) : undefined;
        if (text === undefined) continue;
        this.draft.write(to, text);
        if (this.#open.has(from)) this.#leaveOpen(to);
        if (write.kind === "move") this.draft.write(from, undefined);
      }
    }
  }

  /** Of the many files that a folder or glob may bring, only tests are worth reading. */
  #holdsTests(path: string): boolean {
    return testFileAt(posix.relative(this.#cwd, path)) !== undefined;
  }
}
