import { audit } from "@canarygate/prober";
import { expect, test } from "vitest";
import { createPlace } from "./support/place.ts";
import { readRootFile } from "./support/workspace.ts";

test("the manual's gate is alive, with no finding", async () => {
  const [, section = ""] = readRootFile("docs/how-to.md").split("## Write a gate that works");
  const [script = "", settings = ""] = [...section.matchAll(/```\w+\n(.*?)```/gs)].map(([, text]) => text);
  const place = createPlace({ files: { ".claude/hooks/no-force-push.sh": script, ".claude/settings.json": settings } });
  expect((await audit(place)).hooks).toMatchObject([{ status: "alive", findings: [] }]);
});
