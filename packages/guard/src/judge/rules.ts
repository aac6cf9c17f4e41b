import { join } from "node:path";
import { isWithin, realPath } from "@canarygate/files";
import { guardHosts } from "@canarygate/hosts/guard";
import { disk } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";

const MAX_RULES = 20;
const LIST_MARK = /^\s{0,12}([-*+]|\d{1,3}[.)])\s+/;
const BINDING = /\b(must|never|always|do not|don't|avoid|forbidden|required)\b|^(no|use|prefer|keep)\b/i;

/** The project's rules: those in its config, then the binding lines of its instructions for agents. */
export function projectRules({ root, policy }: SessionView): string[] {
  const written = Object.values(guardHosts)
    .map((host) => realPath(join(root, host.rulesFile)))
    // Rules are sent out, so a link must not lead to a file outside the project.
    .filter((file) => isWithin(root, file))
    .flatMap((file) => rulesIn(disk.read(file) ?? ""));
  return [...new Set([...policy.rules, ...written])].slice(0, MAX_RULES);
}

function rulesIn(markdown: string): string[] {
  const prose = markdown.split(/^ {0,12}```.*$/m).filter((_, index) => index % 2 === 0);
  return prose
    .flatMap((part) => part.split(/\r?\n(?=\s{0,12}(?:[-*+#|]|\d{1,3}[.)])\s|\r?\n)|(?<=^#.{0,200})\r?\n/m))
    .map((block) => block.trim().replace(LIST_MARK, "").replace(/\s+/g, " "))
    .filter((block) => !/^[#|]/.test(block) && BINDING.test(block));
}
