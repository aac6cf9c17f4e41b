import { dirname, join } from "node:path";
import { valueAt } from "@canarygate/files";
import type { IgnoredCause, Layer, LoadFault, Outcome, Path, RuleRequest, Scope } from "@canarygate/host-kit";
import {
  absolutePath,
  ignoredAt,
  ignoreRules,
  judgeRules,
  type ReadRule,
  type RulesFound,
  textsOf,
} from "@canarygate/host-kit";
import { policyRule } from "./meant-rules.ts";
import { toolOfClass } from "./meant-tools.ts";
import type { PolicyTerms } from "./policies.ts";
import { SHELL_TOOL } from "./policies.ts";
import { readPolicy } from "./policy-file.ts";

const TIERS = { plugin: 2, user: 4, managed: 5 };

/** The rules in policy files, and those that the settings' lists of tools stand for. */
export function loadGeminiRules(layers: readonly Layer[], systemFile: string, request: RuleRequest): RulesFound {
  const { reader, startDir } = request;
  const settings = layers.filter(({ scope }) => scope !== "plugin");
  const faults: LoadFault[] = [];
  const seen = new Set<string>();
  const policies = (
    place: string,
    scope: Scope,
    tier: number,
    ignored?: (file: string) => [IgnoredCause, string] | undefined,
    glob = "*.toml",
  ) =>
    (place.endsWith(".toml") ? [place] : reader.find(place, glob)).flatMap((file) => {
      const document = seen.has(file) ? undefined : reader.read(file);
      seen.add(file);
      if (!document) return [];
      const found = readPolicy(document, scope, tier, request.host);
      const why = ignored?.(file);
      faults.push(...(why ? ignoreRules(found.read, ...why) : found.faults));
      return found.read;
    });

  const userFolder = join(request.host.userPaths(request).settings, "policies");
  const named = settings.flatMap(({ document, scope, loaded }) =>
    textsOf(loaded ? valueAt(document.value, ["policyPaths"]) : []).map((path) => ({
      scope,
      place: absolutePath(path, startDir, request.home),
    })),
  );
  const fromFiles = () => [
    ...policies(join(dirname(systemFile), "policies"), "managed", TIERS.managed, (file) =>
      reader.isProtected(file) ? undefined : ["unprotected", ""],
    ),
    ...named.flatMap(({ place, scope }) => policies(place, scope, TIERS.user)),
    ...policies(userFolder, "user", TIERS.user, () => (named.length > 0 ? ["policy-paths", userFolder] : undefined)),
    ...policies(userFolder, "user", TIERS.user, () => ["wrong-place", userFolder], "*/*.toml"),
    ...policies(join(startDir, ".gemini/policies"), "project", TIERS.user, () => ["project-policy", userFolder]),
    // An extension's rules may refuse, but not allow.
    ...policies(request.host.userPaths(request).plugins, "plugin", TIERS.plugin, undefined, "*/policies/*.toml").filter(
      ({ rule }) => rule.outcome !== "allow",
    ),
  ];
  const fromSettings = settings.flatMap((layer) => {
    const read = rulesOfSettings(layer, request);
    if (layer.scope === "project" && layer.untrusted) faults.push(...ignoreRules(read, "untrusted", startDir));
    if (textsOf(valueAt(layer.document.value, ["excludeTools"])).length > 0) {
      faults.push(ignoredAt(layer.document.locate(["excludeTools"], "key"), "unknown-key", "excludeTools"));
    }
    return read;
  });
  const read = [...fromSettings, ...(request.settings ? [] : fromFiles())];
  return judgeRules(read, faults, request);
}

function rulesOfSettings({ document, scope, loaded }: Layer, request: RuleRequest): ReadRule[] {
  const rule = (outcome: Outcome, toolAt: Path, terms: PolicyTerms) =>
    policyRule({ host: request.host, document, scope, loaded, outcome, terms, toolAt });
  const listed = (path: Path) =>
    textsOf(valueAt(document.value, path)).map((name, index) => ({ name, at: [...path, index] }));
  const toolOf = (name: string) => (name === "ShellTool" ? SHELL_TOOL : name);
  /** A list of what is allowed also refuses the rest: of the tools, or of the commands once it names one. */
  const allowList = (key: string, priority: number, rest: (hasCommands: boolean) => string | undefined) => {
    const allowed = listed(["tools", key]).map(({ name, at }) => {
      const [, tool = name, argument] = /^([\w-]+)\((.*)\)$/.exec(name) ?? [];
      const commandPrefix = toolOf(tool) === SHELL_TOOL ? argument : undefined;
      return rule("allow", at, { tool: toolOf(tool), priority, commandPrefix });
    });
    const tool = allowed.length > 0 ? rest(allowed.some((one) => one.rule.terms.commandPrefix)) : undefined;
    const refusal = tool && rule("block", ["tools", key], { tool, priority: priority - 0.01 }).rule;
    return [
      ...allowed,
      ...(refusal ? [{ rule: { ...refusal, text: `everything that tools.${key} doesn't list` }, canaries: [] }] : []),
    ];
  };
  return [
    ...listed(["context", "includeDirectories"]).map(({ name, at }) =>
      rule("allow", at, { tool: "", priority: 0, folder: absolutePath(name, request.startDir, request.home) }),
    ),
    ...listed(["mcp", "excluded"]).map(({ name, at }) =>
      rule("block", at, { tool: name === "*" ? "mcp_*" : `mcp_${name}_*`, priority: 4.9 }),
    ),
    ...listed(["tools", "exclude"]).map(({ name, at }) =>
      rule("block", at, { tool: toolOfClass(name, request.host) ?? name, priority: 4.4 }),
    ),
    ...listed(["tools", "confirmationRequired"]).map(({ name, at }) =>
      rule("ask", at, { tool: toolOf(name), priority: 4.35 }),
    ),
    ...allowList("allowed", 4.3, (hasCommands) => (hasCommands ? SHELL_TOOL : undefined)),
    ...allowList("core", 4.25, () => "*"),
  ];
}
