import type { Host, HostName } from "@canarygate/host-kit";
import { hosts } from "./registry.ts";

export function hostNamed(name: HostName): Host {
  const host = hosts.find((candidate) => candidate.name === name);
  if (!host) throw new Error(`No host is called "${name}". Choose from ${hosts.map((one) => one.name).join(", ")}.`);
  return host;
}

/** The host that a settings file belongs to, if its path shows that. The innermost host's folder decides. */
export function hostOfFile(path: string): Host | undefined {
  const whole = `/${path.replaceAll("\\", "/")}`;
  const depth = ({ folder }: Host) => whole.lastIndexOf(`/${folder}/`);
  const [innermost] = hosts.filter((host) => depth(host) >= 0).sort((a, b) => depth(b) - depth(a));
  return innermost ?? hosts.findLast((host) => host.otherFiles.test(whole));
}
