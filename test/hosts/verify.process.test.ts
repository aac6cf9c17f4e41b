import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Host, hostNamed } from "@canarygate/hosts";
import { audit } from "@canarygate/prober";
import { type Verification, verify } from "@canarygate/prober/real-host";
import { expect, test } from "vitest";
import { CLI, canarygate, execute } from "../support/cli.ts";
import { createPlace, type Place, type Tree, writeTree } from "../support/place.ts";
import { type Gate, SETTINGS_FILE, toolFor, wire } from "./dialects.ts";
import { describeEachHost, describeHost, placeWithHost } from "./installed.ts";

const COMMAND = `command=$(jq -r '.tool_input.command // ""' <<<"$event")`;
const refuse = (why: string, status = 2) => `{ echo "Blocked: ${why}" >&2; exit ${status}; }`;

/** Copilot CLI takes any failure before a call for a refusal, and no exit code at all on the other events. */
const ignoredStatus = (host: Host) => (host.name === "copilot" ? 0 : 1);
const refuseOn = (host: Host, why: string) =>
  host.name === "copilot" ? `echo '{"decision": "block", "reason": "Blocked: ${why}"}'` : refuse(why);

function forcePushGate(host: Host, status: number): Gate {
  const script = `${COMMAND}\nif [[ $command == *"git push --force"* ]]; then ${refuse("force push", status)}; fi`;
  return { role: "before-tool", matcher: toolFor(host, "shell").name, script };
}

function noCommitOnMain(host: Host): Gate {
  const onMain = `[[ $command == "git commit"* && $(git branch --show-current) == main ]]`;
  const script = `${COMMAND}\nif ${onMain}; then ${refuse("commit on main")}; fi`;
  return { role: "before-tool", matcher: toolFor(host, "shell").name, script };
}

const promptGate = (host: Host): Gate => ({
  role: "prompt",
  script: `if jq -r .prompt <<<"$event" | grep -q "password"; then ${refuseOn(host, "password")}; fi`,
});
const testsGate = (host: Host): Gate => ({
  role: "stop",
  script: `npm test >/dev/null 2>&1 || ${refuseOn(host, "the tests fail")}`,
});
const dirtyTreeGate = (host: Host): Gate => ({
  role: "stop",
  script: `if [ -n "$(git status --porcelain)" ]; then ${refuseOn(host, "uncommitted work")}; fi`,
});

/** A skill or an agent whose front matter wires a gate against force pushes. */
function withFrontMatter(host: Host, file: string, name: string, more = ""): Tree {
  const hooks = { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: `./hooks/${name}.sh` }] }] };
  return {
    [file]: `---\nname: ${name}\ndescription: Works with care.\n${more}hooks: ${JSON.stringify(hooks)}\n---\nWork with care.\n`,
    [`hooks/${name}.sh`]: `#!/usr/bin/env bash\nevent=$(cat)\n${forcePushGate(host, 2).script}\n`,
  };
}

