import { MAYBE } from "../facts/branch.ts";
import { noteWrite, readData } from "../facts/data.ts";
import { serialise } from "../facts/json.ts";
import { spaced } from "../facts/operations.ts";
import { deviceStream, type Sink } from "../facts/process.ts";
import { atomsOf, libraryNamed, soleText, textsOf, UNKNOWN, type Value } from "../facts/value.ts";
import type { Call, Follow } from "./context.ts";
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
export function readFrom(source: Value, call: Call): Value {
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
    noteWrite(code.reader, code.process, target);
    if (atomsOf(target, "scalar").length > 0) code.reader.unmodelled(site);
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
  code.reader.write(sink, spaced(shown, site), site);
  for (const value of values) callBack(code, value, []);
  return [];
}

function write(call: Call, sink: Sink, value: Value = []): Value {
  print(call, sink, [value]);
  for (const atom of atomsOf(call.args.at(-1), "function")) atom.call([], new Map());
  return [];
}

function listen(name: Value, { code, args, site }: Call): Value {
  const event = soleText(name);
  if (event === "data" || event === "line")
    code.reader.when(MAYBE, () =>
      callBack(code, args[1], [code.reader.readStdin(code.process, "listener", site, true)]),
    );
  else if (event === "error") callBack(code, args[1], [UNKNOWN], true);
  // At the top level, the rest of the module runs before the event comes.
  else
    for (const atom of atomsOf(args[1], "function"))
      code.returns ? atom.call([], new Map()) : code.runtime.pending.add(atom);
  return libraryNamed("process.stdin");
}

export const streams: Record<string, Follow> = {
  print: (_, call) => print(call, sinkOf(call, call.named.get("file") ?? libraryNamed("sys.stdout")), call.args),
  "console.log console.info console.debug": (_, call) => print(call, call.code.process.stdout, call.args),
  "console.error console.warn logging*.error logging*.warning logging*.critical": (_, call) =>
    print(call, call.code.process.stderr, call.args),
  "*.stdout.write *.stdout.writeSync": (text, call) => write(call, call.code.process.stdout, text),
  "*.stderr.write *.stderr.writeSync": (text, call) => write(call, call.code.process.stderr, text),
  "fs.write* fs.appendFile* os.write Bun.write": (file, call) => write(call, sinkOf(call, file), call.args[1]),
  "json.dump": (value, call) => write(call, sinkOf(call, call.args[1] ?? call.named.get("fp")), serialise(value)),
  "process.stdin.on process.stdin.once": listen,
  "process.stdin.setEncoding process.stdin.resume readline.createInterface Bun.stdin.stream": () =>
    libraryNamed("process.stdin"),
  "io.TextIOWrapper": (stream) => stream,
  "*.stdin.read* *.stdin.text *.stdin.json input fileinput.input": (_, { code, name, args, site }) =>
    code.reader.readStdin(code.process, "stdin", site, args.length > 0 || name.startsWith("process")),
  "fs.readFile* os.read Bun.file Deno.readTextFile* Response stream/consumers.*": readFrom,
  "open io.open codecs.open"(path, call) {
    if (!/^[wax]/.test(soleText(call.args[1] ?? call.named.get("mode")) ?? "")) return readFrom(path, call);
    return sinkOf(call, path) === "elsewhere" ? UNKNOWN : libraryNamed(`sys.${streamOf(path)}`);
  },
};
