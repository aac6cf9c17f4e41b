import type { LoadFault, SettingsDocument } from "@canarygate/host-kit";
import {
  fieldFaults,
  invalidValue,
  isRecord,
  LIST,
  OBJECT,
  oneOf,
  type Rules,
  SWITCH,
  TEXT,
  valueAt,
} from "@canarygate/host-kit";

// Only settings that the real host was seen to reject a file for. It checks more.
const SECTIONS: ReadonlyArray<{ path: string[]; rules: Rules; required?: string[] }> = [
  {
    path: [],
    rules: {
      model: TEXT,
      apiKeyHelper: TEXT,
      outputStyle: TEXT,
      env: OBJECT,
      permissions: OBJECT,
      statusLine: OBJECT,
      attribution: { expected: "an object", test: (value) => isRecord(value) || typeof value === "boolean" },
      sandbox: OBJECT,
      enabledPlugins: OBJECT,
      cleanupPeriodDays: {
        expected: "a whole number above 0",
        test: (value) => Number.isInteger(value) && Number(value) > 0,
      },
      includeCoAuthoredBy: SWITCH,
      enableAllProjectMcpServers: SWITCH,
      disableAllHooks: SWITCH,
    },
  },
  {
    path: ["permissions"],
    rules: {
      allow: LIST,
      deny: LIST,
      ask: LIST,
      defaultMode: oneOf("default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"),
    },
  },
  { path: ["statusLine"], rules: { type: oneOf("command"), command: TEXT }, required: ["type", "command"] },
];

/** Settings beside the hooks whose wrong value voids the whole file. */
export function invalidSettings(document: SettingsDocument): LoadFault[] {
  return SECTIONS.flatMap(({ path, rules, required }) => {
    const section = valueAt(document.value, path);
    return (isRecord(section) ? fieldFaults(section, rules, required) : []).map((fault) => {
      const at = [...path, fault.field];
      return invalidValue(document, at, { ...fault, field: at.join(".") }, "file");
    });
  });
}
