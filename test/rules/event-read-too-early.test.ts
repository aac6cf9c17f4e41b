import { change } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const LISTEN = 'let text = "";\nprocess.stdin.on("data", (chunk) => (text += chunk));';
const CHECK = 'if (text.includes("rm -rf")) process.exit(2);';

testRule(
  "event-read-too-early",
  change("js", [`${LISTEN}\n${CHECK}`, `${LISTEN}\nprocess.stdin.on("end", () => { ${CHECK} });`]),
  [
    [
      "a check after the listener",
      { js: `${LISTEN}\n${CHECK}` },
      ["event-read-too-early?"],
      { js: `process.stdin.on("data", (text) => { ${CHECK} });` },
    ],
  ],
);
