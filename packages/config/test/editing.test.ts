import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { appendItem, removeItem, renameKey, setValue, stripTrailingCommas } from "../src/index.ts";

const json = (text: string) => ({ file: "a.json", text });

test.each([
  ['{\n\t"a": [\n\t\t1 // one\n\t]\n}', '{\n\t"a": [\n\t\t1, // one\n\t\t{\n\t\t\t"b": 2\n\t\t}\n\t]\n}'],
  ['{\r\n  "a": []\r\n}', '{\r\n  "a": [\r\n    {\r\n      "b": 2\r\n    }\r\n  ]\r\n}'],
  ['{"a":[1,]}', '{"a":[1, {"b":2},]}'],
])("appends to %j in its own style", (text, expected) => {
  expect(appendItem(json(text), "/a", { b: 2 })).toBe(expected);
});

test.each(["{}", "{}\n", "{\n}\n", '{"a":1}', '{\n  "a": 1, // one\n}', "{ // none\n}"])(
  "removing what was made in %j restores it",
  (text) => {
    const added = appendItem(json(text), "/hooks/Stop", 1);
    expect(parse(added).hooks).toEqual({ Stop: [1] });
    expect(
      ["/hooks/Stop/0", "/hooks/Stop", "/hooks"].reduce((edited, pointer) => removeItem(json(edited), pointer), added),
    ).toBe(text);
  },
);

const gap = fc
  .array(fc.constantFrom(" ", "\n", "\r\n", "\t", "/* , ] */", "// ], \n"), { maxLength: 3 })
  .map((parts) => parts.join(""));
const list = fc
  .tuple(fc.array(fc.tuple(gap, fc.json({ maxDepth: 1 }), gap), { maxLength: 3 }), fc.boolean(), gap, gap)
  .map(([items, comma, inside, before]) => {
    const text = `{${before}"a": [${items.map((item) => item.join("")).join(",")}${comma && items.length > 0 ? "," : ""}${inside}]}`;
    return { text, length: items.length };
  });
const itemsOf = (text: string) => {
  const errors: never[] = [];
  const { a } = parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return a;
};

test("append and then remove restores the exact text", () => {
  const property = fc.property(list, ({ text, length }) => {
    const added = appendItem(json(text), "/a", { b: [1] });
    expect(itemsOf(added)).toEqual([...itemsOf(text), { b: [1] }]);
    expect(removeItem(json(added), `/a/${length}`)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: runs(1000) });
});

test("removing any item leaves the others and every comment", () => {
  const comments = (text: string) => text.match(/\/\* , \] \*\/|\/\/ \], /g);
  const property = fc.property(
    list.filter(({ length }) => length > 0),
    fc.nat(),
    ({ text, length }, pick) => {
      const removed = removeItem(json(text), `/a/${pick % length}`);
      expect(itemsOf(removed)).toEqual(itemsOf(text).toSpliced(pick % length, 1));
      expect(comments(removed)).toEqual(comments(text));
    },
  );
  fc.assert(property, { seed: 1, numRuns: runs(1000) });
});

test.each([
  ["a.json", '{"a": {"b/c": 1, "b/c": 2 /* two */}}', "/a/b~1c", '{"a": {"b/c": 1, "b/c": "x\\"y" /* two */}}'],
  [
    "a.toml",
    "[[a]]\nb = 'one'\n[[a]]\nb = '''\ntwo''' # two\n",
    "/a/1/b",
    '[[a]]\nb = \'one\'\n[[a]]\nb = "x\\"y" # two\n',
  ],
  [
    "a.md",
    "---\nhooks:\n  - b: |\n      one\n    c: 1\n---\nText",
    "/hooks/0/b",
    '---\nhooks:\n  - b: "x\\"y"\n    c: 1\n---\nText',
  ],
])("sets a string in %s", (file, text, pointer, expected) => {
  expect(setValue({ file, text }, pointer, 'x"y')).toBe(expected);
});

test("renames a key", () => {
  expect(renameKey(json('{"hooks": {"stop" : []}}'), "/hooks/stop", "Stop")).toBe('{"hooks": {"Stop" : []}}');
  expect(renameKey({ file: "a.md", text: "---\nhooks:\n  stop: []\n---" }, "/hooks/stop", "Stop")).toBe(
    "---\nhooks:\n  Stop: []\n---",
  );
});

test("strips trailing commas, but not those in strings and comments", () => {
  expect(stripTrailingCommas('{"a": [",]", /* ,] */ ], // ,}\n}')).toBe('{"a": [",]" /* ,] */ ] // ,}\n}');
});

test.each<[() => string, string]>([
  [() => appendItem(json('{\n"a": }'), "/a", 1), "Can't edit a.json: a value is missing (line 2)."],
  [() => appendItem(json('{"a": {}}'), "/a", 1), "Can't edit a.json: /a is not a list."],
  [() => setValue(json('{"a": 1}'), "/a/b", 1), "Can't edit a.json: /a is not an object."],
  [() => removeItem(json("{}"), "/a"), "Can't edit a.json: there is nothing at /a."],
  [() => renameKey(json('{"a": 1, "b": 2}'), "/a", "b"), 'Can\'t edit a.json: it already has a key "b" there.'],
  [
    () => renameKey({ file: "a.toml", text: "[[a]]\n[[a]]" }, "/a", "b"),
    "Can't edit a.toml: there is no single key at /a.",
  ],
])("refuses an edit that would lose something (%#)", (edit, message) => {
  expect(edit).toThrow(message);
});
