import { change } from "./support/example.ts";
import { CLOSED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

const WITH_TOKEN = { ...CLOSED, headers: { Authorization: "Bearer $TOKEN" } };

testRule("handler-variable-withheld", change("handler", [WITH_TOKEN, { ...WITH_TOKEN, allowedEnvVars: ["TOKEN"] }]));
