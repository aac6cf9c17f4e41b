import { dirname } from "node:path";
import type { Layer, LoadFault, Path, RuleRequest } from "@canarygate/host-kit";
import {
  ignoredAt,
  ignoreRules,
  isRecord,
  judgeRules,
  nearest,
  pointerOf,
  type ReadRule,
  type RulesFound,
  recordAt,
  textsOf,
} from "@canarygate/host-kit";
import { meaningOf, sampleCall, textOfRule } from "./meant-rules.ts";
import { parseRule } from "./rule-syntax.ts";

const OUTCOMES = { deny: "block", ask: "ask" } as const;
const MEANS_REFUSAL = /deny|denied|block|disallow|forbid|reject|restrict|never|^ask|confirm|^ignorePatterns$/i;
/** Beside `permissions`, the host has settings of its own with such words in their names. */
const MEANS_REFUSAL_AT_TOP =
  /^(?:deny|ask|denyList|ignorePatterns|(?:deny|denied|disallowed|blocked)_?(?:tools|commands|paths|files))$/i;

/** A settings file that the host doesn't read from here, and why. */
export interface Overlooked {
  layer: Layer;
  why: "above-start" | "wrong-place";
  instead: string;
}

/** The deny and ask rules of these settings, and what is wrong with them. */
export function loadClaudeRules(
  settings: readonly Layer[],
  overlooked: readonly Overlooked[],
  request: RuleRequest,
): RulesFound {
  const isManagedOnly = settings.some(
    ({ scope, loaded, document }) =>
      scope === "managed" && loaded && recordAt(document.value).allowManagedPermissionRulesOnly === true,
  );
  const faults: LoadFault[] = [];
  const read = settings.flatMap((layer) => {
    const own = readRules(layer, request);
    faults.push(...strayLists(layer), ...repeatedLists(layer));
    if (isManagedOnly && layer.scope !== "managed") faults.push(...ignoreRules(own, "managed-only"));
    return own;
  });
  const unread = overlooked.flatMap(({ layer, why, instead }) => {
    const own = readRules(layer, request);
    faults.push(...ignoreRules(own, why, instead));
    return own.map(({ rule, canaries }) => ({ ...rule, canary: canaries[0] }));
  });
  const judged = judgeRules(read, faults, request);
  return { ...judged, permissions: [...judged.permissions, ...unread] };
}

function readRules({ document, scope, loaded }: Layer, request: RuleRequest): ReadRule[] {
  const { file } = document;
  const root = dirname(file) === request.host.userPaths(request).settings ? dirname(file) : request.startDir;
  return Object.entries(OUTCOMES).flatMap(([key, outcome]) => {
    const list = recordAt(document.value, "permissions")[key];
    return (Array.isArray(list) ? list : []).flatMap((entry, index): ReadRule[] => {
      const path = ["permissions", key, index];
      const [pointer, position] = [pointerOf(path), document.locate(path)];
      const text = typeof entry === "string" ? entry : JSON.stringify(entry);
      const terms = typeof entry === "string" ? { ...parseRule(text), root } : { tool: "" };
      const rule = { host: "claude" as const, scope, file, pointer, position, text, outcome, loaded, terms };
      if (typeof entry !== "string") return [{ rule, canaries: [], suspicion: { cause: "not-a-rule", corrected: [] } }];
      const { cause, rules, isBeyondRules, doubtful, isGuess } = meaningOf(text, root, request);
      if (!cause && rules.length === 0) return [];
      const corrected = isBeyondRules ? [] : [...new Set(rules.map(textOfRule))];
      const repair = corrected.length > 0 && !isGuess ? { pointer, values: corrected } : undefined;
      const canaries = rules.flatMap((meant) => sampleCall(meant, request) ?? []);
      return [{ rule, canaries, suspicion: cause && { cause, corrected, repair, doubtful } }];
    });
  });
}

/** Lists of things to refuse that stand under a key which the host doesn't have. */
function strayLists({ document }: Layer): LoadFault[] {
  const search = (value: unknown, path: Path): Path[] => {
    if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => search(inner, [...path, key]));
    const meansRefusal = path.some((key) => MEANS_REFUSAL.test(String(key)) || nearest(String(key), ["deny"]));
    const isKnown = path[0] === "permissions" && Object.hasOwn(OUTCOMES, String(path[1]));
    return Array.isArray(value) && textsOf(value).length > 0 && meansRefusal && !isKnown ? [path] : [];
  };
  return Object.entries(recordAt(document.value))
    .filter(([key]) => MEANS_REFUSAL_AT_TOP.test(key) || key === "tools" || nearest(key, ["permissions"]))
    .flatMap(([key, value]) => search(value, [key]))
    .filter((path) => !path.some((key) => /^(?:_|\/\/|#|\$?comment)/i.test(String(key))))
    .map((path) => ignoredAt(document.locate(path, "key"), "unknown-key", path.join(".")));
}

function repeatedLists({ document }: Layer): LoadFault[] {
  return document
    .repeatedKeys()
    .filter(({ path }) => /^permissions(?:\/(?:deny|ask))?$/.test(path.join("/")))
    .map(({ path, position }) => ignoredAt(position, "repeated-key", path.join(".")));
}
