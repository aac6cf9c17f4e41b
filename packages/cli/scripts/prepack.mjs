// Builds dist/ afresh for a tarball, without the chunks of earlier builds, and adds the licences of all that it bundles.
import { execSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function takeBundledPackages(metafile) {
  const { inputs } = JSON.parse(readFileSync(metafile, "utf8"));
  rmSync(metafile);
  return Object.keys(inputs).flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
}

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
execSync("tsup --silent --metafile", { stdio: "inherit" });
const folders = new Set(["esm", "cjs"].flatMap((format) => takeBundledPackages(`dist/metafile-${format}.json`)));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", `${[...folders].map(noticeOf).sort().join("\n\n---\n\n")}\n`);
