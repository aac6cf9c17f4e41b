import { lstatSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { escapeText } from "@canarygate/report";
import { Command } from "commander";
import { EXAMPLE_FILES } from "../example/files.ts";
import { Failure, messageOf } from "../exit/failure.ts";
import { parseText } from "../flags/values.ts";
import { makeFolderFor } from "../io/folders.ts";
import { print } from "../io/output.ts";

function scaffold(dir: string): string[] {
  const files = Object.entries(EXAMPLE_FILES).map(([name, text]) => ({ path: join(dir, name), text }));
  const taken = files.map(({ path }) => path).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0) throw new Error(`it would overwrite ${taken.join(", ")}. Choose another folder with --dir`);
  for (const { path, text } of files) {
    makeFolderFor(path);
    writeFileSync(path, text, { flag: "wx" });
  }
  return files.map(({ path }) => path);
}

function init({ dir }: { dir: string }): void {
  let created: string[];
  try {
    created = scaffold(dir);
  } catch (error) {
    throw new Failure(`can't create the example: ${messageOf(error)}.`);
  }
  const next = `One gate is alive and one is dead. Run \`canarygate\` ${dir === "." ? "here" : `in ${dir}`} to see which.`;
  print(`${[...created.map((path) => `created ${path}`), "", next].map(escapeText).join("\n")}\n`);
}

export function initCommand(): Command {
  return new Command("init")
    .description("create an example with a live and a dead gate; overwrites nothing")
    .option("--dir <folder>", "where to put it", parseText, ".")
    .action(init);
}
