import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { build } from "tsup";
import { describe, expect, it, vi } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import * as ledger from "../src/index.ts";
import { append, type Entry, type Fact, fold, type Reducer, read, sessionFile } from "../src/index.ts";

const edit = (path: string): Fact => ({ type: "edit", paths: [path] });
const pathsOf = (entries: Entry[]) => entries.flatMap((entry) => (entry.type === "edit" ? entry.paths : []));
const counter: Reducer<number> = { name: "count", initial: 0, step: (count) => count + 1 };
const newFile = () => join(createPlace().home, "sessions", "one.jsonl");

/** Starts processes that append through the real code. `body` sees `append`, `fold`, `file` and `id`. */
async function writers(file: string, count: number, body: string) {
  const outDir = createPlace().cwd;
  await build({
    entry: [join(import.meta.dirname, "../src/index.ts")],
    outDir,
    format: "cjs",
    config: false,
    silent: true,
    outExtension: () => ({ js: ".cjs" }),
  });
  const script = `const { append, fold } = require("./index.cjs"), [, file, id] = process.argv; ${body}`;
  return Array.from({ length: count }, (_, id) =>
    spawn(process.execPath, ["-e", script, file, `${id}`], { cwd: outDir, env: {} }),
  );
}

describe("writing", () => {
  it("keeps the ledger private", () => {
    const file = newFile();
    append(file, [edit("a")], { at: 5, hook: "Stop" });
    expect(readFileSync(file, "utf8")).toBe('{"v":1,"at":5,"hook":"Stop","type":"edit","paths":["a"]}\n');
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
  });

  it("loses nothing with 50 processes appending and folding at once", async () => {
    const file = newFile();
    const children = await writers(
      file,
      50,
      `console.log("ready");
      process.stdin.resume().on("end", () => {
        for (let n = 0; n < 20; n++) {
          append(file, [{ type: "edit", paths: [id + " " + n + " " + "x".repeat(n * 500)] }]);
          fold(file, { name: "count", initial: 0, step: (count) => count + 1 });
        }
      });`,
    );
    await Promise.all(children.map((child) => once(child.stdout, "data")));
    const codes = await Promise.all(children.map((child) => child.stdin.end() && once(child, "exit")));
    const { entries, skipped } = read(file);
    expect(codes).toEqual(Array(50).fill([0, null]));
    expect([new Set(pathsOf(entries)).size, skipped]).toEqual([1000, 0]);
    expect(fold(file, counter)).toEqual({ state: 1000, count: 1000 });
  });

  it("goes on after a writer is killed", async () => {
    const file = newFile();
    append(file, [edit("first")]);
    const body = `for (;;) { append(file, [{ type: "edit", paths: ["x".repeat(2e6)] }]); require("fs").writeSync(1, "."); }`;
    for (const child of await writers(file, 1, body)) {
      await once(child.stdout, "data");
      child.kill("SIGKILL");
      await once(child, "exit");
    }
    append(file, [edit("last")]);
    expect(pathsOf(read(file).entries).filter((path) => path.length !== 2e6)).toEqual(["first", "last"]);
  });

  it("loses only the entry that was cut, wherever that was", () => {
    const file = newFile();
    append(file, [edit('{"v":1,é')]);
    const line = readFileSync(file);
    for (let length = 1; length < line.length; length++) {
      writeFileSync(file, Buffer.concat([line, line.subarray(0, length)]));
      expect(read(file).entries).toHaveLength(1);
      append(file, [edit("next")]);
      expect([pathsOf(read(file).entries), read(file).skipped]).toEqual([['{"v":1,é', "next"], 1]);
    }
  });

  it.runIf(existsSync("/dev/full"))("throws on a full disk", () => {
    expect(() => append("/dev/full", [edit("a")])).toThrow("ENOSPC");
  });
});

describe("reading", () => {
  it("still understands format version 1", () => {
    const { entries, skipped } = read(join(import.meta.dirname, "fixtures/version-1.jsonl"));
    expect([entries.length, skipped]).toEqual([16, 0]);
    expect(entries.at(-1)).toMatchObject({ type: "stop", seen: 15, verdict: { allow: true, reason: "verified" } });
  });

  it("returns whatever was appended, between any rubbish", () => {
    const folder = createPlace().home;
    let run = 0;
    const rubbish = fc.oneof(fc.uint8Array(), fc.constantFrom('{"v":2,"at":1,"type":"edit"}\n', '{"v":1}\n', "null\n"));
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.string({ unit: "binary" }), rubbish)), (steps) => {
        const file = join(folder, `${run++}.jsonl`);
        for (const [path, bytes] of steps) {
          append(file, [edit(path)]);
          appendFileSync(file, bytes);
        }
        expect(pathsOf(read(file).entries)).toEqual(steps.map(([path]) => path));
        expect(fold(file, counter).state).toBe(steps.length);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("folds only what is new, however long the ledger is", () => {
    const file = newFile();
    append(file, Array(100_000).fill(edit("é")));
    expect(fold(file, counter).state).toBe(100_000);
    append(file, [edit("a"), edit("b")]);
    const step = vi.fn(counter.step);
    expect(fold(file, { ...counter, step })).toEqual({ state: 100_002, count: 100_002 });
    expect(step).toHaveBeenCalledTimes(2);
  });

  it.each([
    ["the ledger is replaced", (file: string) => file, ""],
    ["the checkpoint is damaged", (file: string) => ledger.companionFile(file, "count"), '{"anchor":'],
  ])("starts over if %s", (_, target, text) => {
    const file = newFile();
    append(file, Array(200).fill(edit("a")));
    fold(file, counter);
    writeFileSync(target(file), text);
    append(file, Array(300).fill(edit("other")));
    expect(fold(file, counter).state).toBe(read(file).entries.length);
  });
});

describe("sessions", () => {
  it("each have a file of their own in the folder, whatever their id", () => {
    const hostile = fc.constantFrom(
      "../../x",
      "..",
      "/etc/x",
      "a\\b",
      "con",
      "A",
      "a",
      "a.b",
      "\0",
      "x".repeat(999),
      "\ud800",
      "\ud801",
    );
    fc.assert(
      fc.property(fc.uniqueArray(fc.oneof(hostile, fc.string({ unit: "binary" })), { minLength: 8 }), (ids) => {
        const files = ids.map((id) => sessionFile("/s", id));
        for (const file of files) expect(file).toMatch(/^\/s\/(?!con\.)[\w~-]{1,100}\.jsonl$/);
        expect(new Set(files.map((file) => file.toLowerCase())).size).toBe(ids.length);
      }),
      { seed: 1 },
    );
  });

  it("are pruned by age, with their companions", () => {
    const folder = createPlace().cwd;
    for (const id of ["old", "older-name"]) {
      append(sessionFile(folder, id), [edit("a")]);
      ledger.saveJson(ledger.companionFile(sessionFile(folder, id), "notes"), {});
    }
    utimesSync(sessionFile(folder, "old"), 1, 1);
    expect(ledger.listSessions(folder).map(({ name }) => name)).toEqual(["older-name", "old"]);
    expect(ledger.pruneSessions(folder, 2000).map(({ name }) => name)).toEqual(["old"]);
    expect(readdirSync(folder)).toEqual(["older-name.jsonl", "older-name.notes.json"]);
  });
});

it("fingerprints similar contents apart", () => {
  const texts = Array.from({ length: 50_000 }, (_, n) => `const rate = ${n};`);
  const zeros = Array.from({ length: 50 }, (_, length) => Buffer.alloc(length));
  expect(new Set([...texts, ...zeros].map(ledger.shortDigest)).size).toBe(50_050);
});
