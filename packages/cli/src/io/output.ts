import { escapeText } from "@canarygate/report";
import { EXIT } from "../exit/exit-code.ts";

export function print(text: string): void {
  process.stdout.write(text);
}

/** Errors quote paths and settings, so they are escaped like a report. */
export function printError(message: string): void {
  process.stderr.write(`canarygate: ${message.split("\n").map(escapeText).join("\n")}\n`);
}

/** A reader that leaves early, such as `head`, is no failure. Any other lost output is. */
export function watchOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "ERR_STREAM_DESTROYED") return;
    printError(`can't write the output: ${error.message}`);
    process.once("exit", () => {
      process.exitCode = EXIT.fatal;
    });
  });
}
