import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "./skip-barrels.ts";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

const bundled = new Set<string>();

/** Remembers the packages that went into a bundle. */
export function noteBundled({ inputs }: { inputs: object }): void {
  for (const folder of Object.keys(inputs).flatMap((input) => PACKAGE_FOLDER.exec(input) ?? [])) bundled.add(folder);
}

/** Writes the licences of the bundled packages beside the bundles, as their terms ask. */
export const licences: Plugin = {
  name: "licences",
  setup({ onEnd, initialOptions: { outdir = "dist" } }) {
    onEnd(({ metafile }) => {
      if (!metafile) return;
      noteBundled(metafile);
      const text = [...bundled].map(noticeOf).sort().join("\n\n---\n\n");
      mkdirSync(outdir, { recursive: true });
      // With "license" in its name, pnpm would take it for the package's own and leave ours out.
      writeFileSync(join(outdir, "THIRD-PARTY-NOTICES.txt"), `${text}\n`);
    });
  },
};
