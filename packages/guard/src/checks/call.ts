import { analyse, type RunCommand } from "@canarygate/shell";
import type { FoundCheck } from "@canarygate/toolchain";
import type { SessionView } from "../session/session.ts";
import type { ShellCall } from "./find.ts";

/** Most of an agent's commands are made of these alone. They check nothing, and write only what their text shows. */
const PLAIN =
  /^(|:|true|\[|test|cat|cd|cut|date|diff|echo|file|find|grep|head|jq|ls|mkdir|nl|printf|pwd|rg|sed|sleep|sort|stat|tail|tr|tree|uniq|wc|which)$/;
const READS = {
  git: /^(status|diff|log|show|blame|grep|branch|remote|fetch|add|rev-parse|ls-files)\b/,
  gh: /^(api|\w+ (view|list|checks|watch|status|diff))\b/,
};
/** A server runs for hours and writes no source files, so the user's saves in that time are not its doing. */
const SERVER = /\b(dev|serve|server|start|preview|storybook)\b/;

export interface CommandReading {
  checks: FoundCheck[];
  formats: boolean;
  mayWrite: boolean;
  /** It leaves something running with `&`. */
  detaches: boolean;
  isServer: boolean;
}

export async function readCall(call: ShellCall, session: SessionView): Promise<CommandReading> {
  const { commands, writes, complete } = analyse(call.command);
  const others = commands.filter((command) => !isPlain(command));
  const isSimple = others.length === 0 && session.policy.checks.length === 0;
  const { checks, formats } = isSimple
    ? { checks: [], formats: false }
    : (await import("./find.ts")).recognise(call, session);
  const isServer = ({ program, args }: RunCommand) => SERVER.test([program, ...args.map(({ text }) => text)].join(" "));
  return {
    checks,
    formats,
    mayWrite: !complete || others.length + writes.length + checks.length > 0,
    detaches: commands.some(({ mask }) => mask === "background"),
    isServer: others.length > 0 && others.every(isServer),
  };
}

function isPlain({ program, args }: RunCommand): boolean {
  if (program !== "git" && program !== "gh") return PLAIN.test(program);
  return READS[program].test(`${args[0]?.text} ${args[1]?.text}`);
}
