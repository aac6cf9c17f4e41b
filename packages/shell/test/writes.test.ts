import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyse, type FileWrite, quote } from "../src/index.ts";

function summarise(write: FileWrite): string {
  const path = write.pathKind === "literal" ? write.path : `${write.pathKind}:${write.path}`;
  if ("from" in write) return `${write.kind} ${write.from} ${path}`;
  if (write.kind === "remove") return `remove${write.recursive ? " -r" : ""} ${path}`;
  if (write.kind === "edit") return `edit ${path}`;
  const verb = write.kind === "write" && write.append ? "append" : write.kind;
  return `${verb} ${path}${write.content ? ` ${write.content.exact ? "=" : "~"}${write.content.text}` : ""}`;
}

const writesOf = (source: string) => analyse(source, { home: "/home/u" }).writes;

describe("files that a command changes", () => {
  it.each<[string, ...string[]]>([
    ["echo a > f", "write f =a\n"],
    ["echo a >> f", "append f =a\n"],
    ["echo a >| f 2> err", "write f =a\n", "write err"],
    ["make &>> log", "append log"],
    ["> f", "write f ="],
    [": > f", "write f ="],
    ["cat /dev/null > f", "write f ="],
    ["cat a > f", "write f"],
    ["cat > f <<'E'\n$x\nE", "write f =$x\n"],
    ["cat <<E > f\nkey=$x\nE", "write f ~key=$x\n"],
    ['K=abc; echo "k=$K" > f', "write f =k=abc\n"],
    ['if x; then K=abc; fi; echo "$K" > f', "write f ~$K\n"],
    ["{ echo a; date; echo b; } > f", "write f ~a\nb\n"],
    ["echo a | sudo tee -a f g > /dev/null", "append f =a\n", "append g =a\n"],
    ["echo a | sha1sum > f", "write f"],
    ["sed s/a/b/ in > f", "write f ~b"],
    ["cd src && echo a > ../f", "write f =a\n"],
    ["(cd src; touch a); touch b", "append src/a =", "append b ="],
    ['cd "$X" && rm f /etc/g', "remove unknown:f", "remove /etc/g"],
    ["echo a > ~/f", "write /home/u/f =a\n"],
    ["sh -c 'cd a && echo b > \"$1\"' sh f", "write a/f =b\n"],
    ["for n in a b; do rm $n.js; done", "remove a.js", "remove b.js"],
    ["rm -rf -- -a t/{b,c} t/*.js", "remove -r -a", "remove -r t/b", "remove -r t/c", "remove -r glob:t/*.js"],
    ["git -C t rm -q a '*.py'", "remove t/a", "remove glob:t/*.py"],
    ["find t -name '*.js' -delete", "remove glob:t/**/*.js"],
    ["find t -name '*.js' -mtime +3 -exec rm {} +", "remove unknown:t/**/*.js"],
    ["echo a b | xargs rm", "remove a", "remove b"],
    ["grep -l x * | xargs sed -i s/a/b/", "edit unknown:{}"],
    ["mv a b", "move a b"],
    ["git mv a b t/", "move a t/a", "move b t/b"],
    ["cp -t d x/a", "copy x/a d/a"],
    ["install -m 644 a b", "copy a b"],
    ["cp /dev/null f", "write f ="],
    ["truncate -s 0 f", "write f ="],
    ["echo a | dd of=f", "write f =a\n"],
    ["sed -i '' -e s/a/b/ f g", "edit f", "edit g"],
    ["sed -Ei.bak s/a/b/ f", "edit f"],
    ["perl -0pi -e s/a/b/ f", "edit f"],
    ["git restore src", "unspecified src"],
    ["git stash", "unspecified ."],
    ["git apply <<E\n+++ b/f\n+new\n-old\nE", "unspecified . ~new"],
    ["tar xzf a.tgz -C out", "unspecified out"],
    ["python3 -c \"open('f', 'a').write('x')\"", "unspecified f ~open('f', 'a').write('x')"],
  ])("%j", (source, ...expected) => expect(writesOf(source).map(summarise)).toEqual(expected));

  it.each([
    'grep "=> a" f 2>/dev/null >&2',
    "echo 'rm f' # > g",
    "[[ a > b ]]",
    "sed s/a/b/ f",
    "perl -ne print f",
    "git rm --cached f",
    "git add -A && git commit -m 'rm f'",
    "git checkout -b topic",
    "git restore --staged f",
    "git stash list",
    "tar czf - src",
    "make > >(cat)",
    "python3 -c \"print(open('f').read())\"",
    "command -v rm f",
  ])("%j changes nothing", (source) => expect(writesOf(source)).toEqual([]));
});

describe("in-place edits", () => {
  const changesOf = (source: string) =>
    writesOf(source).flatMap((write) => (write.kind === "edit" ? write.changes : []));

  it.each<[string, ...[string, string, boolean][]]>([
    ['s/it("a/it.skip("a/', ['it("a', 'it.skip("a', false]],
    ["s|^a\\.b|// &|g; 3,5d", ["a.b", "// a.b", false], ["", "", true]],
    ["/it(/,/});/d", ["it(", "", true]],
    ["/def test/i\\\n@skip", ["", "@skip", true]],
    ["$a key = 1", ["", "key = 1", true]],
    ["/x/{s/a/b\\nc/}", ["a", "b\nc", false]],
  ])("reads %j", (script, ...expected) => {
    const changes = expected.map(([from, to, wholeLines]) => ({ from, to, wholeLines }));
    expect(changesOf(`sed -i ${quote(script)} f`)).toMatchObject(changes);
  });

  it("keeps each command as it was written", () => {
    expect(changesOf("sed -Ei '/a/,+2!{s|(b)|\\1c|g}; $d' f").map(({ source }) => source)).toEqual([
      {
        command: "s",
        dialect: "extended",
        pattern: "(b)",
        replacement: "\\1c",
        flags: "g",
        addresses: ["/a/", "+2"],
        negated: true,
      },
      { command: "d", dialect: "extended", addresses: ["$"], negated: false },
    ]);
  });

  it("reads any substitution back, whatever its delimiter", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ads /|#;{}") });
    fc.assert(
      fc.property(text, text, fc.constantFrom(..."/|#"), (from, to, delimiter) => {
        const script = ["s", ...[from, to].map((part) => part.replaceAll(delimiter, `\\${delimiter}`)), "g"];
        expect(changesOf(`sed -i ${quote(script.join(delimiter))} f`)).toMatchObject([{ from, to, wholeLines: false }]);
      }),
      { seed: 7 },
    );
  });
});
