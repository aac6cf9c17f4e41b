import { SH_READ, shellThat } from "../../packages/scanner/test/support/hook.ts";
import { change, gate, repaired } from "./support/example.ts";
import { BLOCK, DENY } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const afterBanner = (banner: string) => gate({ read: `${banner}\n${SH_READ}`, refuse: BLOCK });

testRule(
  "reply-mixed-with-text",
  repaired(change("sh", [afterBanner("echo Checking"), afterBanner("echo Checking >&2")])),
  [["a banner", { sh: `echo checking\n${shellThat(`echo '${DENY}'`)}` }, ["reply-mixed-with-text"], "repair"]],
);
