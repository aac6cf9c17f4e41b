import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readFile, type World } from "@canarygate/config";
import type { Host } from "@canarygate/hosts";
import type { Environment, Isolation, JobResult, Site, Workspace } from "@canarygate/sandbox";

const CHORE_TIMEOUT_MS = 30_000;
const BOM = "\uFEFF";
const PRINT_FILE = "process.stdout.write(fs.readFileSync(process.argv[1]))";

/** A workspace in which a host is about to be started. Methods take the real paths. */
export class HostWorkspace {
  /** Turns real paths into the workspace's own. */
  readonly inward: Workspace["inward"];
  /** All the sessions of one run share this. */
  readonly site: Site;
  /** The real machine, with the folder to start the host in as `cwd`. */
  readonly world: World;
  /** That folder in the workspace. */
  readonly cwd: string;
  /** The real folder of the user's settings for this host. */
  readonly userFolder: string;
  /** A folder of ours that the host can read at the same path. */
  readonly shelf: string;
  /** The environment that the host starts in. */
  env: Environment;
  readonly #settings = new Map<string, string>();

  constructor(
    readonly isolated: Workspace,
    readonly host: Host,
    { site, startDir, isolation }: { site: Site; startDir: string; isolation: Isolation },
  ) {
    this.inward = isolated.inward;
    this.site = site;
    this.world = { cwd: startDir, home: site.home, env: site.env, platform: site.platform };
    this.cwd = isolated.inward(startDir);
    this.userFolder = host.userPaths(site).settings;
    this.shelf = isolation.shelf;
    this.env = isolated.env;
  }

  /** A file as the workspace has it now. */
  async read(path: string): Promise<string | undefined> {
    const { exitCode, stdout } = await this.run(process.execPath, ["-e", PRINT_FILE, this.inward(path)]);
    return exitCode === 0 ? stdout : undefined;
  }

  async write(path: string, text: string | null): Promise<void> {
    await this.isolated.write([{ path, text }]);
  }

  /** Puts a file of ours on the shelf, and returns its path. Sessions run side by side, so none is written twice. */
  shelve(name: string, text: string): string {
    const path = join(this.shelf, this.host.name, name, name);
    if (mkdirSync(dirname(path), { recursive: true })) writeFileSync(path, text, { mode: 0o755 });
    return path;
  }

  /** Changes the workspace's copy of a settings file. `edit` gets undefined for a file that is missing. */
  async editSettings(file: string, edit: (text: string | undefined) => string | undefined): Promise<void> {
    const content = readFile(file, this.world);
    const saved = content.status === "read" ? content : undefined;
    // Saving such a file anew would mend a fault that the host has to meet.
    if (content.status !== "missing" && saved?.encoding !== "utf-8") return;
    const before = this.#settings.get(file) ?? saved?.text;
    const text = edit(before);
    if (text === undefined || text === before) return;
    await this.write(file, saved?.bom ? BOM + text : text);
    // A gate that looks for uncommitted work must not see this edit.
    if (saved && !this.#settings.has(file))
      await this.run("git", ["update-index", "--assume-unchanged", "--", this.inward(file)]);
    this.#settings.set(file, text);
  }

  /** Whether every edit of a settings file has arrived, which one outside the project and home may not. */
  async hasEdits(): Promise<boolean> {
    for (const [file, text] of this.#settings) {
      const found = (await this.read(file))?.replace(BOM, "");
      if (found !== text && found !== this.inward(text)) return false;
    }
    return true;
  }

  /** Runs a program to its end, in the folder that the host starts in. */
  run(
    program: string,
    args: readonly string[],
    env: Environment = {},
    timeoutMs: number = CHORE_TIMEOUT_MS,
  ): Promise<JobResult> {
    const { isolated, cwd } = this;
    return isolated.run({ ...commandFor(program, args), cwd, env: { ...isolated.env, ...env }, input: "", timeoutMs });
  }
}

/** A host that is a script is started through our own Node. */
export function commandFor(program: string, args: readonly string[]): { program: string; args: readonly string[] } {
  return /\.[cm]?js$/.test(program) ? { program: process.execPath, args: [program, ...args] } : { program, args };
}
