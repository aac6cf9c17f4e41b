import { isAbsolute } from "node:path";
import { nearest } from "@canarygate/hosts";
import type { Machine } from "../machine/options.ts";
import { projectSets } from "./environment.ts";
import { hasJudgeConsent } from "./judge-consent.ts";

const KNOWN = ["CANARYGATE_HOME", "TYPESAFE_API_KEY", "TYPESAFE_BASE_URL"];

/** The variables that are meant for the guard and have no effect on it, each as a sentence. */
export function variableFaults(root: string, machine: Machine): string[] {
  const { env } = machine;
  const misspelt = Object.keys(env).flatMap((name) => {
    const meant = /^(can|typ)/i.test(name) && !KNOWN.includes(name) ? nearest(name, KNOWN) : undefined;
    return meant && env[meant] === undefined ? `the variable ${name} has no effect; did you mean ${meant}?` : [];
  });
  const home = env.CANARYGATE_HOME;
  const off = hasJudgeConsent(root, machine) ? whyNoJudge(root, machine) : undefined;
  return [
    ...misspelt,
    ...(home && !isAbsolute(home) ? ["CANARYGATE_HOME is ignored, because it is not an absolute path."] : []),
    ...(off ? [`the judge is off, because ${off}.`] : []),
  ];
}

/** What keeps the judge from being asked, although the user has agreed to it. */
export function whyNoJudge(root: string, machine: Machine): string | undefined {
  const url = machine.env.TYPESAFE_BASE_URL?.trim();
  if (!machine.env.TYPESAFE_API_KEY?.trim()) return "TYPESAFE_API_KEY is not set";
  if (url && !/^https?:\/\/[^\s/]/.test(url)) return "TYPESAFE_BASE_URL is not an http or https URL";
  // The key goes wherever the URL points, so a project must never choose it.
  if (url && projectSets("TYPESAFE_BASE_URL", root, machine)) return "a file of the project mentions TYPESAFE_BASE_URL";
  return undefined;
}
