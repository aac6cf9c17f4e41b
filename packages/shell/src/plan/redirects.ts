import type { Redirect, Redirection } from "unbash";
import type { FileWrite } from "../model.ts";
import { exactly, expandArguments, expandHereDoc, expandWord, joinTexts, type Lookup } from "../syntax/expand.ts";
import { readFilter } from "../writes/filter.ts";
import { isDevice, locate } from "../writes/locate.ts";
import { type Context, charge, type Stream, streamText } from "./context.ts";
import type { Step } from "./step.ts";

/** Plans a command with its redirects in force, and records what they write. */
export function withRedirects(
  redirects: readonly Redirection[],
  lookup: Lookup,
  outer: Context,
  plan: (context: Context) => Step,
): Step {
  const context = { ...outer };
  const opened: [FileWrite & { kind: "write" }, Stream][] = [];
  for (const redirect of redirects) {
    const descriptor =
      redirect.descriptor && (redirect.descriptor.type === "FileDescriptor" ? redirect.descriptor.value : -1);
    if (redirect.type !== "Redirect" || redirect.operator.startsWith("<")) {
      if (!descriptor) context.stdin = readInput(redirect, lookup);
      charge(context.trace, context.stdin?.text.length);
      continue;
    }
    const isStdout = (descriptor ?? 1) === 1;
    const stream: Stream = isStdout ? [] : [undefined];
    const write = openFile(redirect, lookup, context);
    if (write) opened.push([write, stream]);
    if (isStdout) context.stdout = stream;
    context.redirected = redirectedBy(redirect, descriptor ?? 1, write?.path, context);
  }
  context.trace.writes.push(...opened.map(([write]) => write));
  const step = plan(context);
  for (const [write, stream] of opened) {
    const content = streamText(stream);
    if (content) write.content = content;
    if (content && stream.includes(undefined)) write.partial = true;
    const { commands } = context.trace;
    const sole = stream === context.stdout && commands.length === write.command + 1 && commands[write.command];
    const filter = sole && !context.stdin && readFilter(sole);
    if (filter) write.filter = filter;
  }
  return step;
}

function redirectedBy({ operator, target }: Redirect, descriptor: number, file: string | undefined, outer: Context) {
  const { redirected = {} } = outer;
  const isCopy = operator === ">&" && /^[12]$/.test(target?.value ?? "");
  const place = isCopy ? redirected[target?.value === "1" ? "stdout" : "stderr"] : (file ?? target?.value);
  const both = operator.startsWith("&");
  return {
    ...redirected,
    ...(descriptor === 1 && { stdout: place }),
    ...((descriptor === 2 || both) && { stderr: place }),
  };
}

function readInput(redirect: Redirection, lookup: Lookup): Context["stdin"] {
  if (redirect.type === "HereDoc") return expandHereDoc(redirect, lookup);
  if (!redirect.target) return undefined;
  if (redirect.type === "HereString") return joinTexts([expandWord(redirect.target, lookup), exactly("\n")]);
  return redirect.target.value === "/dev/null" ? exactly("") : undefined;
}

function openFile({ operator, target }: Redirect, lookup: Lookup, { scope, trace }: Context) {
  if (!target || target.parts?.[0]?.type === "ProcessSubstitution") return undefined;
  const [file] = expandArguments(target, lookup);
  if (!file || isDevice(file.text) || (operator === ">&" && /^(\d+-?|-|\$.*)$/.test(file.text))) return undefined;
  const append = operator.endsWith(">>");
  return { kind: "write" as const, append, ...locate(file, scope.place.folder), command: trace.commands.length };
}
