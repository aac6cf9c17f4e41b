import { nearest } from "@canarygate/hosts";
import { guardHosts } from "@canarygate/hosts/guard";

export function wrongHost(given: string): string {
  const names = Object.keys(guardHosts);
  const meant = nearest(given, names);
  return `canarygate-hook is off: ${meant ? `did you mean --host ${meant}?` : `it needs --host ${names.join("|")}.`}`;
}
