import { readFile, type World } from "@canarygate/config";
import type { Environment, Isolation, JobResult, Site, Workspace } from "@canarygate/sandbox";

const CHORE_TIMEOUT_MS = 30_000;
const BOM = "\uFEFF";
const PRINT_FILE = "process.stdout.write(fs.readFileSync(process.argv[1]))";

/** A workspace in which a host is about to be started. Methods take the real paths. */
export class HostWorkspace {
  readonly isolated: Workspace;
  /** Turns real paths into the workspace's own. */
  readonly inward: Workspace["inward"];
  /** The real machine, with the folder to start the host in as `cwd`. */
  readonly world: World;
  /** A folder of ours that the host can read at the same path. */
  readonly shelf: string;
  /** The environment that the host starts in. */
  env: Environment;
  readonly #settings = new Map<string, string>();

  constructor(
    workspace: Workspace,
    { site, startDir, isolation }: { site: Site; startDir: string; isolation: Isolation },
  ) {
    this.isolated = workspace;
    this.inward = workspace.inward;
    this.world = { cwd: startDir, home: site.home, env: site.env, platform: site.platform };
    this.shelf = isolation.shelf;
    this.env = workspace.env;
  }

  /** A file as the workspace has it now. */
  async read(path: string): Promise<string | undefined> {
    const { exitCode, stdout } = await this.run(process.execPath, ["-e", PRINT_FILE, this.inward(path)]);
    return exitCode === 0 ? stdout : undefined;
  }

  /** Changes the workspace's copy of a settings file. `edit` gets undefined for a file that is missing. */
  async editSettings(file: string, edit: (text: string | undefined) => string | undefined): Promise<void> {
    const content = readFile(file, this.world);
    // Saving such a file anew would mend a fault that the host has to meet.
    if (content.status === "unreadable" || (content.status === "read" && content.encoding !== "utf-8")) return;
    const bom = content.status === "read" && content.bom ? BOM : "";
    const before = this.#settings.get(file) ?? (content.status === "read" ? content.text : undefined);
    const text = edit(before);
    if (text === undefined || text === before) return;
    await this.isolated.write([{ path: file, text: bom + text }]);
    // A gate that looks for uncommitted work must not see this edit.
    if (!this.#settings.has(file) && before !== undefined) {
      await this.run("git", ["update-index", "--assume-unchanged", "--", this.inward(file)]);
    }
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

  /** Runs a short job in the folder that the host starts in. */
  run(program: string, args: readonly string[]): Promise<JobResult> {
    const { isolated: workspace, world } = this;
    const cwd = workspace.inward(world.cwd);
    return workspace.run({ program, args, cwd, env: workspace.env, input: "", timeoutMs: CHORE_TIMEOUT_MS });
  }
}
