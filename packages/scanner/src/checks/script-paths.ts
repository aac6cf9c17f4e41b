import { join } from "node:path";
import { narrow, type Start, textAt } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault, replace } from "./fault.ts";
import { anchored, isFatal } from "./starts.ts";

/** Paths in the command that work only from one folder, or only without a space. */
export const checkScriptPaths: Check = (subject) =>
  subject.facts.starts
    .filter(({ how, state, site }) => how !== "path" && state !== "missing" && !site.source.file)
    .flatMap((start) => unquoted(subject, start) ?? quotedTwice(subject, start) ?? relative(subject, start) ?? []);

function unquoted(subject: Subject, start: Start): Fault | undefined {
  if (!start.unquoted) return undefined;
  const { name: variable, splits } = start.unquoted;
  if (!splits && /^\$\{?HOME\b/.test(variable)) return undefined;
  const edit = start.site.exact ? replace(narrow(start.site, variable), `"${variable}"`) : undefined;
  const certain = !splits || isFatal(subject, start);
  return fault(
    subject,
    "path-unquoted",
    { variable, splits },
    { site: start.site, certain, ...(splits ? { experiment: [edit] } : { severity: "warning" }), repair: [edit] },
  );
}

function quotedTwice(subject: Subject, { site }: Start): Fault | undefined {
  const { host, hook, session } = subject;
  const variable = /^"[^"]*?\$(\w+)/.exec(textAt(site))?.[1];
  const spaced = "/a b";
  const command =
    variable &&
    host.launch({ ...hook, command: textAt(site) }, { ...session, startDir: spaced, cwd: spaced }).shellCommand;
  if (!variable || !command?.includes(`'${spaced}'`)) return undefined;
  return fault(
    subject,
    "path-quoted-twice",
    { variable },
    { site, certain: true, repair: [replace(narrow(site, `$${variable}`), `\${${variable}}`)] },
  );
}

function relative(subject: Subject, { relative, site, file, word }: Start): Fault | undefined {
  const { host, hook, session, launch } = subject;
  const followsAgent = host.launch(hook, { ...session, cwd: join(session.startDir, "src") }).cwd !== launch?.cwd;
  if (!relative || !file || !followsAgent || subject.event?.role === "session-start") return undefined;
  const instead = anchored(subject, file);
  return fault(
    subject,
    "path-relative",
    { path: word, instead },
    { site, certain: true, repair: [replace(site, instead)] },
  );
}
