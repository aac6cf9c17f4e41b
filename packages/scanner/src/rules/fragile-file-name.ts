import { type Rule, runRule } from "../checking/index.ts";

export const fragileFileName: Rule<{ oddity: string }> = runRule({
  title: "The gate misses a file with an unusual name",
  help: "When git lists changed files, it quotes a name that isn't ASCII, and a shell splits a name at its spaces. The gate then can't open the file, and takes it for clean.",
  wrongWhen: "Your project allows no such file names.",
  message: ({ oddity }) => `It lets the same change through in a file whose name has ${oddity}.`,
  fix: "List the files with git's `-z`, which quotes nothing, and read them with `while IFS= read -r -d '' name`.",
});
