import type { Host, HostName } from "@canarygate/host-kit";
import { claude } from "./claude/index.ts";
import { codex } from "./codex/index.ts";
import { gemini } from "./gemini/index.ts";

export const hosts: readonly Host[] = [claude, codex, gemini];

export function hostNamed(name: HostName): Host {
  const host = hosts.find((candidate) => candidate.name === name);
  if (!host) throw new Error(`No host is called "${name}". Choose from ${hosts.map((one) => one.name).join(", ")}.`);
  return host;
}

/** The host that a settings file belongs to, if its path shows that. The innermost host's folder decides. */
export function hostOfFile(path: string): Host | undefined {
  const parts = path.split(/[\\/]/);
  const folder = parts.findLast((part) => hosts.some((host) => host.folder === part));
  return hosts.find((host) => host.folder === folder) ?? hosts.find((host) => host.otherFiles.test(parts.join("/")));
}
