import type { ReplyArguments } from "../../../packages/scanner/src/catalogue/reply.ts";
import { change, type Examples, gate, type Project, READ, repaired, slip } from "../example.ts";

const BLOCK = `echo '{"decision": "block", "reason": "No"}'`;

const reply = (failing: string, project?: Project) =>
  change("sh", [gate({ refuse: failing }), gate({ refuse: BLOCK })], project);
const afterBanner = (banner: string) => gate({ read: `${banner}\n${READ}`, refuse: BLOCK });

export const replies: Examples<ReplyArguments> = {
  "reply-mixed-with-text": repaired(change("sh", [afterBanner("echo Checking"), afterBanner("echo Checking >&2")])),
  "reply-not-json": reply('echo {"decision": "block", "reason": "No"}'),
  "reply-on-wrong-stream": reply(`${BLOCK} >&2`),
  "reply-rejected": repaired(reply(BLOCK.replace("block", "deny"))),
  "reply-field-ignored": repaired(reply(`echo '{"allow": false, "message": "No"}'`)),
  "reply-only-ends-turn": repaired(reply(`echo '{"continue": false, "stopReason": "No"}'`)),
  "reply-needs-reason": repaired(slip({ refuse: 'echo "Blocked"; exit 2' }, { host: "codex" })),
  "reply-voided-by-exit": reply(`${BLOCK}; exit 1`, { host: "codex" }),
  "refusal-in-background": change("handler", [{ async: true }, {}]),
  "exit-code-overruled": slip({ refuse: `echo '{}'; echo "Blocked" >&2; exit 2` }, { host: "gemini" }),
};
