import { inspect } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { gate } from "../../../test/rules/support/example.ts";
import { layOut } from "../../scanner/test/support/hook.ts";
import { audit } from "../src/index.ts";

const TEMPLATE = "{{ tool_input.command }}";
const withArgs = (...args: string[]) =>
  layOut({ command: "./gate.sh", handler: { args }, sh: gate({ read: "cmd=$1" }) });

test("a template in a handler's args is proven to be why the gate is dead", async () => {
  const [hook] = (await audit(withArgs(TEMPLATE))).hooks;
  expect(hook?.status).toBe("dead");
  expect(hook?.findings).toContainEqual(
    expect.objectContaining({ code: "placeholder-never-filled", confidence: "proven" }),
  );
});

test.each([[["-c", TEMPLATE]], [[`echo ${TEMPLATE}`]]])("no canary takes the template's place in %j", (args) => {
  const faults = inspect(withArgs(...args)).hooks[0]?.faults ?? [];
  const found = faults.filter(({ finding }) => finding.code === "placeholder-never-filled");
  expect(found.map(({ experiment }) => experiment)).toEqual([undefined]);
});
