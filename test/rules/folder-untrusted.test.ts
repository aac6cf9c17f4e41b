import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

testRule("folder-untrusted", {
  ...change("home", [{}, { ".gemini/trustedFolders.json": '{"/project": "TRUST_FOLDER"}' }], { host: "gemini" }),
  needsTrust: true,
});
