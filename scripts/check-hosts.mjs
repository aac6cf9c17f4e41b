// Plays the protocol cases through the installed hosts. `--only REGEX` chooses cases by their ids.
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";

const { only = "" } = parseArgs({ options: { only: { type: "string" } } }).values;
await startVitest("test", [], {
  config: "test/hosts/check/vitest.config.ts",
  watch: false,
  env: { CHECK_HOSTS_ONLY: only },
});
