import { defineConfig } from "vitest/config";
import suite from "../../../vitest.config.ts";
import { DifferencesReporter } from "./reporter.ts";

// Each case starts a real host, so these run apart from the tests: `pnpm check-hosts`.
export default defineConfig({
  resolve: suite.resolve,
  test: { include: ["test/hosts/check/*.check.ts"], reporters: [new DifferencesReporter()], testTimeout: 600_000 },
});
