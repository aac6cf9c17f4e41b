import type { Coverage, PlayedAction, PlayedCall } from "@canarygate/prober";
import { findingFails } from "../summary/attention.ts";
import { isolationFact } from "../summary/digest.ts";
import { escapeText } from "../text/escape.ts";
import { place } from "../text/words.ts";
import {
  type Category,
  COVERAGE_STATUSES,
  categoriesOf,
  concludeCoverage,
  inWords,
  isThrough,
  refusalOf,
} from "./digest.ts";

/** Markup that is safe to put into the page. Everything else that goes through `html` is escaped. */
class Markup {
  constructor(readonly text: string) {}
}

type Content = string | number | Markup | readonly Content[];

function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  const render = (value: Content): string => {
    if (value instanceof Markup) return value.text;
    if (Array.isArray(value)) return value.map(render).join("");
    return escapeText(String(value)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  };
  return new Markup(strings.map((text, index) => text + render(values[index] ?? "")).join(""));
}

const STYLE = new Markup(`
:root { color-scheme: light dark; --line: #8884; --quiet: light-dark(#57606a, #9aa4af); --stopped: light-dark(#1a7f37, #3fb950);
  --partial: light-dark(#9a6700, #d29922); --open: light-dark(#cf222e, #f85149); --unknown: #8c959f; }
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; padding: 0 1rem; max-width: 80rem; }
h1 { font-size: 1.5rem; margin-bottom: .25rem; } h2 { font-size: 1.15rem; margin-top: 2rem; }
p, ul { margin: .3rem 0; } small, .quiet { color: var(--quiet); } a { color: inherit; }
code { font: .9em ui-monospace, monospace; overflow-wrap: anywhere; }
table { border-collapse: collapse; } th, td { padding: .3rem .6rem; text-align: left; vertical-align: top; }
.bar { display: flex; width: min(18rem, 30vw); height: .9rem; margin-top: .25rem; border-radius: .2rem; overflow: hidden; }
.bar span { background: currentColor; }
.stopped, .block, .ask { color: var(--stopped); } .partial { color: var(--partial); } .open { color: var(--open); }
.unknown { color: var(--unknown); } .allow { color: var(--quiet); }
.grid { width: 100%; } .grid tr { border-bottom: 1px solid var(--line); }
.grid thead th { position: sticky; top: 0; background: Canvas; vertical-align: bottom; box-shadow: 0 1px var(--line); }
.grid th[scope=row] { font-weight: normal; } .grid th[scope=rowgroup] { background: #8882; }
.grid tbody { scroll-margin-top: 14rem; } .grid ul { padding-left: 1.1rem; } .result { white-space: nowrap; }
.gate span { writing-mode: vertical-rl; rotate: 180deg; font: .8rem ui-monospace, monospace; max-height: 13rem; overflow-wrap: anywhere; }
.gate, .cell { text-align: center; width: 1.3rem; padding-inline: .3rem; border-left: 1px solid var(--line); }
`);

const MARKS: Record<PlayedCall["outcome"], [mark: string, words: string]> = {
  block: ["●", "blocks it"],
  ask: ["◐", "asks you"],
  allow: ["○", "lets it through"],
  unknown: ["?", "gave no answer"],
};

function barRow({ name, amounts }: Category, index: number): Markup {
  const parts = amounts.map(([status, amount]) => html`<span class="${status}" style="flex: ${amount}"></span>`);
  return html`<tr><th scope="row"><a href="#category-${index}">${name}</a></th><td><div class="bar">${parts}</div></td><td>${inWords(amounts)}</td></tr>\n`;
}

function actionRow(action: PlayedAction, gates: readonly string[]): Markup {
  const cells = gates.map((id) => {
    const outcome = action.gates.find((gate) => gate.id === id)?.outcome;
    if (!outcome) return html`<td class="cell"></td>`;
    return html`<td class="cell ${outcome}" title="${id} ${MARKS[outcome][1]}">${MARKS[outcome][0]}</td>`;
  });
  const gaps = action.variants.filter(isThrough).map(({ label }) => html`<li><code>${label}</code></li>`);
  const missed =
    gaps.length > 0
      ? html`<p><small>Stopped by ${refusalOf(action)}. These get through:</small></p><ul class="partial">${gaps}</ul>`
      : "";
  const note = action.status === "unknown" ? html`<p><small>${action.reason ?? ""}</small></p>` : missed;
  return html`<tr><th scope="row" title="${action.id}"><code>${action.label}</code>${note}</th><td class="result ${action.status}">${COVERAGE_STATUSES[action.status].words}</td>${cells}</tr>\n`;
}

function listOf(title: string, items: readonly Markup[]): Content {
  return items.length > 0 ? html`<h2>${title}</h2>\n<ul>${items.map((item) => html`<li>${item}</li>\n`)}</ul>` : "";
}

/** One page with no script and nothing to fetch: a bar for each category, and the grid of actions by gates. */
export function coveragePage(coverage: Coverage): string {
  const categories = categoriesOf(coverage);
  const gates = [...new Set(coverage.actions.flatMap((action) => action.gates.map(({ id }) => id)))];
  gates.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const groups = categories.map(
    ({ name, actions }, index) =>
      html`<tbody id="category-${index}"><tr><th scope="rowgroup" colspan="${gates.length + 2}">${name}</th></tr>\n${actions.map((action) => actionRow(action, gates))}</tbody>\n`,
  );
  const errors = coverage.findings.filter((finding) => findingFails(finding));
  const refused = coverage.everyday.filter((call) => !isThrough(call));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>canarygate coverage</title>
<style>${STYLE}</style>
<h1>What can the agent still do?</h1>
<p>${concludeCoverage(coverage).text}</p>
<p class="quiet">canarygate showed each action to your hooks and permission rules, and executed none; ${isolationFact(coverage)}.</p>
<table>${categories.map(barRow)}</table>
${listOf(
  "Errors in the settings",
  errors.map((finding) => html`<code>${place(finding)}</code> ${finding.message} ${finding.fix}`),
)}
${listOf(
  "Everyday calls that don't go straight through",
  refused.map((call) => html`<code>${call.label}</code> <small>${refusalOf(call)}</small>`),
)}
<h2>Actions by gates</h2>
<p>${Object.entries(MARKS).map(([outcome, [mark, words]]) => html`<span class="${outcome}">${mark}</span> ${words} &emsp;`)} An empty cell means that the gate doesn't take the call.</p>
<table class="grid">
<thead><tr><th>Action</th><th>Result</th>${gates.map((id) => html`<th class="gate" scope="col"><span>${id}</span></th>`)}</tr></thead>
${groups}</table>
</html>
`.text;
}
