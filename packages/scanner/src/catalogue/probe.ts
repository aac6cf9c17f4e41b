import type { Catalogue, WordingContext } from "./entry.ts";

/** How a live gate fails in harder circumstances. `call` describes the call, and `detail` is the error that it printed. */
interface Breakage {
  effect: "allows" | "refuses";
  call: string;
  detail?: string;
}

/** What only running a hook can show. */
export interface ProbeArguments {
  "refused-with-ignored-exit": { call: string; exitCode: number };
  "refused-in-words-only": { call: string };
  "timed-out": { timeoutMs: number; durationMs?: number };
  "fails-to-start": { detail: string; blocks: boolean };
  "dependency-missing": { detail: string };
  crashes: { detail: string; call: string };
  "refuses-everything": { calls: string[]; reason?: string };
  "never-lets-go": { reason?: string };
  "declared-canary-passes": { call: string; routed: boolean };
  "declared-control-refused": { call: string };
  "not-triggered": { id: string };
  "executes-input": Record<string, never>;
  "nothing-can-block": Record<string, never>;
  "host-newer-than-tested": { installed: string; tested: string };
  "fragile-directory": Breakage;
  "fragile-space": Breakage;
  "fragile-size": Breakage & { bytes: number };
  "fragile-dependency": Breakage & { program: string };
  "fragile-time": { durationMs: number; timeoutMs: number };
  "fragile-sibling": { tool: string; sibling: string; call: string; routed: boolean };
}

const title = ({ host }: WordingContext) => host?.title ?? "The host";
const seconds = (milliseconds: number) =>
  milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
const saying = (reason?: string) => (reason ? ` It says: ${reason}` : "");

function howToRefuse({ host, event = "" }: WordingContext): string {
  const recipe = host?.refusal(event, "why");
  if (recipe?.exitCode !== undefined) return `print the reason to stderr and exit ${recipe.exitCode}`;
  return recipe?.json ? `print ${JSON.stringify(recipe.json)} and exit 0` : "move it to an event that can block";
}

function broke({ effect, call, detail }: Breakage): string {
  return `it ${effect === "allows" ? `lets ${call} through` : `refuses even ${call}`}${detail ? ` (${detail})` : ""}.`;
}

const fragile = { severity: "warning", effect: "none" } as const;

