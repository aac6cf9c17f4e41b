import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { analyse, outline, readOptions } from "../src/index.ts";

describe("analyse", () => {
  it("takes off wrappers", () => {
    const source = "A=1 sudo -u me env -C api B=2 timeout -s KILL 5 nice -n 3 bash -lc '/usr/bin/go test ./...'";
    expect(analyse(source).commands).toEqual([
      {
        program: "go",
        path: "/usr/bin/go",
        args: ["test", "./..."].map((text) => ({ text, exact: true })),
        wrappers: ["sudo", "env", "timeout", "nice", "bash"],
        environment: {},
        folder: "api",
        pipedInto: [],
        zeroProvesSuccess: true,
        zeroProvesRan: true,
        failure: "own",
      },
    ]);
  });

  it.each([
    ["cd a && cd ../b; x", "/p/b"],
    ["cd a; cd -; x", "/p"],
    ["pushd a; pushd b; popd; x", "/p/a"],
    ["cd a | cat; x", "/p"],
    ["cd a || exit 1; x", "/p/a"],
    ["cd; x", "/home/u"],
    ['d=$PWD; cd /tmp; cd "$d/a"; x', "/p/a"],
    ['cd "$(git rev-parse --show-toplevel)"; x', "/"],
    ["cd $(mktemp -d); x", undefined],
    ["if y; then cd a; fi; x", undefined],
    ["cd $Y; cd /q; x", "/q"],
  ])("follows the folder in %j", (source, folder) => {
    expect(analyse(source, { cwd: "/p", home: "/home/u", repositoryRoot: "/" }).commands.at(-1)?.folder).toBe(folder);
  });

  it("follows Windows paths", () => {
    const { commands } = analyse("cd a; x.exe; cd D:/q; y", { cwd: "C:\\p" });
    expect([commands[1]?.program, commands[1]?.folder, commands[3]?.folder]).toEqual(["x", "C:/p/a", "D:/q"]);
  });

  it("links the stages of a pipeline", () => {
    expect(analyse("a | (b; c) | d").commands.map(({ pipedInto }) => pipedInto)).toEqual([[1, 2], [3], [3], []]);
  });

  it("reads a 10 MB heredoc", () => {
    const body = "a line of $text\n".repeat(650_000);
    const { writes, complete } = analyse(`cat > f <<'E'\n${body}E`);
    expect(complete).toBe(true);
    expect(writes[0]?.kind === "write" && writes[0].content?.text === body).toBe(true);
  });

  it("sees a write past more substitutions than it follows", () => {
    const { writes, complete } = analyse(`cat > f <<E\n${"`a` ".repeat(30_000)}\nend\nE`);
    expect([complete, writes[0]?.kind === "write" && writes[0].content?.text.slice(-4)]).toEqual([false, "end\n"]);
  });

  it.each([
    ["endless recursion", "f() { f; f; f; }; f"],
    ["nested loops", `${"for i in 1 2 3 4 5 6 7 8; do ".repeat(9)}x${"; done".repeat(9)}`],
    ["a variable that doubles", `a=x; ${"a=$a$a; ".repeat(200)}`],
  ])("gives up on %s, and keeps what it found", (_, source) => {
    const { complete, writes, commands } = analyse(`rm a; ${source}`);
    expect([complete, writes[0]?.path, commands[0]?.mask]).toEqual([false, "a", "unreadable"]);
  });

  it("never throws, and gives a reason for each status that it can't prove", () => {
    const tokens =
      "a|cd|sed -i|s/|find|-exec|xargs|sh -c|eval|printf|%s|$x|$(|(|)|{|}|'|\"|`|<<E|\n|E|>|;|&&|&|if|then|fi|\\";
    const source = fc.array(fc.constantFrom("|", ...tokens.split("|")), { maxLength: 14 }).map((all) => all.join(" "));
    fc.assert(
      fc.property(source, (text) => analyse(text).commands.every((each) => each.zeroProvesSuccess === !each.mask)),
      { seed: 7, numRuns: runs(2000) },
    );
  });
});

describe("outline", () => {
  it("tells assignments and wrappers from the command", () => {
    expect(outline("ls | A=1 timeout 5 git push \"$r\" 'a b' > log").commands[1]).toEqual({
      assignments: ["A=1"],
      wrappers: [["timeout", "5"]],
      words: ["git", "push", "$r", "a b"],
      text: "A=1 timeout 5 git push \"$r\" 'a b' > log",
    });
  });

  it("leaves quoted text and inner shells alone", () => {
    const { commands, hasSubstitution, hasLoop } = outline("sh -c 'for a in $(b); do c; done'");
    expect([commands.length, hasSubstitution, hasLoop]).toEqual([1, false, false]);
  });

  it("notes substitutions, loops and syntax errors", () => {
    expect(outline("while a; do b `c`; done")).toMatchObject({ hasSubstitution: true, hasLoop: true, complete: true });
    expect(outline("a 'b").complete).toBe(false);
  });
});

it("reads options by getopt's conventions", () => {
  const args = "-ab1 x --c=2 --d 3 -- -e".split(" ").map((text) => ({ text, exact: true }));
  const { options, operands } = readOptions(args, { valued: "-b --d" });
  expect(options.map(({ name, value }) => name + (value?.text ?? ""))).toEqual(["-a", "-b1", "--c2", "--d3"]);
  expect(operands.map(({ text }) => text)).toEqual(["x", "-e"]);
});
