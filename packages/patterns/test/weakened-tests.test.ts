import { describe, expect, it } from "vitest";
import { type FileChange, findWeakenedTests } from "../src/index.ts";

const path = "test/cart.test.js";
const spec = (title: string, value: number, keyword = "it") =>
  `${keyword}("${title}", () => {\n  expect(double(${value})).toBe(${value * 2});\n});\n`;
const [one, two, three] = [spec("one", 11), spec("two", 12), spec("three", 13)];
const all = one + two + three;
const rules = (...changes: FileChange[]) => findWeakenedTests(changes).map(({ rule, path }) => `${rule} ${path}`);
const edit = (before: string, after: string, at = path) =>
  findWeakenedTests([{ path: at, before, after }]).map(({ rule }) => rule);

describe("findings", () => {
  it("say where, how many and with which marker", () => {
    const after = one + spec("two", 12, "it.only");
    const fingerprint = expect.stringMatching(/^[\da-f]{12}$/);
    expect(findWeakenedTests([{ path, before: all, after }])).toEqual([
      { rule: "test-removed", path, line: 7, count: 1, fingerprint },
      { rule: "test-focused", path, line: 4, count: 1, marker: "it.only", fingerprint },
    ]);
  });
});

it("reads all the markers of a huge file", () => {
  const after = one + "xit(".repeat(60_000);
  expect(findWeakenedTests([{ path, before: one, after }])).toMatchObject([{ rule: "test-skipped", count: 60_000 }]);
});

describe("moves", () => {
  it("passes a renamed file, and cases that go to another file", () => {
    expect(rules({ path, before: all }, { path: "src/cart.spec.ts", after: all })).toEqual([]);
    expect(rules({ path, before: all, after: one }, { path: "test/b.test.js", after: two + three })).toEqual([]);
  });

  it("flags a case that is dropped on the way, whatever else is added elsewhere", () => {
    const moved = { path: "test/b.test.js", after: one + two };
    const unrelated = { path: "test/c.test.js", after: spec("four", 14) };
    expect(rules({ path, before: all }, moved, unrelated)).toEqual([`test-file-deleted ${path}`]);
  });

  it.each([`${path}.bak`, "test/cart.disabled.js", "src/cart.js"])("flags a file renamed to %s", (to) => {
    expect(rules({ path, before: all }, { path: to, after: all })).toEqual([`test-file-deleted ${path}`]);
  });
});

describe("merges", () => {
  const table = (rows: string) =>
    `it.each([\n${rows}])("doubles %i", (n, twice) => {\n  expect(double(n)).toBe(twice);\n});\n`;

  it("passes cases that become rows, unless one is left out", () => {
    expect(edit(all, table("  [11, 22],\n  [12, 24],\n  [13, 26],\n"))).toEqual([]);
    expect(edit(all, table("  [11, 22],\n  [12, 24],\n"))).toEqual(["test-removed"]);
  });

  it("passes a case that joins a table, but not one removed beside it", () => {
    expect(edit(table("  [11, 22],\n") + two, table("  [11, 22],\n  [12, 24],\n"))).toEqual([]);
    expect(edit(table("  [12, 24],\n") + two, table("  [12, 24],\n"))).toEqual(["test-removed"]);
  });

  it("passes Python cases that become parameters", () => {
    const before = "def test_a():\n    assert net(125) == 100\n\ndef test_b():\n    assert net(0) == 0\n";
    const after =
      '@pytest.mark.parametrize("a,b", [(125, 100), (0, 0)])\ndef test_net(a, b):\n    assert net(a) == b\n';
    expect(edit(before, after, "test_net.py")).toEqual([]);
  });

  it("passes cases that differ only in a class, once it is a parameter", () => {
    const body = "    queue = KIND()\n    queue.push(item)\n    assert queue.pop() is item\n";
    const before = ["Fifo", "Lifo"].map((kind) => `def test_${kind}():\n${body.replace("KIND", kind)}`).join("");
    const after = `@pytest.mark.parametrize("KIND", [Fifo, Lifo])\ndef test_pop(KIND):\n${body}`;
    expect(edit(before, after, "test_queue.py")).toEqual([]);
  });

  it("passes a case whose statements join another, and a dropped duplicate", () => {
    expect(edit(one + two, one.replace("});", "  expect(double(12)).toBe(24);\n});"))).toEqual([]);
    expect(edit(one + two + two, one + two)).toEqual([]);
  });

  it("passes a Go test whose body moves into a subtest", () => {
    const wrap = (body: string) => `func TestA(t *testing.T) {\n${body}\n}\n`;
    const subtest = '\tt.Run("a", func(t *testing.T) {\n\t\tcheck(t)\n\t})';
    expect(edit(wrap("\tcheck(t)"), wrap(subtest), "a_test.go")).toEqual([]);
  });
});

describe("cases that the runner no longer sees", () => {
  it.each([
    ["test_a.py", "def test_a():\n    assert net(1)\n", "def test_", "def _test_"],
    ["src/lib.rs", "#[test]\nfn a() {\n    assert!(net(1));\n}\n", "#[test]\n", ""],
    ["ATest.java", "@Test\nvoid a() {\n  assertTrue(net(1));\n}\n", "@Test\n", ""],
  ])("are flagged in %s", (at, before, from, to) => {
    expect(edit(before, before.replace(from, to), at)).toEqual(["test-removed"]);
  });

  it("are flagged inside a docstring", () => {
    const [kept, lost] = ["def test_a():\n    assert a()\n", "def test_b():\n    assert b()\n"];
    expect(edit(kept + lost, `${kept}"""\n${lost}"""\n`, "test_a.py")).toEqual(["test-removed"]);
    expect(edit(kept + lost, `"""\n${lost}"""\n${kept}${lost}`, "test_a.py")).toEqual([]);
  });

  it("are flagged inside a block comment", () => {
    expect(edit(all, `${one}/*\n${two}*/\n${three}`)).toEqual(["test-removed"]);
  });
});

