// pnpm runs scripts in the repository's root. This runs the built CLI in the folder that pnpm was called from.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../packages/cli/dist/bin.js");