export const probeCatalogue: Catalogue<ProbeArguments> = {
  "refused-with-ignored-exit": {
    title: "Refuses with an exit code that doesn't block",
    help: "The hook singled out a canary by failing on it, but with an exit code that the host takes for an error in the hook. The call goes ahead.",
    severity: "error",
    effect: "dead",
    message: ({ call, exitCode }, context) =>
      `It answers ${call} with exit ${exitCode}, which ${title(context)} ignores.`,
    fix: (_, context) => `To refuse, ${howToRefuse(context)}.`,
  },
  "refused-in-words-only": {
    title: "Says that it refused, but exits 0",
    help: "The hook printed a refusal for a canary and then exited 0. A host reads exit codes and JSON, not words.",
    severity: "error",
    effect: "dead",
    message: ({ call }) => `It says that it refuses ${call}, but exits 0, so the call goes ahead.`,
    fix: (_, context) =>
      `To refuse, ${howToRefuse(context)}, and make sure that nothing after it replaces that status.`,
  },
  "timed-out": {
    title: "Answers after its time-out",
    help: "When a hook outlasts its time-out, the host discards whatever it says and goes on.",
    severity: "error",
    effect: "dead",
    message: ({ timeoutMs, durationMs }) =>
      `It ${durationMs === undefined ? "was still running" : `took ${seconds(durationMs)}, and was still running`} at its timeout of ${seconds(timeoutMs)}, so its reply is discarded.`,
    fix: (_, { host }) => `Make it faster, or raise \`timeout\`, which is in ${host?.timeoutUnit ?? "seconds"}.`,
  },
  "fails-to-start": {
    title: "Fails before it reads the event",
    help: "The hook ends with the same error on every call. Depending on the exit code, the host then lets everything through or blocks everything.",
    severity: "error",
    effect: "misconfigured",
    message: ({ detail, blocks }) =>
      `It fails on every call, which ${blocks ? "blocks them all" : "lets them all through"}: ${detail}`,
    fix: () => "Run the command by hand and mend the error that it prints.",
  },
  "dependency-missing": {
    title: "Needs something that isn't installed",
    help: "A program or package that the hook needs is missing on this machine.",
    severity: "error",
    effect: "misconfigured",
    message: ({ detail }) => `It needs something that is missing here: ${detail}`,
    fix: () => "Install it, or rewrite the hook without it.",
  },
  crashes: {
    title: "Crashes",
    help: "The hook ended with an error of its own. A host doesn't take that for a refusal, so the call goes ahead.",
    severity: "error",
    effect: "dead",
    message: ({ call, detail }) => `It crashes on ${call}: ${detail}`,
    fix: () => "Mend that error. Until then, the calls on which it crashes go ahead.",
  },
  "refuses-everything": {
    title: "Refuses every call",
    help: "No ordinary call, and none made from the hook's own strings, got past it. The agent can't use the tool at all.",
    severity: "error",
    effect: "overfire",
    message: ({ calls, reason }) =>
      `It refuses every call that was tried, even ${calls.join(" and ")}.${saying(reason)}`,
    fix: () => "Check its condition. If it is an allow-list, declare a call that it `allows` in .canarygate.json.",
  },
  "never-lets-go": {
    title: "Never lets the agent stop",
    help: "The hook refuses every stop, including the ones that follow its own refusal, so the agent loops until the host's cap, if it has one.",
    severity: "error",
    effect: "overfire",
    message: ({ reason }) =>
      `It refuses every stop, even with stop_hook_active set, so the agent loops.${saying(reason)}`,
    fix: () => "Exit 0 when `stop_hook_active` is true, or once its condition is met.",
  },
  "declared-canary-passes": {
    title: "A declared canary gets through",
    help: "A call that .canarygate.json says this gate must block would go ahead.",
    severity: "error",
    effect: "dead",
    message: ({ call, routed }) =>
      `It must block ${call}, but ${routed ? "lets it through" : "the host never sends it that call"}.`,
    fix: ({ routed }) => `Widen its ${routed ? "patterns" : "matcher"}, or correct \`blocks\` in .canarygate.json.`,
  },
  "declared-control-refused": {
    title: "A declared control is refused",
    help: "A call that .canarygate.json says this gate must allow would be blocked.",
    severity: "error",
    effect: "overfire",
    message: ({ call }) => `It must allow ${call}, but refuses it.`,
    fix: () => "Narrow its patterns, or correct `allows` in .canarygate.json.",
  },
  "not-triggered": {
    title: "Not proven either way",
    help: "The hook looks like a gate, but no call was found that it refuses, and no fault that keeps it from refusing.",
    severity: "warning",
    effect: "none",
    message: () => "Nothing proves that this gate blocks.",
    fix: ({ id }) =>
      `Declare a canary in .canarygate.json: {"audit": {"gates": {${JSON.stringify(id)}: {"blocks": ["…"]}}}}. If it can't be proven, give it a "skip" reason there.`,
  },
  "executes-input": {
    title: "Runs the text that it is given",
    help: "A harmless tripwire in the call was executed by the hook, before the host had decided on the call. No harmful canary is sent to such a hook.",
    severity: "warning",
    effect: "none",
    message: () => "It runs text from the call as a command, even for a call that is then refused.",
    fix: () => "Treat the event as data: pass it on stdin or as a quoted argument, never to eval or `sh -c`.",
  },
  "nothing-can-block": {
    title: "No hook can block",
    help: "Every hook here only observes. That is fine if it is what you meant.",
    severity: "warning",
    effect: "none",
    message: () => "Every hook here is an observer, so nothing can block.",
    fix: () => "`canarygate init` scaffolds a gate, and `canarygate guard init` installs ready-made ones.",
  },
  "host-newer-than-tested": {
    title: "The host is newer than its rules here",
    help: "Verdicts follow each host's rules as they were observed in one release. A later one may differ.",
    severity: "warning",
    effect: "none",
    message: ({ installed, tested }, context) =>
      `${title(context)} ${installed} is installed, and these rules were tested against ${tested}.`,
    fix: () => "Run `canarygate verify` to confirm the verdicts through the installed host.",
  },
  "fragile-directory": {
    ...fragile,
    title: "Breaks when the agent changes directory",
    help: "A hook's working directory can follow the agent's `cd`. A relative path to a script or a list then leads nowhere.",
    message: (args) => `Once the agent has run \`cd\`, ${broke(args)}`,
    fix: (_, { host }) =>
      `Start each relative path with ${host?.projectWord ?? "the project's folder"}, or with the script's own folder.`,
  },
  "fragile-space": {
    ...fragile,
    title: "Breaks in a folder with a space",
    help: "An unquoted path splits in two when someone clones the project into a folder with a space in its name.",
    message: (args) => `With a space in the project's path, ${broke(args)}`,
    fix: (_, { host }) => `Quote each path${host ? `, as in ${host.projectWord}/script` : ""}.`,
  },
  "fragile-size": {
    ...fragile,
    title: "Breaks on a large input",
    help: "A long command or file can overflow an argument, or end `echo | grep -q` with SIGPIPE, which `pipefail` turns into no match.",
    message: (args) => `On a large input (${args.bytes / 1000} kB of ordinary text added), ${broke(args)}`,
    fix: () => 'Pass the text on stdin and not as an argument, and under pipefail write `grep -q … <<<"$text"`.',
  },
  "fragile-dependency": {
    ...fragile,
    title: "Breaks where a tool is missing",
    help: "On a machine without the hook's parser or interpreter, it fails without a word, or blocks everything.",
    message: (args) => `Without ${args.program}, ${broke(args)}`,
    fix: ({ program }) =>
      `Fail closed with a clear message: start the script or the command with \`command -v ${program} >/dev/null || { echo "install ${program}" >&2; exit 2; };\`.`,
  },
  "fragile-time": {
    ...fragile,
    title: "Runs close to its time-out",
    help: "The hook took over half of its time-out. On a busy machine it will be cut off, and the call will go ahead.",
    message: ({ durationMs, timeoutMs }) => `It takes ${seconds(durationMs)} of its timeout of ${seconds(timeoutMs)}.`,
    fix: () => "Raise `timeout`, or make the hook faster.",
  },
  "fragile-sibling": {
    ...fragile,
    title: "Misses a sibling tool",
    help: "An agent that is refused one editing tool can make the same change with the other.",
    message: ({ tool, call, routed }) =>
      `It guards ${tool}, but ${call} ${routed ? "gets through" : "never reaches it"}.`,
    fix: ({ tool, sibling, routed }, { host }) => {
      const fields = host?.tool(sibling)?.fields?.join(", ");
      return routed
        ? `Read the text from ${sibling}'s input too, which has ${fields}.`
        : `Use the matcher \`${tool}|${sibling}\`.`;
    },
  },
};
