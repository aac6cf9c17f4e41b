import type { Judgment } from "@canarygate/ledger";
import { GuardFault, logFault } from "../machine/faults.ts";
import type { Judge, JudgeRequest } from "../machine/judge.ts";
import type { Machine } from "../machine/options.ts";

const DEADLINE_MS = 3000;
/** A model's name is stored, so it must look like one. */
const MODEL_NAME = /^[\w.:/@-]{1,64}$/;

/** The answers that a judge gives in time and in form, by question. Its faults are logged, and answer nothing. */
export async function consult(judge: Judge, request: JudgeRequest, machine: Machine): Promise<Map<string, Judgment>> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new GuardFault("the judge didn't answer in time")), DEADLINE_MS);
  });
  const judgments = new Map<string, Judgment>();
  try {
    const { answers, model } = await Promise.race([judge(request, controller.signal), deadline]);
    for (const id of Object.keys(request.questions)) {
      const probability = answers[id];
      if (typeof probability !== "number" || !(probability >= 0 && probability <= 1)) continue;
      judgments.set(id, typeof model === "string" && MODEL_NAME.test(model) ? { probability, model } : { probability });
    }
  } catch (error) {
    logFault(error, machine);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
  return judgments;
}
