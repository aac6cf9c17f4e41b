import { deviceStream, type Site, textAt } from "@canarygate/scripts";
import {
  eachFeed,
  type Found,
  flowRule,
  hasSockets,
  hostOf,
  type Rule,
  readsEvent,
  replace,
} from "../checking/index.ts";

export const deviceOnSocket: Rule<{ path: string }> = flowRule({
  title: "A standard stream is opened by its path",
  help: "This host connects hooks by sockets, and Linux can't open a socket through /dev/stdin, /dev/stdout or /dev/stderr.",
  wrongWhen: "The agent runs on macOS, where these paths do open, and the audit ran on Linux.",
  message: ({ path }, context) => `${path} can't be opened here, because ${hostOf(context)} gives hooks sockets.`,
  fix: ({ path }) =>
    /in|0/.test(path)
      ? "Read the stream itself: plain `cat`, or file descriptor 0."
      : "Write to the stream itself, as with `>&2`.",
  check(subject) {
    if (!hasSockets(subject)) return undefined;
    const writes = subject.facts.fileUses.filter(({ how, path }) => how === "write" && deviceStream(path));
    return [...reads(subject), ...writes.map(({ site }) => opened(site, false))];
  },
});

const reads = eachFeed<{ path: string }>(
  "stdin",
  ({ empty, blinds }, subject) =>
    empty?.cause === "device" && (blinds() || !readsEvent(subject)) && opened(empty.site, blinds()),
);

function opened(site: Site, certain: boolean): Found<{ path: string }> {
  const written = textAt(site);
  const path = /\/(dev|proc)[\w/]+/.exec(written)?.[0] ?? "/dev/stdin";
  const descriptor = /in|0/.test(path) ? 0 : /out|1/.test(path) ? 1 : 2;
  const before = site.source.text.slice(site.source.text.lastIndexOf("\n", site.start) + 1, site.start);
  const redirect = /^(\d?)(<|>>?)/.exec(written);
  let text = /^["']/.test(written) && !/cat|jq/.test(before) ? `${descriptor}` : "-";
  if (redirect)
    text = before.trimEnd().endsWith("$(") ? "cat" : `${redirect[1]}${descriptor === 0 ? "<" : ">"}&${descriptor}`;
  return { args: { path }, at: site, certain, experiment: [{ kind: "pipes" }], repair: [replace(site, text)] };
}
