import { expect, test } from "vitest";
import { applyEdits } from "../src/conditions/text-edits.ts";

test("edits refer to the original text, and one that repeats or overlaps is dropped", () => {
  const edit = (start: number, end: number, text: string) => ({ kind: "text" as const, start, end, text });
  expect(
    applyEdits("exit 1; exit 1", [
      edit(13, 14, "2"),
      edit(5, 6, "22"),
      edit(5, 6, "22"),
      edit(0, 0, "> "),
      edit(5, 8, ""),
    ]),
  ).toBe("> exit 22; exit 2");
});
