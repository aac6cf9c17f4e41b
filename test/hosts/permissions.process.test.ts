import { type HostName, hostNamed } from "@canarygate/hosts";
import { audit } from "@canarygate/prober";
import { verify } from "@canarygate/prober/real-host";
import { expect, test } from "vitest";
import { describeHost, placeWithHost } from "./installed.ts";

const policy = (prefix: string, decision: string) =>
  `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "${prefix}"\ndecision = "${decision}"\npriority = 1\n`;
const prefixRule = (pattern: string[], decision: string) => `prefix_rule(${JSON.stringify(pattern)}, "${decision}")\n`;

/** For each host that has rules in its files: a deny rule that works, one that is dead, and an ask rule. */
const HOMES = {
  claude: {
    ".claude/settings.json": { permissions: { deny: ["Read(*.pem)", "Bash(zap if=:*)"], ask: ["Bash(zop *)"] } },
  },
  codex: {
    ".codex/rules/a.rules":
      prefixRule(["zip"], "forbidden") + prefixRule(["zap all"], "forbidden") + prefixRule(["zop"], "prompt"),
  },
  gemini: { ".gemini/policies/a.toml": policy("zip", "deny") + policy("zap *", "deny") + policy("zop", "ask_user") },
};

for (const [name, home] of Object.entries(HOMES))
  describeHost(hostNamed(name as HostName), (host) => {
    test("the host agrees on a live, a dead and an ask rule", async () => {
      const options = { ...placeWithHost(host, { home }), assumeTrusted: true };
      const { permissions = [] } = await verify({ ...options, report: await audit(options) });
      expect(permissions.map(({ status, agreement, replays }) => [status, agreement, replays[0]?.observed])).toEqual([
        ["alive", "agrees", "block"],
        ["dead", "agrees", "allow"],
        ["alive", "agrees", "ask"],
      ]);
    });
  });
