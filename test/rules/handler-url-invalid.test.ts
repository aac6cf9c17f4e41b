import { change } from "./support/example.ts";
import { CLOSED } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("handler-url-invalid", change("handler", [{ ...CLOSED, url: "localhost:8080/hook" }, CLOSED]));
