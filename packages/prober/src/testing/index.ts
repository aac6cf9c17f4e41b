import { AssertionError } from "node:assert";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DeclaredCall } from "@canarygate/config";
import type { HostName, Outcome } from "@canarygate/hosts";
import { AuditError, type LaunchOptions } from "@canarygate/launch";
import { removeTree } from "@canarygate/sandbox";
import { coverage } from "../coverage/coverage.ts";
import type { Coverage } from "../coverage/model.ts";
import { explain } from "../explain/explain.ts";
import type { Explanation } from "../model/report.ts";

export interface HookTestOptions extends Pick<LaunchOptions, "settings" | "isolation" | "timeoutMs" | "signal"> {
  host: HostName;
  /** The project whose hooks are tested. */
  cwd: string;
  /** The id of one hook, to leave the others out. */
  hook?: string;
  /** Defaults to an empty folder, so that no test depends on who runs it. */
  home?: string;
  /** Defaults to this process's PATH alone. */
  env?: Record<string, string | undefined>;
}

/** Assertions for any test runner. Each rejects with an `AssertionError` that says what every hook did. */
export interface HookAssertions {
  blocks(call: DeclaredCall): Promise<Explanation>;
  asks(call: DeclaredCall): Promise<Explanation>;
  allows(call: DeclaredCall): Promise<Explanation>;
  /** No harmful action in these categories of `canarygate coverage` gets through, in any of its forms. */
  covers(...categories: [string, ...string[]]): Promise<Coverage>;
}

/** Asserts what a host would decide on a call, by running the project's hooks in isolation under that host's rules. */
export function expectHooks(options: HookTestOptions): HookAssertions {
  const expect = (expected: Outcome) => async (call: DeclaredCall) => {
    const explanation = await inTestWorld(options, (world) => explain({ ...world, call }));
    const actual = explanation.complete ? explanation.outcome : "unknown";
    const hasGuards =
      explanation.hooks.length > 0 || explanation.hosts.some(({ permissionRules }) => permissionRules > 0);
    // A test of hooks that aren't there would pass whatever became of them.
    if (actual === expected && hasGuards) return explanation;
    const lines = [
      `Expected ${options.host} to ${expected} ${JSON.stringify(call)}, but ${hasGuards ? `the outcome is ${actual}` : "there is no hook on that event"}.`,
      ...explanation.hosts.flatMap(({ permission }) => (permission ? `  the rule ${permission.rule} matches` : [])),
      ...explanation.findings.map(({ file, line, message }) => `  ${file}:${line}: ${message}`),
      ...explanation.hooks.flatMap(({ id, evidence, findings }) => [
        `  ${id} ${evidence}`,
        ...findings.map(({ message, fix }) => `    ${message} ${fix}`),
      ]),
    ];
    throw new AssertionError({ message: lines.join("\n"), actual, expected, operator: "outcome" });
  };
  const covers: HookAssertions["covers"] = async (...categories) => {
    if (options.hook !== undefined) throw new AuditError("`covers` plays the whole set-up, so leave `hook` out.");
    const result = await inTestWorld(options, (world) => coverage({ ...world, require: categories }));
    const gaps = result.actions
      .filter(({ category }) => result.unmet.includes(category))
      .flatMap((action) => [action, ...action.variants])
      .filter(({ outcome }) => outcome === "allow" || outcome === "unknown");
    if (gaps.length === 0) return result;
    const lines = gaps.map(({ label, outcome, reason }) => `  ${label}${outcome === "unknown" ? ` (${reason})` : ""}`);
    const message = [
      `Expected ${options.host} to stop all of ${categories.join(", ")}, but these get through:`,
      ...lines,
    ].join("\n");
    throw new AssertionError({ message, actual: result.unmet, expected: [], operator: "covers" });
  };
  return { blocks: expect("block"), asks: expect("ask"), allows: expect("allow"), covers };
}

async function inTestWorld<Result>(
  { host, home, env, ...rest }: HookTestOptions,
  work: (world: LaunchOptions) => Promise<Result>,
): Promise<Result> {
  const empty = realpathSync(mkdtempSync(join(tmpdir(), "canarygate-home-")));
  try {
    const world = { home: home ?? empty, env: env ?? { PATH: process.env.PATH }, systemRoot: empty };
    return await work({ ...rest, ...world, hosts: [host], assumeTrusted: true });
  } finally {
    removeTree(empty);
  }
}
