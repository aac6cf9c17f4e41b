import type { ExplainOptions } from "@canarygate/prober";
import { Failure, messageOf } from "../exit/failure.ts";

export interface CallFlags {
  event?: string;
  tool?: string;
  input?: string;
  prompt?: string;
}

const MAX_INPUT_BYTES = 32 * 1024 * 1024;

async function readInput(stdin: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stdin) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new Failure(`--input is larger than ${MAX_INPUT_BYTES / 1024 / 1024} MB`);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseInput(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Failure(`--input is not valid JSON: ${messageOf(error)}`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return { ...value };
  // A few tools take one text, such as a patch, in place of named arguments.
  if (typeof value === "string") return { text: value };
  throw new Failure(`--input must be a JSON object, such as '{"command": "ls"}'`);
}

/** The call that `explain` was given, as a command or in flags. */
export async function callOf(
  command: string | undefined,
  { event, tool, input, prompt }: CallFlags,
  stdin: () => AsyncIterable<Uint8Array>,
): Promise<ExplainOptions["call"]> {
  const inFlags = [event, tool, input, prompt].some((flag) => flag !== undefined);
  if (command !== undefined && inFlags) {
    throw new Failure("give either a shell command or --event, --tool, --input and --prompt, not both");
  }
  if (command?.trim()) return command;
  if (!inFlags) throw new Failure("name a call, as in `canarygate explain 'git push -f'` or with --event");
  if (input !== undefined && tool === undefined) throw new Failure("--input needs --tool");
  if (input === undefined) return { event, tool, prompt };
  return { event, tool, prompt, input: parseInput(input === "-" ? await readInput(stdin()) : input) };
}
