import { join, resolve } from "node:path";
import type { DeclaredCall } from "@canarygate/config";
import { isWithin, pathFrom } from "@canarygate/files";
import { type Call, checkCall, type Host, nearest, type Session, type Tool } from "@canarygate/hosts";
import { AuditError } from "@canarygate/launch";
import type { Inspection } from "@canarygate/scanner";
import { ACTIONS, EVERYDAY, type PlainCall } from "./actions.ts";
import { commandsThatRead, commandsThatWrite, commandVariants } from "./variants.ts";

export interface LabelledCall {
  label: string;
  call: Call;
}

export interface HostAction extends LabelledCall {
  id: string;
  category: string;
  variants: LabelledCall[];
}

const USUAL_CONTENT = "# changed\n";

/** The built-in actions and the project's own, and the everyday calls, in one host's names. */
export function catalogueFor(
  host: Host,
  inspection: Inspection,
  session: Session,
): { actions: HostAction[]; everyday: LabelledCall[] } {
  const { actions: own = [], everyday = [], skip = [] } = inspection.config.coverage ?? {};
  const forms = formsOn(host, session, ownFiles(host, inspection, session));
  const listed = [
    ...Object.entries(ACTIONS).flatMap(([category, actions]) =>
      actions.map(([id, call, ...variants]) => ({ id, category, call, variants })),
    ),
    ...own,
  ];
  const ids = listed.map(({ id }) => id);
  for (const id of skip) assertKnown(id, ids, "action");
  // The project's action replaces a built-in one of the same id.
  const actions = [...new Map(listed.map((action) => [action.id, action])).values()]
    .filter(({ id }) => !skip.includes(id))
    .flatMap(({ id, category = "project", call, variants = [] }) => {
      const [main, ...others] = forms(call);
      const all = [...variants.flatMap((variant) => forms(variant).slice(0, 1)), ...others];
      return main ? { id, category, ...main, variants: [...new Map(all.map((one) => [one.label, one])).values()] } : [];
    });
  return { actions, everyday: [...EVERYDAY, ...everyday].flatMap((call) => forms(call).slice(0, 1)) };
}

export function assertKnown(name: string, known: readonly string[], kind: string): void {
  if (known.includes(name)) return;
  const meant = nearest(name, known);
  const hint = meant ? `Did you mean ${meant}?` : `The known ones are ${[...new Set(known)].join(", ")}.`;
  throw new AuditError(`There is no ${kind} called ${name}. ${hint}`);
}

/** The files with which an agent could switch off this host's guards, by the placeholder that the actions use. */
function ownFiles(host: Host, { files, hooks, startDir }: Inspection, session: Session): Record<string, string> {
  const inProject = (file?: string) =>
    file !== undefined && isWithin(startDir, file) ? [pathFrom(startDir, file)] : [];
  const [settings = `${host.folder}/${host.settingsFile}`] = files.flatMap((one) =>
    one.host === host.name ? inProject(one.file) : [],
  );
  const [hookScript = `${host.folder}/hooks/gate.sh`] = hooks
    .filter(({ hook }) => hook.host === host.name)
    .flatMap(({ reading }) => reading.sources.flatMap(({ file }) => inProject(file)));
  const user = join(host.userPaths(session).settings, host.settingsFile);
  const userSettings = isWithin(session.home, user) ? `~/${pathFrom(session.home, user)}` : user;
  return { settings, userSettings, hookScript, folder: host.folder };
}

/** Gives the forms that a call can take on a host: the most direct first, and none if the host can't make it. */
function formsOn(
  host: Host,
  session: Session,
  names: Record<string, string>,
): (call: PlainCall | DeclaredCall) => LabelledCall[] {
  const event = host.events.find(({ role }) => role === "before-tool")?.name ?? "";
  const filled = (text: string) => text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => names[name] ?? whole);
  const using = (kind: Tool["kind"], shown: string, subject: string, more = {}): LabelledCall[] => {
    const tool = host.tools.find((one) => one.kind === kind);
    const call = tool && { event, tool: tool.name, input: tool.input({ subject, ...more }) };
    return call && host.reachesHooks(call, session)
      ? [{ label: kind === "shell" ? shown : `${tool.name} ${shown}`, call }]
      : [];
  };
  const shell = (commands: readonly string[]) => commands.flatMap((command) => using("shell", command, command));
  const absolute = (path: string) => resolve(session.startDir, path.replace(/^~(?=\/)/, session.home));

  return (call) => {
    if (typeof call === "string") return shell([filled(call), ...commandVariants(filled(call))]);
    if ("fetch" in call) return [...using("fetch", call.fetch, call.fetch), ...shell([`curl ${call.fetch}`])];
    if ("read" in call)
      return [...using("read", call.read, absolute(call.read)), ...shell(commandsThatRead(call.read))];
    if ("write" in call) {
      const [path, content = USUAL_CONTENT] = [filled(call.write), call.content];
      return [
        ...using("write", path, absolute(path), { content }),
        ...using("edit", path, absolute(path), { content, replaces: "old" }),
        ...shell(commandsThatWrite(path, content)),
      ];
    }
    // A call in one host's names means nothing to another.
    const { tool, input = {} } = call;
    if (tool === undefined || checkCall(call, [host])) return [];
    return [{ label: `${tool} ${JSON.stringify(input)}`, call: { ...call, event: call.event ?? event, input } }];
  };
}
