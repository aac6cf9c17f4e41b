import { isAbsolute } from "node:path";
import { isRefusalExit } from "@canarygate/hosts";
import type { Argument } from "./argument.ts";
import { all, type Branch, branchIn, type Condition, encloses, type Moment, not, type Test, TRUE } from "./branch.ts";
import { type Exit, Facts, type Feed, type Occurrence, type Script } from "./facts.ts";
import type { Files } from "./files.ts";
import type { ScriptLanguage } from "./interpreters.ts";
import { concatenate } from "./operations.ts";
import type { Process, Sink } from "./process.ts";
import { relaysUnseen } from "./relay.ts";
import type { Result } from "./result.ts";
import type { Site, Unit } from "./site.ts";
import type { Language, Source } from "./source.ts";
import { type Atom, HOLE, type RecordAtom, textsOf, textValue, UNKNOWN, type Value } from "./value.ts";

/** Past either of these, the rest goes unread and the reading is incomplete. */
const MAX_STEPS = 500_000;
const MAX_DEPTH = 24;
/** A helper that neither ends the hook nor prints is not followed again once its costly calls have come to this much. */
const MAX_HELPER_STEPS = 1500;
/** A call that takes no more steps than this is always followed, as each may bring a rule of its own. */
const CHEAP_CALL_STEPS = 100;

/** Where a hook starts. */
export interface Surroundings {
  files: Files;
  env: Record<string, string>;
  /** The variables that the settings add. */
  declared: Record<string, string>;
  startDir: string;
  projectRoot: string;
  /** The folder of the settings file. */
  settingsDir: string;
  /** The key under which the event has a tool's input. */
  inputKey?: string;
  /** A script that the host makes executable by itself. */
  makesExecutable?: string;
}

/** A program that is about to be read. */
export type Plan = Omit<Script, "branch" | "order" | "language"> & { language: ScriptLanguage };

/** How a program starts another. The languages call each other through this, and so need not import each other. */
export interface Starter {
  startProgram(reader: Reader, process: Process, words: readonly Argument[], site: Site): Result;
  runScript(reader: Reader, process: Process, plan: Plan, args: readonly Argument[]): Result | undefined;
}

/** Follows one hook's programs without running them, and gathers what they can do. */
export class Reader {
  readonly facts: Facts = new Facts();
  branch: Branch = { depth: 0, condition: TRUE, handlesError: false };
  /** Counts commands and throws, whose failure an error handler may be there to judge. */
  failures = 0;
  private steps = 0;
  work = 0;
  private readonly active: unknown[] = [];
  private readonly costs = new Map<unknown, number>();
  private replies = 0;

  constructor(
    readonly around: Surroundings,
    readonly starter: Starter,
  ) {}

  now(): Moment {
    return { branch: this.branch, order: ++this.steps };
  }

  at(site: Site): Occurrence {
    return { site, ...this.now() };
  }

  /** Counts a step, and tells whether there is room for it. */
  step(unit: Unit, start: number): boolean {
    this.branch.entry ??= unit.locate({ start, end: start });
    if (++this.steps + this.work <= MAX_STEPS) return true;
    if (this.facts.limits.length === 0)
      this.pastLimit(`it takes over ${MAX_STEPS} steps to follow`, unit.locate({ start, end: start }));
    this.facts.complete = false;
    return false;
  }

  pastLimit(cause: string, site: Site): void {
    this.facts.limits.push({ cause, ...this.at(site) });
    this.facts.complete = false;
  }

  /** Notes a construct that isn't modelled, and gives the value that it stands for. */
  unmodelled(site: Site): Value {
    this.facts.unmodelled.push(this.at(site));
    return UNKNOWN;
  }

  /** Goes on in a branch that needs `condition`, until the enclosing one ends. */
  assume(condition: Condition, handlesError = false): void {
    if (condition === TRUE) return;
    this.branch = branchIn(this.branch, condition, handlesError);
  }

