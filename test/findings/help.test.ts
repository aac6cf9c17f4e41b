import { catalogue } from "@canarygate/scanner";
import { expect, test } from "vitest";

test("every rule's words are within code scanning's 1,024 characters", () => {
  const texts = Object.values(catalogue).flatMap(({ title, help }) => [title, help]);
  expect(texts.filter((text) => text === "" || text.length > 1024)).toEqual([]);
});