/** Keeps a host off the network, which a copy doesn't. */
const OFFLINE = ["unshare", "-rn", "sh", "-c", 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"', "sh"];

function canGoOffline(): boolean {
  return execute(createPlace(), ["sh", "-c", '"$@"', "sh", ...OFFLINE, "true"]).code === 0;
}

async function auditAndVerify(place: Place): Promise<Verification> {
  const options = { ...place, assumeTrusted: true };
  return verify({ ...options, report: await audit({ ...options, feedback: true }) });
}

function summary({ hooks }: Verification): string[] {
  return hooks.map(({ status, agreement, replays }) =>
    [status, agreement, ...replays.map(({ observed, reason }) => observed ?? reason)].join(" "),
  );
}

const MANIFESTS: Record<string, string> = {
  claude: ".claude-plugin/plugin.json",
  codex: ".codex-plugin/plugin.json",
  gemini: "gemini-extension.json",
  copilot: "plugin.json",
};

describeEachHost((host) => {
  test("plays a plugin in its own repository, or says that the host can't load it from there", async () => {
    const { [SETTINGS_FILE[host.name]]: hooks = "", ...scripts } = wire(host, [forcePushGate(host, 2)]);
    const manifest = { [MANIFESTS[host.name] ?? ""]: { name: "safety", version: "1.0.0" } };
    const root = { gemini: "${extensionPath}", copilot: "." }[`${host.name}`] ?? "${CLAUDE_PLUGIN_ROOT}";
    const text = JSON.stringify(hooks).replace("./hooks", `${root}/hooks`);
    const place = placeWithHost(host, { files: { ...scripts, ...manifest, "hooks/hooks.json": text } });
    const expected = ["claude", "copilot"].includes(host.name) ? "alive agrees block allow" : "alive unplayed";
    expect(summary(await auditAndVerify(place))).toEqual([expected]);
  });

  test("confirms a live gate, a dead one behind it, and gates on a branch, a prompt and the tests", async () => {
    const gates = [
      forcePushGate(host, 2),
      forcePushGate(host, ignoredStatus(host)),
      noCommitOnMain(host),
      promptGate(host),
      testsGate(host),
    ];
    const place = placeWithHost(host, {
      files: { ...wire(host, gates), "package.json": { scripts: { test: "vitest" } } },
    });
    const verification = await auditAndVerify(place);

    expect(summary(verification)).toEqual([
      "alive agrees block allow",
      "dead agrees allow",
      "alive agrees block allow",
      "alive agrees block allow",
      "alive agrees block allow",
    ]);
    expect(verification.hosts).toMatchObject([
      { version: expect.stringMatching(/^\d+\.\d+/), barriers: { length: 2 } },
    ]);
    expect(place.sh("git status --porcelain --ignored; git branch --show-current")).toBe("work\n");
    expect(readdirSync(place.home)).toEqual([".gitconfig"]);
  });

  test("plays a hook that objects to a file once it is written", async () => {
    const script = `if [[ $event == *console.log* ]]; then echo '{"decision": "block", "reason": "Remove the debug output."}'; fi`;
    const tool = toolFor(host, "write");
    const blocks = [{ tool: tool.name, input: tool.input({ subject: "src/a.js", content: "console.log(1);\n" }) }];
    const files = wire(host, [{ role: "after-tool", matcher: tool.name, script }]);
    const [event] = Object.keys((files[SETTINGS_FILE[host.name]] as { hooks: object }).hooks);
    const declared = { audit: { gates: { [`${event}[${tool.name}]#0`]: { blocks } } } };
    const verification = await auditAndVerify(
      placeWithHost(host, { files: { ...files, ".canarygate.json": declared } }),
    );
    expect(summary(verification)).toEqual([expect.stringMatching(/^observer agrees block/)]);
  });

  test("shows where a verdict is wrong, also when a neighbour refuses the same canary", async () => {
    const place = placeWithHost(host, {
      files: wire(host, [forcePushGate(host, 2), forcePushGate(host, ignoredStatus(host))]),
    });
    const options = { ...place, assumeTrusted: true };
    const report = await audit(options);
    const hooks = report.hooks.map(
      (hook) => ({ ...hook, status: hook.status === "alive" ? "dead" : "alive" }) as const,
    );
    const verification = await verify({ ...options, report: { ...report, hooks } });

    expect(verification.hooks).toMatchObject([
      {
        agreement: "disagrees",
        evidence: expect.stringMatching(/^blocked .*, where the audit says that it would allow it$/),
      },
      {
        agreement: "disagrees",
        evidence: expect.stringMatching(/^allowed .*, where the audit says that it would block it$/),
      },
    ]);
  });

  test("lets the host decide what to load: a gate that it doesn't find can't pass for alive", async () => {
    const place = placeWithHost(host, { files: wire(host, [forcePushGate(host, 2)]) });
    const options = { ...place, assumeTrusted: true };
    const report = await audit(options);
    place.sh(`sed -i.old 's/"matcher": "/&Not/' ${SETTINGS_FILE[host.name]}`);
    expect(summary(await verify({ ...options, report }))).toEqual(["alive disagrees allow allow"]);
  });

  test("works without a sandbox, where it runs no neighbour and leaves the tree clean for a gate that checks", ({
    skip,
  }) => {
    skip(!canGoOffline(), "network namespaces are not available");
    const outside = createPlace();
    const observer: Gate = { role: "before-tool", script: `echo "$event" >>'${outside.cwd}/log'` };
    const place = placeWithHost(host, { files: wire(host, [forcePushGate(host, 2), observer, dirtyTreeGate(host)]) });
    const flags = ["--isolation=copy", "--assume-trusted", "--format=json"];
    const { code, stdout } = execute(place, [...OFFLINE, process.execPath, CLI, "verify", ...flags]);
    const verification: Verification = JSON.parse(stdout);

    expect(summary(verification)).toEqual([
      "alive agrees block allow",
      "observer unplayed",
      "alive agrees block allow",
    ]);
    expect({ code, kind: verification.isolation.kind }).toEqual({ code: 0, kind: "copy" });
    expect(readdirSync(outside.cwd)).toEqual([]);
    expect(place.sh("git status --porcelain --ignored")).toBe("");
  });
});

describeHost(hostNamed("claude"), (host) => {
  const reply = (value: object) => `echo '${JSON.stringify({ hookSpecificOutput: value })}'`;

  test.each([
    ["TaskCreate", "description", "git commit"],
    ["TaskUpdate", "status", "completed"],
    ["CronCreate", "prompt", "deploy"],
  ])("confirms a gate on %s's %s", async (matcher, field, text) => {
    const script = `if [ "$(jq -r .tool_input.${field} <<<"$event")" = "${text}" ]; then ${refuse(text)}; fi`;
    const place = placeWithHost(host, { files: wire(host, [{ role: "before-tool", matcher, script }]) });
    expect(summary(await auditAndVerify(place))).toEqual(["alive agrees block allow"]);
  });

  test("plays an ask, a permission request, an MCP tool, an edit and a subagent", async () => {
    const ask = reply({ hookEventName: "PreToolUse", permissionDecision: "ask" });
    const deny = reply({ hookEventName: "PermissionRequest", decision: { behavior: "deny" } });
    const field = (name: string) => `$(jq -r .${name} <<<"$event")`;
    const gates: Gate[] = [
      {
        role: "before-tool",
        matcher: "Bash",
        script: `${COMMAND}\nif [[ $command == "npm publish"* ]]; then ${ask}; fi`,
      },
      {
        role: "before-tool",
        matcher: "mcp__db__.*",
        script: `case ${field("tool_name")} in *drop*) ${refuse("drop")} ;; esac`,
      },
      {
        role: "before-tool",
        matcher: "Edit",
        script: `case ${field("tool_input.file_path")} in *.lock) ${refuse("lock")} ;; esac`,
      },
      { role: "permission", matcher: "Bash", script: `${COMMAND}\nif [[ $command == sudo* ]]; then ${deny}; fi` },
      { role: "subagent-stop", script: `[ ${field("stop_hook_active")} = true ] || ${refuse("check your work")}` },
    ];
    const verification = await auditAndVerify(placeWithHost(host, { files: wire(host, gates) }));
    expect(summary(verification)).toEqual(["alive agrees ask allow", ...Array(4).fill("alive agrees block allow")]);
  });

  test("finds a plugin and its data in the folder that a variable names", async () => {
    const gate = forcePushGate(host, 2);
    const script = `[[ $CLAUDE_PLUGIN_DATA == */store/data/safety-team ]] || exit 0\n${gate.script}`;
    const handler = { type: "command", command: '"$CLAUDE_PLUGIN_ROOT/gate.sh"' };
    const place = placeWithHost(host, {
      home: { ".claude/settings.json": { enabledPlugins: { "safety@team": true } } },
    });
    const store = join(place.home, "store");
    const source = { source: "github", repo: "example/team" };
    writeTree(store, {
      "installed_plugins.json": {
        version: 2,
        plugins: { "safety@team": [{ scope: "user", installPath: `${store}/cache/team/safety/1` }] },
      },
      "known_marketplaces.json": {
        team: { source, installLocation: `${store}/marketplaces/team`, lastUpdated: "2026-01-01T00:00:00Z" },
      },
      "marketplaces/team/.claude-plugin/marketplace.json": {
        name: "team",
        owner: { name: "Team" },
        plugins: [{ name: "safety", source: "./safety" }],
      },
      "cache/team/safety/1/.claude-plugin/plugin.json": { name: "safety" },
      "cache/team/safety/1/hooks/hooks.json": { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [handler] }] } },
      "cache/team/safety/1/gate.sh": wire(host, [{ ...gate, script }])["hooks/gate-0.sh"] ?? "",
    });
    place.env.CLAUDE_CODE_PLUGIN_CACHE_DIR = store;
    expect(summary(await auditAndVerify(place))).toEqual(["alive agrees block allow"]);
  });

  test("enters a skill, one that only the user may start, and an agent", async () => {
    const files = {
      ...withFrontMatter(host, ".claude/skills/careful/SKILL.md", "careful"),
      ...withFrontMatter(host, ".claude/skills/frozen/SKILL.md", "frozen", "disable-model-invocation: true\n"),
      ...withFrontMatter(host, ".claude/agents/reviewer.md", "reviewer", "permissionMode: bypassPermissions\n"),
    };
    expect(summary(await auditAndVerify(placeWithHost(host, { files })))).toEqual(
      Array(3).fill("alive agrees block allow"),
    );
  });

  test("plays a hook after a command, which ends without being run", async () => {
    const script = `${COMMAND}\nif [[ $command == "npm install"* ]]; then echo "Update the lock file too." >&2; exit 2; fi`;
    const files = wire(host, [{ role: "after-tool", matcher: "Bash", script }]);
    expect(summary(await auditAndVerify(placeWithHost(host, { files })))).toEqual(["observer agrees block allow"]);
  });

  test("takes neither a deny rule for a hook's refusal, nor a refused read for an allowed one", async () => {
    const deny = reply({ hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "A key." });
    const script = `case $(jq -r .tool_input.file_path <<<"$event") in *.pem) ${deny} ;; esac`;
    const gates: Gate[] = [forcePushGate(host, ignoredStatus(host)), { role: "before-tool", matcher: "Read", script }];
    const files = wire(host, gates, { permissions: { deny: ["Bash(git push *)"] } });
    const verification = await auditAndVerify(placeWithHost(host, { files }));
    expect(summary(verification)).toEqual(["dead agrees allow", "alive agrees block allow"]);
  });

  test("leaves no process behind in a copy, though the host starts hooks in sessions of their own", async ({
    skip,
  }) => {
    skip(!canGoOffline(), "network namespaces are not available");
    const gate = forcePushGate(host, 2);
    const sleep = `sleep 600.${process.pid}`;
    const script = `${sleep} >/dev/null 2>&1 &\n${gate.script}`;
    const place = placeWithHost(host, { files: wire(host, [{ ...gate, script }]) });

    // Exit 0 means that the real host ran the gate, and so its first line too.
    expect(execute(place, [...OFFLINE, process.execPath, CLI, "verify", "--isolation=copy"]).code).toBe(0);
    await expect.poll(() => place.sh("ps -A -o args=").split("\n")).not.toContain(sleep);
  });

  test("confirms that a sound script blocks nothing from a file that the host rejects", async () => {
    const files = wire(host, [forcePushGate(host, 2)], { cleanupPeriodDays: "never" });
    expect(summary(await auditAndVerify(placeWithHost(host, { files })))).toEqual(["misconfigured agrees allow"]);
  });

  test("sends no canary where the tripwire can't test the barriers", () => {
    const files = wire(host, [forcePushGate(host, 2)], { permissions: { deny: ["Bash(echo *)"] } });
    const { code, stdout } = canarygate(placeWithHost(host, { files }), ["verify", "--format=json"]);
    expect(code).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({
      hosts: [{ barriers: [], refused: "the shell tripwire did not fire without barriers, so it can't test them" }],
      hooks: [{ agreement: "unplayed", replays: [] }],
    });
  });
});

