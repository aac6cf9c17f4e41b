import type { GuardAnswer, GuardEvent } from "@canarygate/hosts/guard";
import { suggestedCheck } from "../checks/suggest.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import type { Session } from "../session/session.ts";
import { briefing } from "./words.ts";

const AWAITS_TRUST = `canarygate: ${CONFIG_FILE} would loosen the guard. That part is ignored until you run \`canarygate guard trust\`.`;

export function onSessionStart(event: GuardEvent & { kind: "session-start" }, session: Session): GuardAnswer {
  const note = briefing(suggestedCheck(event.cwd, session));
  return session.policy.awaitsTrust && event.fresh ? { note, warning: AWAITS_TRUST } : { note };
}
