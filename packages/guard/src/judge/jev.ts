import { setTimeout as sleep } from "node:timers/promises";
import { GuardFault } from "../machine/faults.ts";
import type { Judge, JudgeReply } from "../machine/judge.ts";

const RETRY_MS = 250;
const MAX_REPLY_BYTES = 1024 * 1024;

export interface JevOptions {
  apiKey: string;
  baseUrl?: string;
}

/** TypeSafe's hosted judge. It tries once more after a passing fault, for as long as the signal lets it. */
export function jev({ apiKey, baseUrl = "https://api.typesafe.ai" }: JevOptions): Judge {
  return async ({ state, questions }, signal) => {
    const typed = Object.entries(questions).map(([id, question]) => [id, { type: "noul", ...question }]);
    const send = () =>
      fetch(`${baseUrl.replace(/\/+$/, "")}/v1/systemone`, {
        method: "POST",
        headers: { authorization: `Bearer ${apiKey}`, "content-type": "application/json" },
        body: JSON.stringify({ model: "jev-latest", state, questions: Object.fromEntries(typed) }),
        redirect: "manual",
        signal,
      }).catch(() => undefined);

    let response = await send();
    if (!response || response.status === 408 || response.status === 429 || response.status >= 500) {
      await response?.body?.cancel();
      await sleep(1000 * Number(response?.headers.get("retry-after")) || RETRY_MS, undefined, { signal });
      response = await send();
    }
    if (response?.ok) return readReply(response);
    await response?.body?.cancel();
    throw new GuardFault(response ? `the judge answered with status ${response.status}` : "the judge can't be reached");
  };
}

async function readReply(response: Response): Promise<JudgeReply> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new GuardFault("the judge's reply is too large");
    chunks.push(chunk);
  }
  const { model, answers } = JSON.parse(Buffer.concat(chunks).toString());
  const nouls = Object.entries<{ noul?: unknown } | null>(answers).map(([id, answer]) => [id, answer?.noul]);
  return { model, answers: Object.fromEntries(nouls) };
}
