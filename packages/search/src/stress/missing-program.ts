import { mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { findProgram, searchPath } from "@canarygate/files";
import type { Stress } from "@canarygate/launch";
import type { Reading } from "@canarygate/scanner";

/** Programs that a teammate's machine or a fresh container may lack. */
const OPTIONAL_PROGRAM = /^(?:jq|yq|python[\d.]*|node|ruby|perl|php|uv|bun|deno|npx)$/;
/** What our own launch and stand-ins need. */
const ALWAYS_LINKED = ["sh", "bash", "env", "cat", "grep", "tr"];

export function optionalPrograms({ commands, sources }: Reading): string[] {
  const isStarted = (file: string) => commands.some(([program = ""]) => basename(program) === basename(file));
  const byShebang = sources.flatMap(
    ({ file, text }) => (file && isStarted(file) && text.match(/^#!\S*env +(?:-S +)?(\S+)/)?.[1]) || [],
  );
  return [...new Set([...commands.map(([program = ""]) => program), ...byShebang])].filter((program) =>
    OPTIONAL_PROGRAM.test(program),
  );
}

/** Takes a program off the PATH. A stand-in that fails would not do, since `command -v` would still find it. */
export function withoutProgram(program: string, reading: Reading, shelf: string): Stress {
  // Linking all of /usr/bin is slow, and a hook that has been read whole can start only what it names.
  const named = reading.complete
    ? new Set([...ALWAYS_LINKED, ...reading.sources.flatMap(({ text }) => text.match(/[\w.+-]+/g) ?? [])])
    : undefined;
  const replace = (folder: string) => {
    const real = realpathSync(folder);
    const links = join(shelf, "without", program, encodeURIComponent(real));
    mkdirSync(links, { recursive: true });
    const linked = new Set([program, ...readdirSync(links)]);
    for (const name of named ?? readdirSync(real)) {
      if (!linked.has(name) && findProgram(name, [real])) symlinkSync(join(real, name), join(links, name));
    }
    return links;
  };
  return {
    alter({ launch, payload }) {
      const folders = searchPath(launch.env).map((folder) =>
        findProgram(program, [folder]) ? replace(folder) : folder,
      );
      return { payload, launch: { ...launch, env: { ...launch.env, PATH: folders.join(delimiter) } } };
    },
  };
}
