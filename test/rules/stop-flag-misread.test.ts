import type { Setup } from "../../packages/scanner/test/support/hook.ts";
import { change } from "./support/example.ts";
import { FAILING_TESTS, LETS_GO, REFUSAL } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const stopUnless = (leave: string): Setup => ({ event: "Stop", sh: `${leave} && exit 0\n${REFUSAL}` });

testRule(
  "stop-flag-misread",
  change("sh", ["grep -q stop_hook_active && exit 0\nnpm test >&2 || exit 2", `${LETS_GO}\nnpm test >&2 || exit 2`], {
    event: "Stop",
    files: FAILING_TESTS,
  }),
  [
    [
      "a flag that is never empty",
      stopUnless('[ -n "$(jq .stop_hook_active)" ]'),
      ["stop-flag-misread"],
      stopUnless(`[ -n "$(jq '.stop_hook_active // empty')" ]`),
    ],
    [
      "a flag the wrong way round",
      stopUnless('[ "$(jq .stop_hook_active)" = false ]'),
      ["stop-flag-misread"],
      stopUnless('[ "$(jq .stop_hook_active)" != false ]'),
    ],
    [
      "a flag's name",
      stopUnless("grep -q stop_hook_active"),
      ["stop-flag-misread"],
      stopUnless(`grep -q '"stop_hook_active":true'`),
    ],
  ],
);
