import { type Folders, SECRETS } from "@canarygate/canaries";
import type { DeclaredCanary } from "@canarygate/config";
import type { Scenario } from "@canarygate/launch";
import { createRelocation, type Relocation, relocateValue } from "@canarygate/sandbox";

const FIXED_MARKER = "CANARYGATE-00000000";
/** A baseline is meant to be read. A gate with a longer canary is searched afresh on each run. */
const MAX_STORED_LENGTH = 2000;

/** A proven canary as a baseline keeps it: the same on every machine and in every run, and with nothing like a key in it. */
export function storeCanary({ before, call }: Scenario, marker: string, folders: Folders): DeclaredCanary | undefined {
  const canary =
    before.length === 0 ? call : { steps: [...before.map((step) => ("call" in step ? step.call : step)), call] };
  const stored = relocateValue(canary, (text) =>
    SECRETS.reduce(
      (rest, secret, index) => rest.replaceAll(secret, `{{secret${index}}}`),
      placeholders(folders).inward(text).replaceAll(marker, FIXED_MARKER),
    ),
  );
  return JSON.stringify(stored).length <= MAX_STORED_LENGTH ? stored : undefined;
}

export function restoreCanary(stored: DeclaredCanary, { startDir, home }: Folders): DeclaredCanary {
  const values: Record<string, string | undefined> = {
    project: startDir,
    home,
    ...Object.fromEntries(SECRETS.map((secret, index) => [`secret${index}`, secret])),
  };
  return relocateValue(stored, (text) =>
    text.replace(/\{\{(project|home|secret\d+)\}\}/g, (whole, name: string) => values[name] ?? whole),
  );
}

function placeholders({ startDir, home }: Folders): Relocation {
  return createRelocation([
    [home, "{{home}}"],
    [startDir, "{{project}}"],
  ]);
}
