import { expect, test } from "vitest";
import { createRelocation } from "../src/index.ts";

test("paths are translated whole, and the innermost folder wins", () => {
  const { inward, outward } = createRelocation([
    ["/home/dev", "/box/home"],
    ["/home/dev/app", "/box/app"],
  ]);
  const text = "cd /home/dev/app/src; cat /home/dev/.rc /home/dev/app2 /home/devops /srv/home/dev";
  expect(inward(text)).toBe("cd /box/app/src; cat /box/home/.rc /box/home/app2 /home/devops /srv/home/dev");
  expect(outward(inward(text))).toBe(text);
});
