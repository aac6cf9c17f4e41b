import type { Judge } from "../machine/judge.ts";
import type { Session } from "../session/session.ts";

export async function judgeFor({ options, root }: Session): Promise<Judge | undefined> {
  if (options.judge !== undefined) return options.judge || undefined;
  const apiKey = options.env.TYPESAFE_API_KEY?.trim();
  if (!apiKey) return undefined;
  const { hasJudgeConsent } = await import("../policy/judge-consent.ts");
  const { whyNoJudge } = await import("../policy/variables.ts");
  if (!hasJudgeConsent(root, options) || whyNoJudge(root, options)) return undefined;
  return (await import("./jev.ts")).jev({ apiKey, baseUrl: options.env.TYPESAFE_BASE_URL?.trim() || undefined });
}
