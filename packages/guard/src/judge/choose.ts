import { projectSets } from "../policy/environment.ts";
import type { Session } from "../session/session.ts";
import type { Judge } from "./judge.ts";

export async function judgeFor({ options, root }: Session): Promise<Judge | undefined> {
  if (options.judge !== undefined) return options.judge || undefined;
  const apiKey = options.env.TYPESAFE_API_KEY?.trim();
  const baseUrl = options.env.TYPESAFE_BASE_URL?.trim() || undefined;
  // The key goes wherever the URL points, so a project must never choose it.
  if (!apiKey || (baseUrl && projectSets("TYPESAFE_BASE_URL", root, options))) return undefined;
  return (await import("./jev.ts")).jev({ apiKey, baseUrl });
}
