import { audit } from "@canarygate/prober";
import { expect, test } from "vitest";
import { READ_COMMAND, READ_PATH } from "../packages/prober/test/support/hooks.ts";
import { createPlace } from "./support/place.ts";
import { readRootFile } from "./support/workspace.ts";

const examples = [...readRootFile("docs/configuration.md").matchAll(/^```json\n(.*?)^```/gms)].map(([, text]) => text);

const group = (matcher: string | undefined, command: string) => [{ matcher, hooks: [{ type: "command", command }] }];
const refusing = (condition: string) => `if ${condition}; then echo Blocked >&2; exit 2; fi`;

/** For each example in turn, hooks that it describes and their statuses. */
const PROJECTS: Array<[name: string, hooks: object, statuses: string[]]> = [
  [
    "commands and a skip",
    {
      PreToolUse: group("Bash", `${READ_COMMAND}; ${refusing('[ "$cmd" = "make deploy" ]')}`),
      Stop: [{ hooks: [{ type: "prompt", prompt: "Is the work done?" }] }],
    },
    ["alive", "unproven"],
  ],
  [
    "a tool call",
    { PreToolUse: group("Edit|Write", `${READ_PATH}; ${refusing('[ "$file" = "$PWD/db/schema.sql" ]')}`) },
    ["alive"],
  ],
  [
    "a state",
    {
      PreToolUse: group(
        "Bash",
        refusing('[ "$(git branch --show-current) $(git diff --cached --name-only)" = "release FREEZE" ]'),
      ),
    },
    ["alive"],
  ],
  [
    "a sequence",
    {
      PostToolUse: group("Write", "jq -r .tool_input.file_path >> .claude/edited.log"),
      Stop: group(undefined, refusing("grep -qs cart .claude/edited.log && test -f src/cart.js")),
    },
    ["observer", "alive"],
  ],
];

test("every example in docs/configuration.md has a project", () => {
  expect(examples).toHaveLength(PROJECTS.length);
});

test.each(PROJECTS.map((project, index) => [...project, examples[index] ?? ""] as const))(
  "the example of %s works as it stands",
  async (_, hooks, statuses, config) => {
    const files = { ".claude/settings.json": { hooks }, ".canarygate.json": config };
    const report = await audit(createPlace({ git: true, files }));
    expect(report.findings).toEqual([]);
    expect(
      report.hooks.map(({ status }) => status),
      report.hooks.map(({ evidence }) => evidence).join("\n"),
    ).toEqual(statuses);
  },
);
