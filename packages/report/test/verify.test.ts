import type { Verification, VerifiedHook } from "@canarygate/prober/real-host";
import { formatVerification, isUnconfirmed } from "@canarygate/report";
import { expect, test } from "vitest";

function hook(
  index: number,
  status: VerifiedHook["status"],
  agreement: VerifiedHook["agreement"],
  evidence = "",
): VerifiedHook {
  return {
    id: `Stop[]#${index}`,
    host: "claude",
    file: "settings.json",
    pointer: "",
    status,
    agreement,
    evidence,
    replays: [],
  };
}

function verification(hooks: VerifiedHook[], host: Partial<Verification["hosts"][number]> = {}): Verification {
  const usual = {
    title: "Claude Code",
    program: "/bin/claude",
    version: "2.2.0",
    testedVersion: "2.1.0",
    barriers: ["a", "b"],
  };
  return {
    version: 1,
    kind: "verify",
    isolation: { kind: "sandbox", detail: "" },
    hosts: [{ host: "claude", ...usual, ...host }],
    hooks,
  };
}

const [AGREES, DISAGREES, UNPLAYED, OBSERVER] = [
  hook(0, "alive", "agrees", "blocked a stop"),
  hook(1, "alive", "disagrees", "allowed \u001b[2Ja stop"),
  hook(2, "unproven", "unplayed", "the audit has no canary for it"),
  hook(3, "observer", "unplayed"),
];

test("puts disagreements first, leaves observers out, and keeps a hook's text as text", () => {
  expect(formatVerification(verification([AGREES, OBSERVER, UNPLAYED, DISAGREES]))).toMatchInlineSnapshot(`
    "canarygate verify
    Claude Code 2.2.0 (the audit's rules were tested on 2.1.0): 2 barriers each held a tripwire
    isolation: sandbox

    HOOK      AUDIT, HOST           EVIDENCE
    Stop[]#1  OK, DISAGREES         allowed \\u001b[2Ja stop
    Stop[]#2  UNPROVEN, NOT PLAYED  the audit has no canary for it
    Stop[]#0  OK, AGREES            blocked a stop

    1 of 3 verdicts confirmed by the host. 1 contradicted: believe the host, and please report this. 1 could not be played.
    The audit did not find 1 gate alive; \`canarygate run\` says why.
    "
  `);
});

test("says why it refused to go on", () => {
  const text = formatVerification(verification([UNPLAYED], { barriers: [], refused: "the tripwire got past" }));
  expect(text).toContain(
    "No canary was sent, as the barriers could not be proven:\n  * Claude Code\n      the tripwire got past",
  );
});

test.each([
  [[AGREES, OBSERVER], false, false],
  [[AGREES, UNPLAYED], false, true],
  [[AGREES, DISAGREES], true, true],
  [[UNPLAYED], true, true],
  [[], true, true],
])("counts as unconfirmed only what it should (%#)", (hooks, usually, whenStrict) => {
  expect([false, true].map((strict) => isUnconfirmed(verification(hooks), { strict }))).toEqual([usually, whenStrict]);
});
