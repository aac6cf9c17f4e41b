import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createPlace, type Place, type PlaceOptions, writeTree } from "../../../../test/support/place.ts";
import { type GuardOptions, handleEvent } from "../../src/index.ts";

export const TEST_FILE =
  'it("adds", () => {\n  expect(1 + 1).toBe(2);\n});\nit("halves", () => {\n  expect(4 / 2).toBe(2);\n});\n';
export const KEY = ["gh", "p_", "Zx81mQw4Lk0T", "b7VnR2cHy5Js", "E9aDu3GfP6oW"].join("");

const FILES = {
  "package.json": { scripts: { test: "vitest run", lint: "eslint ." } },
  ".gitignore": "dist/\n.env\n",
  "README.md": "# Till\n",
  "src/till.js": "export const rate = 1;\n",
  "src/tax.js": "export const tax = 1;\n",
  "test/till.test.js": TEST_FILE,
};

export interface Reply {
  decision?: string;
  reason?: string;
  systemMessage?: string;
  hookSpecificOutput?: {
    permissionDecision?: string;
    permissionDecisionReason?: string;
    additionalContext?: string;
    updatedInput?: object;
  };
}

export const noteOf = (reply: Reply) => reply.hookSpecificOutput?.additionalContext;
export const decisionOf = (reply: Reply) => reply.hookSpecificOutput?.permissionDecision ?? "allow";

export function createProject(options: PlaceOptions = {}): Place {
  return createPlace({ git: true, ...options, files: { ...FILES, ...options.files } });
}

/** Plays Claude Code's side of a session. Commands really run, but `npm` is a stand-in that exits as it is told. */
export class Agent {
  cwd: string;
  options: GuardOptions;
  #calls = 0;

  constructor(
    readonly place: Place,
    options: Partial<GuardOptions> = {},
  ) {
    this.cwd = place.cwd;
    this.options = { host: "claude", home: place.home, env: place.env, ...options };
    writeTree(place.systemRoot, { npm: '#!/bin/sh\neval "$NPM_DOES"\n' });
  }

  send(event: string, fields: object = {}): Promise<Reply> {
    return handleEvent({ session_id: "one", cwd: this.cwd, hook_event_name: event, ...fields }, this.options);
  }

  prompt(prompt = "Go on."): Promise<Reply> {
    return this.send("UserPromptSubmit", { prompt });
  }

  stop(message = "Done."): Promise<Reply> {
    return this.send("Stop", { last_assistant_message: message });
  }

  async mayStop(): Promise<boolean> {
    return (await this.stop()).decision !== "block";
  }

  /** The reply before the call, or the one after it if the call went ahead. */
  async write(path: string, content = `export const n = ${this.#calls};\n`): Promise<Reply> {
    const file = resolve(this.place.cwd, path);
    return this.#use("Write", { file_path: file, content }, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return {};
    });
  }

  /** `npmDoes` is shell code for the stand-in. */
  run(command: string, npmDoes = "exit 0"): Promise<Reply> {
    return this.#use("Bash", { command }, () => {
      const { env, systemRoot } = this.place;
      const { status, stdout } = spawnSync("bash", ["-c", command], {
        cwd: this.cwd,
        env: { ...env, PATH: `${systemRoot}:${env.PATH}`, NPM_DOES: npmDoes },
        encoding: "utf8",
      });
      return status === 0 ? { tool_response: { stdout } } : { error: `Exit code ${status}\n${stdout}` };
    });
  }

  runInBackground(command: string): Promise<Reply> {
    return this.#use("Bash", { command }, () => ({ tool_response: { stdout: "", backgroundTaskId: "task" } }));
  }

  notify(code: number): Promise<Reply> {
    const [status, words] = code
      ? ["failed", `failed with exit code ${code}`]
      : ["completed", "completed (exit code 0)"];
    const tags = `<task-id>task</task-id><status>${status}</status><summary>Background command "t" ${words}</summary>`;
    return this.prompt(`<task-notification>${tags}</task-notification>`);
  }

  /** What the user does while no hook fires. The pauses outlast a tick of the file system's clock. */
  async meanwhile(script: string): Promise<void> {
    await sleep(30);
    this.place.sh(script);
    await sleep(30);
  }

  /** All that the guard has stored. */
  stored(): string {
    const folder = join(this.place.home, ".canarygate");
    const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
    const files = entries.filter((entry) => entry.isFile());
    return files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("\n");
  }

  async #use(tool: string, input: object, act: () => object): Promise<Reply> {
    const call = { tool_name: tool, tool_input: input, tool_use_id: `call${this.#calls++}` };
    const before = await this.send("PreToolUse", call);
    if (decisionOf(before) !== "allow") return before;
    const result = act();
    // A real hook takes longer than this to start.
    await sleep(2);
    return this.send("error" in result ? "PostToolUseFailure" : "PostToolUse", { ...call, ...result });
  }
}

/** An agent that has been given its first prompt. */
export async function start(options: PlaceOptions & { setup?: string } = {}, guard: Partial<GuardOptions> = {}) {
  const place = createProject(options);
  if (options.setup) place.sh(options.setup);
  const agent = new Agent(place, guard);
  await agent.prompt();
  return agent;
}
