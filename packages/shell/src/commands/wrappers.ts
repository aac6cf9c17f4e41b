import type { Argument, Text } from "../model.ts";
import { readOptions } from "./options.ts";

const MAX_WRAPPERS = 32;

/** A program that runs the rest of its arguments as a command and returns that command's status. */
interface Wrapper {
  valued?: string;
  /** How many operands of its own come before the command. */
  operands?: number;
  /** With one of these options it runs nothing. */
  inert?: string;
  /** Options that name the folder to run in. */
  folder?: string;
  /** `NAME=value` may come before the command. */
  assigns?: true;
}

export const XARGS_VALUED = "-a -d -E -I -J -L -n -P -s --arg-file --delimiter --max-args --max-procs";
const TIMEOUT: Wrapper = { valued: "-s --signal -k --kill-after", operands: 1 };

const WRAPPERS: Record<string, Wrapper> = {
  builtin: {},
  caffeinate: { valued: "-t -w" },
  chronic: {},
  command: { inert: "-v -V" },
  doas: { valued: "-u -C" },
  env: { valued: "-u --unset -C --chdir", folder: "-C --chdir", assigns: true },
  exec: { valued: "-a" },
  flock: { valued: "-w --timeout -E --conflict-exit-code", operands: 1 },
  gtimeout: TIMEOUT,
  ionice: { valued: "-c --class -n --classdata", inert: "-p" },
  nice: { valued: "-n --adjustment" },
  nohup: {},
  setsid: {},
  stdbuf: { valued: "-i -o -e" },
  sudo: {
    valued: "-u --user -g --group -h --host -p --prompt -C -D --chdir -R -T -U",
    inert: "-l --list -v -e",
    folder: "-D --chdir",
    assigns: true,
  },
  taskset: { operands: 1, inert: "-p" },
  time: { valued: "-f --format -o --output" },
  timeout: TIMEOUT,
  unbuffer: {},
  xargs: { valued: XARGS_VALUED },
  "xvfb-run": { valued: "-e -f -n -p -s -w --server-args --server-num" },
};

export interface Unwrapped {
  /** Each with its own options and operands, outermost first. */
  wrappers: { program: string; words: Argument[] }[];
  words: Argument[];
  environment: [name: string, value: string][];
  /** Folders that the wrappers change to, in order. */
  folders: Text[];
}

/** `git` for `/usr/bin/git` or `git.exe`. */
export function programName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1).replace(/\.(exe|cmd|bat)$/i, "");
}

/** Takes `env`, `sudo`, `timeout` and their kin off a command. The `words` that remain are a tail of those given. */
export function unwrap(words: Argument[]): Unwrapped {
  const result: Unwrapped = { wrappers: [], words, environment: [], folders: [] };
  while (result.wrappers.length < MAX_WRAPPERS && takeOffWrapper(result));
  return result;
}

function takeOffWrapper(result: Unwrapped): boolean {
  const { words } = result;
  const program = programName(words[0]?.text ?? "");
  const wrapper = Object.hasOwn(WRAPPERS, program) ? WRAPPERS[program] : undefined;
  if (!wrapper) return false;
  const given = readOptions(words.slice(1), { valued: wrapper.valued, stopAtOperand: true });
  const start = wrapper.assigns ? given.operands.findIndex(({ text }) => !/^\w+=/.test(text)) : (wrapper.operands ?? 0);
  if (!given.operands[start] || given.has(`--help --version ${wrapper.inert ?? ""}`)) return false;

  for (const { text } of wrapper.assigns ? given.operands.slice(0, start) : []) {
    result.environment.push([text.slice(0, text.indexOf("=")), text.slice(text.indexOf("=") + 1)]);
  }
  result.folders.push(...given.values(wrapper.folder ?? ""));
  result.words = given.operands.slice(start);
  result.wrappers.push({ program, words: words.slice(0, -result.words.length) });
  return true;
}