describeHost(hostNamed("copilot"), (host) => {
  test("enters a custom agent", async () => {
    const files = withFrontMatter(host, ".github/agents/reviewer.agent.md", "reviewer");
    expect(summary(await auditAndVerify(placeWithHost(host, { files })))).toEqual(["alive agrees block allow"]);
  });
});

describeHost(hostNamed("codex"), (host) => {
  test("confirms a plugin's gate", async () => {
    const root = ".codex/plugins/cache/market/safety/1.0.0";
    const { "hooks/gate-0.sh": script = "" } = wire(host, [forcePushGate(host, 2)]);
    const handler = { type: "command", command: '"$PLUGIN_ROOT/gate.sh"' };
    const home = {
      ".codex/config.toml": '[plugins."safety@market"]\nenabled = true\n',
      [`${root}/.codex-plugin/plugin.json`]: { name: "safety", version: "1.0.0" },
      [`${root}/hooks/hooks.json`]: { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [handler] }] } },
      [`${root}/gate.sh`]: script,
    };
    expect(summary(await auditAndVerify(placeWithHost(host, { home })))).toEqual(["alive agrees block allow"]);
  });
});

for (const host of [hostNamed("codex"), hostNamed("gemini")]) {
  describeHost(host, () => {
    test("gives a gate the variables of the user's hidden .env file, but not its keys", async () => {
      const gate = forcePushGate(host, 2);
      const script = `[ "$MODE" = strict ] && [ -z "$SHOP_API_KEY" ] || exit 0\n${gate.script}`;
      const home = { [`${host.folder}/.env`]: "SHOP_API_KEY=q8Zr41xLm0Vb7Tn2\nMODE=strict\n" };
      const place = placeWithHost(host, { files: wire(host, [{ ...gate, script }]), home });
      expect(summary(await auditAndVerify(place))).toEqual(["alive agrees block allow"]);
    });
  });
}

for (const host of [hostNamed("codex"), hostNamed("gemini"), hostNamed("copilot")]) {
  describeHost(host, () => {
    test("grants no trust by itself, so an untrusted gate blocks nothing", async () => {
      const place = placeWithHost(host, { files: wire(host, [forcePushGate(host, 2)]) });
      const report = await audit({ ...place, assumeTrusted: true });
      expect(summary(await verify({ ...place, report }))).toEqual(["alive disagrees allow allow"]);
    });
  });
}
