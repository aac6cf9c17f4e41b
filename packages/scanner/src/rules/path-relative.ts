import { join } from "node:path";
import { isWithin } from "@canarygate/files";
import { anchored, type Rule, replace, scriptsInCommand, wiringRule } from "../checking/index.ts";

export const pathRelative: Rule<{ path: string; instead: string }> = wiringRule({
  title: "The script's path is relative",
  help: "This host starts hooks in the agent's current folder, so a relative path stops working after the agent's first `cd`.",
  wrongWhen: "The agent never changes folder, or you mean to run the script of whichever folder it is in.",
  severity: "warning",
  message: ({ path }) => `${path} is relative to the agent's working directory, so it won't be found after a \`cd\`.`,
  fix: ({ instead }) => `Write ${instead}.`,
  check(subject) {
    const { host, hook, session, launch, event } = subject;
    return scriptsInCommand(subject).map(({ relative, site, file, word, unquoted }) => {
      if (!relative || !file || unquoted || event?.role === "session-start") return undefined;
      if (hook.root && isWithin(hook.root, file)) return undefined;
      if (host.launch(hook, { ...session, cwd: join(session.startDir, "src") }).cwd === launch?.cwd) return undefined;
      const instead = anchored(subject, file);
      return { args: { path: word, instead }, at: site, repair: [replace(site, instead)] };
    });
  },
});
