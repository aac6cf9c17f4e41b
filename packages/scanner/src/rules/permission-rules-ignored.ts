import type { IgnoredCause } from "@canarygate/hosts";
import { type HostRule, hostOf, wiringRule } from "../checking/index.ts";

const WORDS: Record<IgnoredCause, (host: string, detail: string) => [message: string, fix: string]> = {
  "unknown-key": (host, key) => [
    `${host} has no setting called ${key}, so the rules under it are ignored.`,
    "Move them to where the host reads rules: permissions.deny in Claude Code, tools.exclude or [[rule]] in Gemini CLI.",
  ],
  "repeated-key": (_, key) => [`${key} stands twice, so the rules in this one are lost.`, "Merge the two."],
  "above-start": (host, folder) => [
    `${host} doesn't load this file's permission rules when it is started in a subdirectory.`,
    `Start the agent, and the audit, in ${folder}.`,
  ],
  "wrong-place": (host, place) => [`${host} never loads permission rules from this file.`, `Put them in ${place}.`],
  "project-policy": (host, folder) => [
    `${host} doesn't load policies from a project's .gemini/policies folder.`,
    `Move the file to ${folder}, or list both folders under policyPaths in the settings.`,
  ],
  "policy-paths": (host, folder) => [
    `The settings have policyPaths, so ${host} no longer loads the policies in this folder.`,
    `Add ${folder} to policyPaths.`,
  ],
  unprotected: (host) => [
    `${host} skips these system policies, as others than root can change them.`,
    "Make root the owner of the file and its folder, and run chmod go-w on both.",
  ],
  untrusted: (host, folder) => [
    `${host} ignores these permission rules until you trust the project.`,
    `Start the agent in ${folder} and trust that folder. In CI, pass --assume-trusted.`,
  ],
  "managed-only": (host) => [
    `The managed settings have allowManagedPermissionRulesOnly, so ${host} ignores this file's permission rules.`,
    "Ask your administrator to add them to the managed settings.",
  ],
  "line-ends": (host, effect) => [
    `${host} doesn't take a carriage return alone for the end of a line, so ${effect}.`,
    "Save the file with LF line endings.",
  ],
  invalid: (host, why) => [`${host} drops every rule in this file: ${why}.`, "Correct it."],
  "stops-host": (host, why) => [`${host} refuses to start with this file of rules: ${why}.`, "Correct it."],
  "not-readable": (_, why) => [
    `canarygate could not read all the rules in this file: ${why}.`,
    "Check them with the host itself. canarygate's verdicts leave those rules out.",
  ],
};

export const permissionRulesIgnored: HostRule<"permission-rules-ignored"> = wiringRule({
  title: "A list or file of permission rules is ignored",
  help: "Rules count only under the right key, in a file that the host loads from here and finds valid.",
  wrongWhen: "You start the agent in another folder, or name the file with a flag. Or another program reads that key.",
  effect: "none",
  severity: "error",
  message: ({ cause, detail }, context) => WORDS[cause](hostOf(context), detail)[0],
  fix: ({ cause, detail }, context) => WORDS[cause](hostOf(context), detail)[1],
  fromHost: ({ cause }) => ({ severity: cause === "not-readable" ? "warning" : "error" }),
});