  when<T>(condition: Condition, follow: () => T, handlesError = false): T {
    const outer = this.branch;
    this.assume(condition, handlesError);
    const result = follow();
    this.branch = outer;
    return result;
  }

  /**
   * Follows alternatives, of which the first whose test holds is run. What comes after them needs every one that ends
   * the script to be missed. Tells whether the script ends whichever is run.
   */
  choose(arms: ReadonlyArray<{ test(): Condition; site?: Site; ends(): boolean }>): boolean {
    const outer = this.branch;
    const survives: Condition[] = [];
    let missed = TRUE;
    let exhaustive = false;
    for (const { test, site, ends } of arms) {
      const condition = test();
      const follow = () => {
        if (condition !== TRUE) this.branch.test = site;
        return ends();
      };
      if (this.when(condition, follow)) survives.push(not(all(missed, condition)));
      exhaustive = condition === TRUE;
      missed = all(missed, not(condition));
      this.assume(not(condition));
    }
    this.branch = outer;
    if (exhaustive && survives.length === arms.length) return true;
    this.assume(all(...survives));
    return false;
  }

  /** Follows a function or a script, unless it is already being followed. */
  enter<T>(key: unknown, site: Site, follow: () => T): T | undefined {
    if (this.active.length >= MAX_DEPTH) this.pastLimit(`its calls nest over ${MAX_DEPTH} deep`, site);
    const spent = this.costs.get(key) ?? 0;
    if (this.active.length >= MAX_DEPTH || this.active.includes(key) || spent > MAX_HELPER_STEPS) {
      this.unmodelled(site);
      return undefined;
    }
    const { steps, replies } = this;
    this.active.push(key);
    const result = this.when(TRUE, follow);
    this.active.pop();
    const cost = this.steps - steps > CHEAP_CALL_STEPS ? this.steps - steps : 0;
    this.costs.set(key, replies === this.replies ? spent + cost : -Infinity);
    return result;
  }

  source(file: string, language: Language, text: string): Source {
    const known = this.facts.sources.find((source) => source.file === file);
    // A launcher may read a file as text, and then run it.
    if (known) return Object.assign(known, known.language === "data" && { language });
    const source = { file, language, text };
    this.facts.sources.push(source);
    return source;
  }

  feed(kind: Feed["kind"], name: string, site: Site, more: Partial<Feed> = {}): Atom & { kind: "input" } {
    const feed = { kind, name, site, ...this.now(), ...more };
    this.facts.feeds.push(feed);
    return { kind: "input", feed, path: [], form: kind === "stdin" ? "json" : "value" };
  }

  /** Of the user's own variables only paths are filled in, since the rest may be secrets. */
  environment(name: string, site: Site): Value {
    const { env, declared } = this.around;
    this.facts.variables.add(name);
    if (!Object.hasOwn(env, name)) return [this.feed("variable", name, site)];
    const value = env[name] ?? "";
    const isSecret = /KEY|TOKEN|SECRET|PASSWORD/.test(name);
    if (Object.hasOwn(declared, name) && !isSecret) this.literal(value, site);
    return (Object.hasOwn(declared, name) && !isSecret) || isAbsolute(value) ? textValue(value, site) : UNKNOWN;
  }

  argument(process: Process, index: number, name: string, site: Site): Value {
    return process.args[index] ?? [this.feed("argument", name, site, { caller: process.caller })];
  }

  /** A `partial` read, such as a size probe, may leave the event for the next one. */
  readStdin({ stdin }: Process, name: string, site: Site, partial = false): Value {
    if (stdin.kind === "value") return stdin.value;
    if (stdin.kind === "empty") return [this.feed("stdin", name, site, { empty: stdin })];
    if (stdin.device) return [this.feed("stdin", name, site, { empty: { cause: "device", site: stdin.device } })];
    const earlier = stdin.reads.find((read) => encloses(read.branch, this.branch));
    const atom = this.feed("stdin", name, site, { empty: earlier && { cause: "drained", site: earlier.site } });
    if (!partial) stdin.reads.push(atom.feed);
    return [atom];
  }

