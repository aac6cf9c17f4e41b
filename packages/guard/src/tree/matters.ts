import { pathFrom, realPath } from "@canarygate/files";
import { guardHosts } from "@canarygate/hosts/guard";
import { guardHome } from "../machine/home.ts";
import type { SessionView } from "../session/session.ts";

const PROSE = /\.(md|mdx|markdown|rst|adoc|asciidoc|txt|text|cff|bib)$/i;
const MEDIA_OR_LOG = /\.(rtf|pdf|docx?|odt|log|png|jpe?g|gif|svg|webp|avif|ico|icns|bmp|tiff?|heic)$/i;
/** The settings of CI services, editors, git and agents, which no check that runs here reads. */
const SETTINGS = new RegExp(
  String.raw`(^|/)\.(github|gitlab|circleci|buildkite|vscode|idea|zed|devcontainer|changeset|${Object.keys(guardHosts).join("|")}|cursor)/.*\.(ya?ml|jsonc?|toml|xml|mdc)$|(^|/)(\.(git(ignore|attributes|keep)|(docker|npm)ignore|editorconfig|mailmap|gitlab-ci\.yml|pre-commit-config\.yaml|env\.(example|sample)|mcp\.json|canarygate[\w-]*\.json)|renovate\.json5?|codecov\.ya?ml)$`,
);
const NOTICE =
  /(^|\/)(README|LICEN[CS]E|UNLICENSE|COPYING|NOTICE|AUTHORS|CONTRIBUT(ORS|ING)|CHANGE(LOG|S)|HISTORY|NEWS|TODO|CODEOWNERS|CITATION|MAINTAINERS|SECURITY|THANKS|CREDITS|PATENTS)(-[\w.]+)?$/;
/** Text files that tools or tests read. */
const INPUT_TEXT =
  /(^|\/)([^/]*(requirements|constraints)[^/]*|CMakeLists|conanfile|meson_options|runtime|(requirements|testdata|(__)?fixtures(__)?|golden)\/.+)\.txt$/i;
/** What tools leave behind, whether or not the project has told git so. */
const LITTER =
  /(^|\/)(\.git|node_modules|__pycache__|\.(pytest|mypy|ruff)_cache|\.venv|\.tox|\.gradle|\.turbo|\.nyc_output|\.eslintcache|\.coverage|\.DS_Store|[^/]+\.(pyc|swp|tsbuildinfo))(\/|$)/;

export const isMedia = (path: string): boolean => MEDIA_OR_LOG.test(path) && !path.endsWith(".log");

export interface Scope {
  /** Whether anything at or below this path could matter. Paths are relative to the work tree. */
  covers(path: string): boolean;
  /** Whether a change to this file is looked at for secrets. */
  watches(path: string): boolean;
  /** Whether a change to this file calls for a check, if git doesn't ignore it. */
  matters(path: string): boolean;
}

export function scopeOf(root: string, { policy, options }: SessionView): Scope {
  const ownFiles = Object.values(guardHosts).flatMap((host) => host.ownFiles.map((path) => `/${path}/`));
  const ownFolder = `${pathFrom(root, realPath(guardHome(options).folder))}/`;
  const covers = (path: string) =>
    !LITTER.test(path) &&
    !`${path}/`.startsWith(ownFolder) &&
    !ownFiles.some((own) => `/${path}/`.includes(own)) &&
    !policy.ignores(path);
  const isProse = (path: string) => NOTICE.test(path) || (PROSE.test(path) && !INPUT_TEXT.test(path));
  const watches = (path: string) => !MEDIA_OR_LOG.test(path) && covers(path);
  return { covers, watches, matters: (path) => !isProse(path) && !SETTINGS.test(path) && watches(path) };
}
