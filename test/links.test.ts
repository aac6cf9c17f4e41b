import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { packages, ROOT } from "./support/workspace.ts";

const folders = [ROOT, join(ROOT, "docs"), join(ROOT, "examples"), ...packages.map(({ dir }) => dir)];
const pages = folders.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => relative(ROOT, join(folder, name))),
);

const proseOf = (markdown: string) => markdown.replace(/^ *(`{3,})[\s\S]*?^ *\1$/gm, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file: string): string[] {
  const headings = [...proseOf(readFileSync(file, "utf8")).matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function brokenLinks(markdown: string, page: string): string[] {
  const prose = proseOf(markdown).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g)].map(([, link = ""]) => link);
  return links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? resolve(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
}

test.each(pages)("the relative links in %s resolve", (name) => {
  const page = join(ROOT, name);
  expect(brokenLinks(readFileSync(page, "utf8"), page)).toEqual([]);
});

test("a missing page or heading is noticed", () => {
  const markdown = "[a](ci.md#formats) [b](gone.md) [c](ci.md#gone) [d](https://example.com) `[e](code.md)`";
  expect(brokenLinks(markdown, join(ROOT, "docs/commands.md"))).toEqual(["gone.md", "ci.md#gone"]);
});
