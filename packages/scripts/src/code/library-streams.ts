import { MAYBE } from "../facts/branch.ts";
import { readData } from "../facts/data.ts";
import { serialise } from "../facts/json.ts";
import { deviceStream, type Sink } from "../facts/process.ts";
import { atomsOf, concatenate, soleText, textsOf, textValue, UNKNOWN, type Value } from "../facts/value.ts";
import { truth } from "./comparisons.ts";
import type { Call, Library } from "./context.ts";
import { callBack } from "./functions.ts";

const STREAM = /^(?:sys|process|Bun|Deno)\.(stdin|stdout|stderr)(?:\.fd|\.readable)?$/;

/** The standard stream that a value is: by its object, its number or its path. */
function streamOf(value: Value | undefined): string | undefined {
  const number = atomsOf(value, "scalar")[0]?.value;
  if (typeof number === "number") return ["stdin", "stdout", "stderr"][number];
  return STREAM.exec(atomsOf(value, "library")[0]?.name ?? "")?.[1] ?? deviceStream(soleText(value) ?? "");
}

export function isStdin(value: Value | undefined): boolean {
  return atomsOf(value, "library").length > 0 && streamOf(value) === "stdin";
}

/** What reading a stream, a path or an already opened file gives. */
export function readFrom(call: Call, source: Value = []): Value {
  const { reader, process } = call.code;
  if (streamOf(source) !== "stdin")
    return source.some((atom) => atom.kind === "data" || (atom.kind === "input" && atom.form === "json"))
      ? source
      : readData(reader, process, source);
  const device = atomsOf(source, "text")[0]?.site;
  const stdin = device && process.stdin.kind === "event" ? { ...process.stdin, device } : process.stdin;
  return reader.readStdin({ ...process, stdin }, "stdin", call.site);
}

function sinkOf({ code, site }: Call, target: Value | undefined): Sink {
  const stream = streamOf(target);
  const [path] = atomsOf(target, "text");
  if (stream !== "stdout" && stream !== "stderr") {
    code.reader.facts.acts = true;
    return "elsewhere";
  }
  if (path) code.reader.facts.fileUses.push({ path: path.text, how: "write", ...code.reader.at(path.site ?? site) });
  return code.process[stream];
}

function print(call: Call, sink: Sink, values: readonly Value[]): Value {
  const { code, site } = call;
  // An object that is printed as it is comes out in the language's own notation, which is no JSON.
  const shown = values.map((value) =>
    value.flatMap((atom) =>
      atom.kind === "record"
        ? atomsOf(serialise([atom]), "text").map((json) => ({ ...json, text: json.text.replaceAll('"', "'") }))
        : [atom],
    ),
  );
  if (code.dialect === "javascript" && values.length > 1 && textsOf(values[0]).some(({ text }) => text.includes("%")))
    code.reader.unmodelled(site);
  code.reader.write(
    sink,
    concatenate(
      shown.flatMap((value, index) => (index > 0 ? [textValue(" "), value] : [value])),
      site,
    ),
    site,
  );
  for (const value of values) callBack(code, value, []);
  return [];
}

function write(call: Call, sink: Sink, value: Value = []): Value {
  print(call, sink, [value]);
  for (const atom of atomsOf(call.args.at(-1), "function")) atom.call([], new Map());
  return [];
}

function listen(call: Call): Value {
  const { code, args, site } = call;
  const event = soleText(args[0]);
  if (event === "data" || event === "line")
    code.reader.when(MAYBE, () =>
      callBack(code, args[1], [code.reader.readStdin(code.process, "listener", site, true)]),
    );
  else if (event === "error") callBack(code, args[1], [UNKNOWN], true);
  // At the top level, the rest of the module runs before the event comes.
  else
    for (const atom of atomsOf(args[1], "function"))
      code.returns ? atom.call([], new Map()) : code.runtime.pending.add(atom);
  return [{ kind: "library", name: "process.stdin" }];
}

export const streams: Library = [
  [
    /^print$/,
    (call) =>
      print(call, call.named.has("file") ? sinkOf(call, call.named.get("file")) : call.code.process.stdout, call.args),
  ],
  [/^console\.(log|info|debug)$/, (call) => print(call, call.code.process.stdout, call.args)],
  [
    /^console\.(error|warn)$|^logging\.(\w+\.)?(error|warning|critical)$/,
    (call) => print(call, call.code.process.stderr, call.args),
  ],
  [
    /^\w+\.std(out|err)\.write(Sync)?$/,
    (call, name) => write(call, call.code.process[name.includes("out") ? "stdout" : "stderr"], call.args[0]),
  ],
  [
    /^(fs\.(write|append)(File)?(Sync)?|os\.write|Bun\.write)$/,
    (call) => write(call, sinkOf(call, call.args[0]), call.args[1]),
  ],
  [
    /^json\.dump$/,
    (call) => write(call, sinkOf(call, call.args[1] ?? call.named.get("fp")), serialise(call.args[0] ?? UNKNOWN)),
  ],
  [/^process\.stdin\.(on|once)$/, listen],
  [
    /^(process\.stdin\.(setEncoding|resume)|readline\.createInterface|Bun\.stdin\.stream|io\.TextIOWrapper)$/,
    ({ args }, name) => (name.startsWith("io") ? (args[0] ?? UNKNOWN) : [{ kind: "library", name: "process.stdin" }]),
  ],
  [/^sys\.stdin\.isatty$/, () => truth(MAYBE)],
  [
    /^(\w+\.stdin\.(read\w*|text|json)|input|fileinput\.input)$/,
    ({ code, args, site }, name) =>
      code.reader.readStdin(code.process, "stdin", site, args.length > 0 || name.startsWith("process")),
  ],
  [
    /^(fs\.readFile(Sync)?|os\.read|Bun\.file|Deno\.readTextFile(Sync)?|Response|stream\/consumers\.\w+)$/,
    (call) => readFrom(call, call.args[0]),
  ],
  [
    /^((io|codecs)\.)?open$/,
    (call) => {
      const [path, mode = call.named.get("mode")] = call.args;
      if (!/^[wax]/.test(soleText(mode) ?? "")) return readFrom(call, path);
      const sink = sinkOf(call, path);
      return sink === "elsewhere" ? UNKNOWN : [{ kind: "library", name: `sys.${streamOf(path)}` }];
    },
  ],
];
