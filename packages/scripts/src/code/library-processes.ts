import { type Argument, argumentOf } from "../facts/argument.ts";
import { encloses, MAYBE } from "../facts/branch.ts";
import { pathsOf } from "../facts/data.ts";
import type { Exit } from "../facts/facts.ts";
import { override, type Process } from "../facts/process.ts";
import { embeddedUnit } from "../facts/site.ts";
import { type Atom, atomsOf, HOLE, textsOf, textValue, UNKNOWN, type Value } from "../facts/value.ts";
import type { Call, Follow } from "./context.ts";
import { callBack } from "./functions.ts";

function exit(_: Value, { code, name, args: [given], argumentSites, site }: Call): Value {
  const { reader, process, runtime } = code;
  const at = argumentSites[0] ?? site;
  const value: Value = given?.length === 0 ? UNKNOWN : (given ?? [{ kind: "scalar", value: null }]);
  // Python prints a text that it is given to exit with, and ends with 1.
  const words = code.dialect === "python" ? value.filter((atom) => atom.kind === "text" || atom.kind === "input") : [];
  if (words.some((atom) => atom.kind !== "text" || atom.approximate)) reader.unmodelled(site);
  if (words.length > 0) {
    reader.write(process.stderr, words, site);
    process.exits.push(reader.status(1, { ...at, exact: false }));
  }
  const exits = reader.statuses(
    value.filter((atom) => !words.includes(atom as never)),
    at,
  );
  for (const each of exits) each.immediate = name === "os._exit";
  if (given && exits.every(({ code }) => code === 0)) {
    const pending = runtime.deferred.filter(({ branch }) => encloses(reader.branch, branch));
    override(process, pending, { cause: "replaced", site });
  }
  process.exits.push(...exits);
  runtime.endedIn = reader.branch;
  return [];
}

function option({ args, named }: Call, name: string): Value | undefined {
  return (
    named.get(name) ??
    args
      .flatMap((arg) => atomsOf(arg, "record"))
      .at(-1)
      ?.fields.get(name)?.value
  );
}

function wordsOf({ args, site }: Call): Argument[] {
  const [first = UNKNOWN, second] = args;
  const values = atomsOf(first, "list")[0]?.items ?? [first, ...(atomsOf(second, "list")[0]?.items ?? [])];
  return values.map((value) => {
    const own = atomsOf(value, "library")[0]?.name;
    const interpreter = own === "sys.executable" ? "python3" : own === "process.execPath" ? "node" : undefined;
    return argumentOf(interpreter ? textValue(interpreter) : value, textsOf(value)[0]?.site ?? site);
  });
}

function spawn(_: Value, call: Call): Value {
  const { code, name, args, site } = call;
  const { reader } = code;
  // The child is read for what it shows, but how its streams and status get to the parent is not modelled.
  reader.unmodelled(site);
  const output: Atom[] = [];
  const input = option(call, "input");
  const folder = option(call, "cwd");
  const captures =
    code.dialect === "python"
      ? /output$/.test(name) || option(call, "capture_output") || option(call, "stdout")
      : !textsOf(option(call, "stdio")).some(({ text }) => text === "inherit");
  const process: Process = {
    ...code.process,
    ...(captures && { stdout: output, stderr: [] }),
    ...(input && { stdin: { kind: "value", value: input } }),
    ...(folder && { folder: { path: pathsOf(code.process, folder)[0], chosen: true } }),
    caller: undefined,
  };
  const words = wordsOf(call);
  const usesShell =
    /\.(system|popen|exec|execSync|getoutput)$|\$$/.test(name) ||
    atomsOf(option(call, "shell"), "scalar").some(({ value }) => value);
  const text = words.map((word) => word.text).join(" ");
  if (usesShell && words.some((word) => !word.exact)) reader.facts.evaluates = true;
  reader.failures++;
  const result = reader.when(MAYBE, () =>
    usesShell && text !== HOLE
      ? reader.starter.runScript(
          reader,
          process,
          { unit: embeddedUnit(text, words[0]?.site ?? site), language: "shell", interpreter: "bash", how: "inline" },
          [],
        )
      : reader.starter.startProgram(reader, process, words, site),
  );
  const exits: Exit[] = result?.status ?? [];
  if (/^os\.exec/.test(name)) code.process.exits.push(...exits);
  for (const each of exits) each.loss ??= { cause: "tested", site };

  const stdout: Value = [...output, ...UNKNOWN];
  const status: Value = [{ kind: "status", exits }];
  callBack(code, args.at(-1), [UNKNOWN, stdout]);
  if (/(output|execSync|execFileSync|popen)$/.test(name)) return stdout;
  if (/\.(system|call)$/.test(name)) return status;
  const fields = new Map([
    ["stdout", { value: stdout }],
    ...["returncode", "status", "exitCode"].map((key) => [key, { value: status }] as const),
  ]);
  return [{ kind: "record", fields, open: true }];
}

export const processes: Record<string, Follow> = {
  "sys.exit exit quit os._exit SystemExit process.exit Deno.exit": exit,
  "subprocess.run subprocess.*call subprocess.*output subprocess.Popen os.system os.popen os.exec*": spawn,
  "child_process.* Bun.spawn* Bun.$ bun.$": spawn,
  "eval exec Function vm.* runpy.* importlib.* __import__ Deno.Command"(_, { code }) {
    Object.assign(code.reader.facts, { evaluates: true, complete: false });
    code.runtime.dynamic = true;
    return UNKNOWN;
  },
};
