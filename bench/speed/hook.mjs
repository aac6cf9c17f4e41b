import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { medians, peakMegabytes, time } from "./measure.mjs";
import { createProject } from "./projects.mjs";

const ROUNDS = 41;
const SIZES = [
  { files: 5000, events: 0, name: "5,000 files" },
  { files: 50_000, events: 100_000, name: "50,000 files, 100,000 events" },
];

/** Rows for the guard's hook against a bare start of Node. */
export function measureHook(scratch, { hook }) {
  return SIZES.flatMap(({ files, events, name }) => {
    const project = createProject(join(scratch, `hook-${files}`), { sources: files });
    const jobs = eventsIn(project, hook);
    for (const opening of ["start", "prompt", "check"]) time(jobs[opening]());
    if (events > 0) growLedger(project.env.HOME, events);
    const { start: _, ...timed } = jobs;
    const node = { ...project, argv: [process.execPath, "-e", "0"] };
    const git = { ...project, argv: ["git", "--no-optional-locks", "status"] };
    const times = medians({ node, git, ...timed }, ROUNDS);
    const labels = {
      command: "before a command",
      write: "before a write",
      written: "after a write",
      prompt: "at a prompt",
      check: "after a check",
      stop: "at Stop",
    };
    return [
      { what: "bare `node`", ms: times.node },
      { what: `\`git status\`, ${files.toLocaleString("en")} files`, ms: times.git },
      ...Object.entries(labels).map(([job, label]) => ({
        what: `hook ${label}, ${name}`,
        ms: times[job],
        ratio: times[job] / times.node,
        against: "bare `node`",
        megabytes: peakMegabytes(jobs[job]()),
      })),
    ];
  });
}

/** A turn of Claude Code's events, in the order that they come. The agent's write really happens, so Stop has work to do. */
function eventsIn(project, hook) {
  let calls = 0;
  const file = join(project.cwd, "src/part0/file0.js");
  const event = (name, fields) => ({
    ...project,
    argv: [process.execPath, hook, "--host", "claude"],
    input: JSON.stringify({
      session_id: "bench",
      transcript_path: "",
      cwd: project.cwd,
      permission_mode: "default",
      hook_event_name: name,
      ...fields,
    }),
  });
  const tool = (name, tool_name, tool_input, tool_response) =>
    event(name, { tool_name, tool_input, tool_response, tool_use_id: `call${calls++}` });
  const edit = () => ({ file_path: file, content: `export const value = ${calls};\n`.repeat(40) });
  return {
    start: () => event("SessionStart", { source: "startup" }),
    prompt: () => event("UserPromptSubmit", { prompt: "Change the value." }),
    command: () => tool("PreToolUse", "Bash", { command: "git status --short | head" }),
    write: () => tool("PreToolUse", "Write", edit()),
    written() {
      writeFileSync(file, edit().content);
      return tool("PostToolUse", "Write", edit(), { type: "update" });
    },
    check() {
      const call = { tool_name: "Bash", tool_input: { command: "npm test" }, tool_use_id: `call${calls++}` };
      time(event("PreToolUse", call));
      return event("PostToolUse", { ...call, tool_response: { stdout: "", stderr: "", interrupted: false } });
    },
    stop: () => event("Stop", { stop_hook_active: false, last_assistant_message: "Done." }),
  };
}

/** Repeats the ledger's last entry, since that many starts of the hook would take an hour. */
function growLedger(home, events) {
  const folder = join(home, ".canarygate/sessions");
  const ledger = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".jsonl")),
  );
  const last = readFileSync(ledger, "utf8").trimEnd().split("\n").at(-1);
  appendFileSync(ledger, `${last}\n`.repeat(events));
}
