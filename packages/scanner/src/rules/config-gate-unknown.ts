import { declarationOf, discover } from "@canarygate/config";
import { nearest } from "@canarygate/hosts";
import { didYouMean, type Rule, wiringRule } from "../checking/index.ts";

export const configGateUnknown: Rule<{ id: string; suggestion?: string }> = wiringRule({
  title: "A declared gate names no hook",
  help: "An id changes with its hook's event, matcher and order. Canaries under an old id no longer run.",
  wrongWhen: "The hook is in settings that this machine doesn't have, such as a colleague's own.",
  effect: "none",
  message: ({ id, suggestion }) => `No hook has the declared id '${id}'${didYouMean(suggestion)}`,
  fix: "Use an id from `canarygate scan`, or remove the declaration.",
  checkSetUp({ config: { config, locate }, discovery, options }) {
    const declared = Object.keys(config.audit?.gates ?? {});
    // With the audit narrowed, a declared hook may be among those left out.
    const isNarrowed = declared.length > 0 && (options.settings !== undefined || options.hosts !== undefined);
    const others = isNarrowed
      ? discover({ ...options, cwd: discovery.startDir, settings: undefined, hosts: undefined }).hooks
      : [];
    const hooks = [...discovery.hooks, ...others];
    const used = new Set(hooks.map((hook) => declarationOf(config, hook)?.key));
    const ids = hooks.map(({ id }) => id);
    return declared
      .filter((id) => !used.has(id))
      .map((id) => ({
        args: { id, suggestion: nearest(id, ids) ?? ids.find((other) => other.endsWith(`:${id}`)) },
        at: locate(["audit", "gates", id]),
        // A misspelt event or matcher leaves the declaration unchecked on every machine.
        severity: nearest(id, ids)?.startsWith(`${id.split("#")[0]}#`) === false ? "error" : "warning",
      }));
  },
});
