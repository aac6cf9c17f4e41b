import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { parse } from "../src/documents/document.ts";

const key = fc.string({ unit: "grapheme", maxLength: 4 });
const { value } = fc.letrec<{ value: unknown }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.string({ unit: "grapheme" }),
    fc.nat(),
    fc.boolean(),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

function inlineToml(item: unknown): string {
  if (typeof item !== "object" || item === null) return JSON.stringify(item);
  if (Array.isArray(item)) return `[${item.map(inlineToml)}]`;
  return `{${Object.entries(item).map(([name, inner]) => `${JSON.stringify(name)} = ${inlineToml(inner)}`)}}`;
}

/** For each syntax, how it writes a value, and what stands before and after that in a file. */
const SYNTAXES: Array<[file: string, write: (item: unknown) => string, before: string, after: string]> = [
  ["a.json", JSON.stringify, '// é\n{"hooks": ', ",\n}"],
  ["a.toml", inlineToml, "# é\nhooks = ", "\n"],
  ["a.md", JSON.stringify, "---\ndescription: é: [\nhooks: ", "\n---\nhooks: 0\n"],
];

test.each(SYNTAXES)("%s gives back any value, and where it stands", (file, write, before, after) => {
  const property = fc.property(value, fc.constantFrom("\n", "\r\n"), (hooks, lineEnd) => {
    const text = (before + write(hooks) + after).replaceAll("\n", lineEnd);
    const parsed = parse(file, text);
    const span = parsed.find(["hooks"])?.value;
    expect(parsed.value).toEqual({ hooks, ...(file === "a.md" && { description: true }) });
    expect(text.slice(span?.start, span?.end)).toBe(write(hooks));
  });
  fc.assert(property, { seed: 1 });
});

test.each(SYNTAXES)("%s names a fault inside the text wherever it finds no value", (file, _, before, after) => {
  const unit = fc.constantFrom(..."a1.=:,-#&*!|>'\"\\[]{} \t\n\r", "[[a]]", '"""', "/*", "\n---\n");
  const property = fc.property(fc.string({ unit, maxLength: 20, size: "max" }), (middle) => {
    const text = before + middle + after;
    const { value: found, faults } = parse(file, text);
    expect(found !== undefined || faults.length > 0).toBe(true);
    expect(faults.filter(({ offset }) => !(offset >= 0 && offset <= text.length))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: runs(500) });
});

test("front matter that is indented with tabs keeps its positions", () => {
  const text = "---\nhooks:\n\tStop:\n\t\t- command: one\n\t\t- command: two\n---\n";
  const span = parse("a.md", text).find(["hooks", "Stop", 1, "command"])?.value;
  expect(text.slice(span?.start, span?.end)).toBe("two");
});

test("front matter whose brackets and quotes go on unindented keeps its positions", () => {
  const text = '---\ndescription: "a\nb"# c\nhooks:\n  Stop: [\n{command: one},\n{command: two}\n]\n---\n';
  const { find, faults } = parse("a.md", text);
  const span = find(["hooks", "Stop", 1, "command"])?.value;
  expect([faults, text.slice(span?.start, span?.end)]).toEqual([[], "two"]);
});
