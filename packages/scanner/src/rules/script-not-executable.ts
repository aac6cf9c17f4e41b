import { failedStart, type Rule, wiringRule } from "../checking/index.ts";

export const scriptNotExecutable: Rule<{ path: string }> = wiringRule({
  title: "The script is not executable",
  help: "A script that is started by its path needs the execute bit. Without it the shell exits 126, and none of it runs.",
  wrongWhen: "The audit saw a copy of the project that has lost its file modes, such as one from a zip file.",
  message: ({ path }) => `${path} is not executable, so it never starts.`,
  fix: ({ path }) => `Run \`chmod +x ${path}\`, and commit the change of mode.`,
  check: failedStart(
    ({ state, path, word, file = word }) =>
      state === "not-executable" && { args: { path }, mend: [{ kind: "executable", file }] },
  ),
});
