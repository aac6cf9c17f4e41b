import type * as Scanner from "./scanner.ts";

/** Stands in for `@canarygate/scanner` in the hook's bundle. It is larger than the whole guard, so it has its own file. */
export const scan: typeof Scanner.scan = (options) => require("./canarygate-scan.cjs").scan(options);
