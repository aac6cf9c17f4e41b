import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { suggestedCheck } from "../checks/suggest.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import type { Session } from "../session/session.ts";
import { brokenGatesWarning } from "./broken-gates.ts";
import { briefing } from "./words.ts";

const AWAITS_TRUST = `canarygate: ${CONFIG_FILE} would loosen the guard. That part is ignored until you run \`canarygate guard trust\`.`;

export async function onSessionStart(
  event: GuardEvent & { kind: "session-start" },
  session: Session,
): Promise<GuardAnswer> {
  const note = briefing(suggestedCheck(event.cwd, session));
  if (!event.fresh) return { note };
  const warnings = [session.policy.awaitsTrust && AWAITS_TRUST, await brokenGatesWarning(event.cwd, session)];
  return { note, warning: warnings.filter(Boolean).join("\n") };
}