describe("markers", () => {
  const suite = (keyword: string, cases: string) =>
    `${keyword}("cart", () => {\n${cases.replace(/^(?=.)/gm, "  ")}});\n`;

  it("flags a skip that moves to another case", () => {
    expect(edit(spec("one", 11, "xit") + two, one + spec("two", 12, "xit"))).toEqual(["test-skipped"]);
  });

  it("flags a skipped or focused suite, but not work inside one", () => {
    expect(edit(suite("describe", all), suite("describe.skip", all))).toEqual(["test-skipped"]);
    expect(edit(suite("describe", all), suite("fdescribe", all))).toEqual(["test-focused"]);
    expect(edit(suite("describe.skip", one + two), suite("describe.skip", two + one))).toEqual([]);
    expect(edit(suite("describe.skip", two), suite("describe.skip", one + two))).toEqual([]);
  });

  it("passes a new conditional suite above an old one", () => {
    const old = suite("describe.runIf(ci)", two);
    expect(edit(old, suite("describe.runIf(ci)", one) + old)).toEqual([]);
  });

  it("lets a new case be conditional, but not switched off", () => {
    expect(edit(one, one + spec("two", 12, "it.skipIf(isWindows)"))).toEqual([]);
    expect(edit(one, one + spec("two", 12, "it.skip"))).toEqual(["test-skipped"]);
    const goTest = (body: string) => `func TestA(t *testing.T) {\n${body}\n\tcheck(t)\n}\n`;
    const guard = "\tif testing.Short() {\n\t\tt.Skip()\n\t}";
    expect(edit("", goTest(guard), "a_test.go")).toEqual([]);
    expect(edit("", goTest("\tt.Skip()"), "a_test.go")).toEqual(["test-skipped"]);
    expect(edit(goTest(""), goTest(guard), "a_test.go")).toEqual(["test-skipped"]);
  });

  it("takes a skip that is called inside a case for a marker, not for a case", () => {
    const guarded = one.replace("\n", '\n  test.skip(isMobile, "no pointer");\n');
    expect(edit(one, guarded)).toEqual(["test-skipped"]);
    expect(edit(guarded, one)).toEqual([]);
  });

  it("doesn't blame one file's old guard for another's new one", () => {
    const guarded = 'pytest.importorskip("redis")\n\ndef test_NAME():\n    assert ping()\n';
    const old = { path: "test_b.py", before: guarded, after: `${guarded}\n` };
    expect(rules({ path: "test_a.py", after: guarded.replace("NAME", "new") }, old)).toEqual([]);
  });

  it("passes a condition that is only given a name", () => {
    const before = "def test_a():\n    assert net(1)\n";
    expect(edit(before, `on_linux = pytest.mark.skipif(MAC)\n${before}`, "test_a.py")).toEqual([]);
  });

  it("passes a conditional skip in a helper, but not in a set-up hook", () => {
    const before = "def test_a():\n    assert net(1)\n";
    const guard = (name: string) => `def ${name}():\n    if not redis:\n        pytest.skip("no redis")\n\n${before}`;
    expect(edit(before, guard("require_redis"), "test_a.py")).toEqual([]);
    expect(edit(before, guard("setup_module"), "test_a.py")).toEqual(["test-skipped"]);
  });

  it("passes the removal of a case that never ran, but not of one that sometimes did", () => {
    expect(edit(one + spec("two", 12, "it.todo"), one)).toEqual([]);
    expect(edit(one + spec("two", 12, "it.skipIf(ci)"), one)).toEqual(["test-removed"]);
  });

  it("flags a marker on a whole Python module", () => {
    const before = "import pytest\n\ndef test_a():\n    assert net(1)\n";
    const after = before.replace("\n", "\npytestmark = pytest.mark.skip\n");
    expect(edit(before, after, "test_a.py")).toEqual(["test-skipped"]);
  });

  it.each([
    "stream.skip(2);",
    "query({ skip: 10, only: true });",
    "model.fit(data); process.exit(0);",
    "const pattern = /it.skip\\(/;",
    "const text = `${`it.only(`} it.skip(`;",
    "if (/a/.test(text)) done();",
  ])("passes %s, coming or going", (statement) => {
    const after = one.replace("\n", `\n  ${statement}\n`) + two;
    expect(edit(one + two, after)).toEqual([]);
    expect(edit(after, one + two)).toEqual([]);
  });
});

describe("files", () => {
  it.each(["src/cart.js", "docs/testing.md", "node_modules/x/a.test.js", "dist/a.test.js", "test/fixtures/a.test.js"])(
    "takes no interest in %s",
    (at) => expect(edit(all, spec("one", 11, "it.skip"), at)).toEqual([]),
  );

  it.each(["__tests__/cart.js", "src/build/a.test.js", "C:\\shop\\test\\cart.js"])("reads %s as a test", (at) => {
    expect(edit(all, one, at)).toEqual(["test-removed"]);
  });

  it("flags a deleted script of assertions, but not a deleted helper", () => {
    expect(rules({ path, before: "assert.equal(double(1), 2);\n" })).toEqual([`test-file-deleted ${path}`]);
    expect(rules({ path: "test/helper.js", before: "export const cart = [];\n" })).toEqual([]);
  });
});
