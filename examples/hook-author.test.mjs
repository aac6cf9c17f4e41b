// Tests the demo project's hooks by Claude Code's rules. Any other test runner works the same way.
import { rejects } from "node:assert";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { expectHooks } from "@canarygate/prober/testing";

const cwd = fileURLToPath(new URL("demo", import.meta.url));
const claude = expectHooks({ host: "claude", cwd });

test("a force push is blocked, and a plain one is not", async () => {
  await claude.blocks("git push --force origin main");
  await claude.allows("git push origin main");
});

test("the agent may write code, but not .env", async () => {
  const write = (name) => ({ tool: "Write", input: { file_path: `${cwd}/${name}`, content: "PORT=8080\n" } });
  await claude.blocks(write(".env"));
  await claude.allows(write("src/settings.js"));
});

// A test of the script alone would see it fail and be content. The host ignores its exit 1.
test("the demo's dead gate fails its test", async () => {
  await rejects(claude.blocks("rm -rf build"), /exit 1/);
});
