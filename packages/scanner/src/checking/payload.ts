import { sentMessageField, type Tool } from "@canarygate/hosts";
import type { Subject } from "@canarygate/reading";
import type { PayloadPart } from "../model/fault.ts";
import { type Analysis, once } from "./rule.ts";

const SAMPLE = "sample";

/** Whether the hook's event and matcher take a tool, whatever its further condition. */
export function routes({ host, hook, session }: Subject, tool: Tool): boolean {
  const call = { event: hook.event, tool: tool.name, input: tool.input({ subject: SAMPLE }) };
  return host.routes({ ...hook, condition: undefined }, call, session);
}

export const routedTools: Analysis<Tool[]> = once((subject) =>
  subject.host.tools.filter((tool) => subject.event?.hasTool && routes(subject, tool)),
);

/** Whether the matcher may also take tools whose names and inputs aren't known. */
export function takesOtherTools(subject: Subject): boolean {
  const { host, hook } = subject;
  const mcp = host.tool(host.mcpToolName("server", "tool"));
  return /mcp|\w-/i.test(hook.matcher) || (mcp !== undefined && routes(subject, mcp));
}

/** Whether the matcher takes calls of this name, of which nothing else is known. An alias, such as `Task`, is in matchers only. */
export function takesRareTool({ host, hook }: Subject, name: string): boolean {
  const takes = (matcher: string, tool: string) => host.readMatcher(hook.event, matcher).test(tool);
  return takes(hook.matcher, name) === true && !host.tools.some((tool) => takes(name, tool.name));
}

/** What a variable or a field of this name is meant to hold. */
export function partNamed(name: string): PayloadPart | undefined {
  const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  if (/(^|_)(command|cmd|file_?(path|name)s?|files?|paths?|prompt|url|message|response)$/.test(words)) return "subject";
  if (/(^|_)(content|(new|file)_(str|string|text))$/.test(words)) return "content";
  if (/(^|_)(patch|diff)$/.test(words)) return "patch";
  if (/(^|_)tool((_use|_call)?_name)?$|^name$/.test(words)) return "tool";
  if (/(^|_)(input|params|parameters|args|arguments)(_json)?$/.test(words)) return "input";
  if (/(^|_)event(_name|_type)?$/.test(words)) return "event";
  return /(^|_)(payload|data|json|stdin)$/.test(words) ? "payload" : undefined;
}

/** `exact` is false where the part is wrapped in something, as a path is in a patch. */
export type Place = { path: string[]; exact: boolean };

/** Where this hook's events really hold a part. */
export function whereIs(subject: Subject, part: PayloadPart | undefined, name = ""): Place | undefined {
  const { event, keys } = subject;
  if (part === "tool") return event?.hasTool ? { path: [keys.tool], exact: true } : undefined;
  if (part === "event") return keys.event ? { path: [keys.event], exact: true } : undefined;
  if (!event?.hasTool) {
    const field = event?.role === "prompt" ? "prompt" : sentMessageField(event);
    return part === "subject" && field ? { path: [field], exact: true } : undefined;
  }
  if (part === "input") return { path: [keys.input], exact: true };
  if (part !== "subject" && part !== "content") return undefined;

  const tools = routedTools(subject);
  const fits = ({ kind }: Tool) => (kind === "shell") === /command|cmd/i.test(name);
  const tool = tools.find(fits) ?? tools[0] ?? subject.host.tools.find(fits);
  const input = tool?.input(part === "subject" ? { subject: SAMPLE } : { subject: "file", content: SAMPLE }) ?? {};
  const holds = Object.entries(input).filter(([, value]) => String(value).includes(SAMPLE));
  const [key, value] = holds.find(([, each]) => each === SAMPLE) ?? holds[0] ?? [];
  const exact = value === SAMPLE && (!name || (tool !== undefined && fits(tool)));
  return key ? { path: [keys.input, key], exact } : undefined;
}

/** That place as a message names it. */
export function fieldOf(subject: Subject, part: PayloadPart, name?: string): string | undefined {
  return whereIs(subject, part, name)?.path.join(".");
}

/** How many keys of a path the event has, or undefined if it has them all or that isn't known. */
export function missingFrom(subject: Subject, [top = "", key]: readonly string[]): 0 | 1 | undefined {
  if (subject.event?.fields && !subject.event.fields.includes(top)) return 0;
  if (top !== subject.keys.input || key === undefined) return undefined;
  const tools = routedTools(subject);
  const isLacking = tools.length > 0 && tools.every(({ fields }) => fields && !fields.includes(key));
  const isOpen = () =>
    takesOtherTools(subject) || subject.host.otherToolNames.some((name) => takesRareTool(subject, name));
  return isLacking && !isOpen() ? 1 : undefined;
}
