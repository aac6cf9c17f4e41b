import type { Coverage } from "@canarygate/prober";
import { escapeMarkdown, markdownOf } from "../ci/markdown.ts";
import type { TerminalOptions } from "../model/options.ts";
import { Page } from "../terminal/page.ts";
import { formatJson } from "../text/escape.ts";
import { concludeCoverage, coverageDigest } from "./digest.ts";
import { coveragePage } from "./html.ts";

export const coverageFormats = ["text", "json", "markdown", "html"] as const;

export type CoverageFormat = (typeof coverageFormats)[number];

/** What the whole set-up stops and what gets through, as text that ends in a newline. */
export function formatCoverage(
  coverage: Coverage,
  format: CoverageFormat = "text",
  options: TerminalOptions = {},
): string {
  if (format === "json") return formatJson(coverage);
  if (format === "html") return coveragePage(coverage);
  const digest = coverageDigest(coverage);
  if (format === "markdown") {
    // This conclusion names the user's own categories.
    const { text, tone } = concludeCoverage(coverage);
    return markdownOf({ ...digest, conclusion: { text: escapeMarkdown(text), tone } });
  }
  const page = new Page(options);
  page.digest(digest);
  return page.toString();
}