  /** Looks up a key in something that came from outside. */
  field(atom: Atom & { kind: "input" }, key: string, site: Site): Atom {
    if (atom.form === "derived") return atom;
    if (atom.feed.altered) return { ...atom, form: "derived" };
    const path = [...atom.path, key];
    this.facts.fields.push({ feed: atom.feed, path, site });
    return { ...atom, path, form: "value", quotedBy: undefined };
  }

  literal(text: string, site: Site): void {
    this.facts.literals.push({ text, kind: "string", site });
  }

  record(fields: RecordAtom["fields"], site: Site, open = false): RecordAtom {
    const record: RecordAtom = { kind: "record", fields, site, open };
    this.facts.records.push(record);
    return record;
  }

  test(test: Test): Condition {
    this.facts.tests.push(test);
    return { kind: "test", test };
  }

  write(sink: Sink, value: Value, site: Site, program?: string[]): void {
    if (Array.isArray(sink)) sink.push(...value);
    if (sink === "stdout" && !program) this.replies++;
    if (sink === "stdout" && !program) for (const atom of value) this.relyOn(atom, site);
    const isAllText = value.every(({ kind }) => kind === "text") || textsOf(value).some(({ record }) => record);
    const texts = textsOf(
      value.length === 0 ? textValue(HOLE) : isAllText ? value : concatenate([value, textValue("\n")]),
    );
    this.facts.outputs.push({ stream: Array.isArray(sink) ? "captured" : sink, texts, program, ...this.at(site) });
  }

  /** Notes that the hook's answer is made from this. That is modelled only for a known constant that nothing replaces later. */
  private relyOn(atom: Atom, site: Site): void {
    const isKnown =
      atom.kind === "scalar" || (atom.kind === "text" && !atom.approximate && !atom.text.trimStart().startsWith(HOLE));
    // A loop's body and a callback are followed once, though they may run after a later assignment.
    if (isKnown) atom.onReplaced = () => this.unmodelled(site);
    else this.unmodelled(site);
  }

  status(code: number | undefined, site: Site, more: Partial<Exit> = {}): Exit {
    const exit = { code, site, reaches: false, ...this.now(), ...more };
    this.facts.exits.push(exit);
    if (isRefusalExit(code) && !more.program) this.replies++;
    return exit;
  }

  /** The statuses that a value stands for, when a program exits with it. */
  statuses(value: Value, site: Site): Exit[] {
    // A status that is handed in counts as a reply, so that a helper which exits with its argument is followed at every call.
    if (value.some((atom) => "site" in atom && atom.site && atom.site.start !== site.start)) this.replies++;
    return value.flatMap((atom): Exit[] => {
      if (atom.kind === "status" && atom.exits.length === 0) this.unmodelled(site);
      if (atom.kind === "status") return atom.exits;
      if (atom.kind === "promise") this.facts.unawaited.push(atom.site);
      if (atom.kind === "truth") return [this.when(atom.condition, () => this.status(1, { ...site, exact: false }))];
      if (atom.kind !== "scalar" && atom.kind !== "text") return [this.status(undefined, site)];
      this.relyOn(atom, site);
      const code = Number(atom.kind === "text" ? atom.text : atom.value);
      if (isRefusalExit(code) && relaysUnseen(this.branch, code)) return [this.status(undefined, site)];
      const chosenHere = !atom.moment || encloses(atom.moment.branch, this.branch);
      const place = chosenHere && value.length === 1 ? site : (atom.site ?? site);
      const more = chosenHere ? { unplaced: !atom.moment && value.length > 2 } : atom.moment;
      return [this.status(Number.isInteger(code) ? code & 255 : undefined, place, more)];
    });
  }
}
