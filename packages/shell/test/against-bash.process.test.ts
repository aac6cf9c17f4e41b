import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse, quote } from "../src/index.ts";

const MAX_PROGRAMS = 4;
const bash = (script: string) =>
  execFileSync("bash", ["-s"], { input: script, encoding: "utf8", env: { PATH: process.env.PATH } });

/** Each `@` becomes a program of its own. */
const { list } = fc.letrec<{ list: string; unit: string }>((tie) => {
  const shaped = (...shapes: string[]) =>
    fc.tuple(fc.constantFrom(...shapes), tie("unit"), tie("unit")).map(([shape, a, b]) => {
      return shape.replace(/[AB]/g, (letter) => (letter === "A" ? a : b)).replace("#", "${PIPESTATUS[0]}");
    });
  return {
    list: shaped("A", "A; B", "A && B", "A || B", "A | B", "! A", "set -e; A; B", "set -o pipefail; A | B"),
    unit: fc.oneof(
      { maxDepth: 3 },
      { weight: 6, arbitrary: fc.constantFrom("@", "@", "@", "@", "true", "false", "exit", "exit 1", "[ $? -eq 0 ]") },
      { weight: 2, arbitrary: tie("list").map((inner) => `{ ${inner}; }`) },
      tie("list").map((inner) => `( ${inner} )`),
      tie("list").map((inner) => `x=$( ${inner} )`),
      tie("list").map((inner) => `{ f() { ${inner}; }; f; }`),
      shaped(
        "if A; then B; fi",
        "if A; then :; else B; fi",
        "for i in 1 2; do A && continue; B; done",
        "{ A; rc=$?; B; exit $rc; }",
        "{ A | B; exit #; }",
      ),
    ),
  };
});

describe.skipIf(process.platform === "win32")("against bash itself", () => {
  it("never claims more of a status than every way of running the command bears out", () => {
    const sources = fc
      .sample(list, { seed: 7, numRuns: 250 })
      .filter((shape) => shape.includes("@") && shape.split("@").length <= MAX_PROGRAMS + 1)
      .map((shape) => shape.split("@").reduce((source, piece, index) => `${source}p${index - 1}${piece}`));
    let claims = 0;
    for (const source of sources) {
      const names = source.match(/p\d/g) ?? [];
      const programs = names.map(
        (name, bit) => `${name}() { printf '${name} ' >&3; return $((failing >> ${bit} & 1)); }`,
      );
      const loop = `for ((failing = 0; failing < ${2 ** names.length}; failing++)); do ( ${source} ); echo $?; done 3>&1`;
      const runs = bash([...programs, loop].join("\n"))
        .trimEnd()
        .split("\n");
      for (const { program, zeroProvesSuccess, failure } of analyse(source).commands) {
        const bit = names.indexOf(program as never);
        if (bit < 0) continue;
        for (const [failing, line] of runs.entries()) {
          const isZero = line.split(" ").at(-1) === "0";
          if (isZero ? !zeroProvesSuccess : failure !== "own") continue;
          claims++;
          const seen = { source, program, ran: line.includes(program), passed: ((failing >> bit) & 1) === 0 };
          expect(seen).toEqual({ source, program, ran: true, passed: isZero });
        }
      }
    }
    expect(claims).toBeGreaterThan(200);
  });

  it("quotes any word so that bash and our own reader get it back", () => {
    const unit = fc.constantFrom(..."a=1 '\"\\$`*~#!{,}\n\t;é-");
    const words = fc.sample(fc.string({ unit }), { seed: 7, numRuns: 300 });
    const command = `printf '%s\\0' ${words.map(quote).join(" ")}`;
    expect(bash(command).split("\0").slice(0, -1)).toEqual(words);
    expect(analyse(command).commands[0]?.args.slice(1)).toEqual(words.map((text) => ({ text, exact: true })));
  });

  it.each([
    "echo -n a  'b  c'",
    "echo -e 'a\\tb\\x41\\\\n'",
    "echo 'a\\nb' {x,y}z",
    "printf '%s=%d%%\\n' a 1 b 2",
    "printf '%b|%s' 'a\\n' 'a\\n'",
    'x=1; cat <<E\n$x \\$x "q" \\n\nE',
    "cat <<-'E'\n\t$x\n\tE",
    'x="a  b"; cat <<< $x; echo $x "${x:+set}"',
    'echo "$(cat <<E\nin\n\nE\n)" | tee | cat',
  ])("predicts what %j prints", (source) => {
    expect(analyse(`{\n${source}\n} > out`).writes[0]).toMatchObject({ content: { text: bash(source), exact: true } });
  });
});
