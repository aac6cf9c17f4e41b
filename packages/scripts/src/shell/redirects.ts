import type { Syntax } from "@canarygate/shell";
import { noteWrite, pathsOf, readData } from "../facts/data.ts";
import { deviceStream, type Process, type Sink } from "../facts/process.ts";
import { soleText, textValue, UNKNOWN, type Value } from "../facts/value.ts";
import { type Shell, siteOf } from "./context.ts";
import { expand, expandHereDoc } from "./words.ts";

/** The process that a command with these redirects runs in. */
export function redirect(shell: Shell, redirects: readonly Syntax.Redirection[]): Process {
  const process = { ...shell.process };
  for (const node of redirects) {
    const descriptor = node.descriptor?.type === "FileDescriptor" ? node.descriptor.value : undefined;
    const isModelled =
      (descriptor ?? 0) <= 2 &&
      node.descriptor?.type !== "FileDescriptorVariable" &&
      !/^<[&>]/.test(node.operator) &&
      (node.operator !== ">&" || /^[12]$/.test(node.target?.text ?? ""));
    if (!isModelled) shell.reader.unmodelled(siteOf(shell, node));
    const target =
      node.type === "HereDoc" ? expandHereDoc(shell, node) : node.target ? expand(shell, node.target) : UNKNOWN;
    if (node.type !== "Redirect") {
      if (!descriptor) process.stdin = { kind: "value", value: target, document: siteOf(shell, node) };
    } else if (!node.operator.startsWith("<")) {
      const sink = openSink(shell, process, node, target);
      const both = node.operator.startsWith("&");
      if (both || (descriptor ?? 1) === 1) process.stdout = sink;
      if (both || descriptor === 2) process.stderr = sink;
    } else if (!descriptor && node.operator === "<") process.stdin = openInput(shell, process, node, target);
  }
  return process;
}

function openInput(shell: Shell, process: Process, node: Syntax.Redirect, target: Value): Process["stdin"] {
  const path = soleText(target) ?? "";
  if (deviceStream(path) === "stdin") {
    if (process.stdin.kind !== "event") return process.stdin;
    return { ...process.stdin, device: siteOf(shell, node) };
  }
  if (node.target?.text.startsWith("<(")) return { kind: "value", value: target };
  if (path === "/dev/null" && process.stdin.kind === "event")
    return { kind: "empty", cause: "null", site: siteOf(shell, node) };
  return { kind: "value", value: path === "/dev/null" ? textValue("") : readData(shell.reader, process, target) };
}

function openSink(shell: Shell, process: Process, node: Syntax.Redirect, target: Value): Sink {
  const { reader } = shell;
  const path = soleText(target) ?? "";
  // Where a saved descriptor such as 3 leads isn't followed, and the likeliest place is the first stdout.
  if (node.operator === ">&" && /^\d$/.test(path))
    return path === "2" ? process.stderr : path === "1" ? process.stdout : "stdout";
  const stream = deviceStream(path);
  const sink = stream === "stdout" || stream === "stderr" ? process[stream] : undefined;
  const [file] = pathsOf(process, textValue(path));
  // A device that leads to a pipe of the script's own is no stream of the host's.
  if (file && (!sink || sink === "stdout" || sink === "stderr")) {
    const aborts = shell.state.errexit && !shell.tested;
    reader.facts.fileUses.push({ path: file, how: "write", aborts, ...reader.at(siteOf(shell, node)) });
  }
  if (!sink && path !== "/dev/null") noteWrite(reader, process, target);
  return sink ?? "elsewhere";
}
