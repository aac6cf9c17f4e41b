import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Fence, type FenceRequest, through } from "./fence.ts";

/** `sh-thd` is where macOS's Bash 3.2 keeps a here-document, whatever TMPDIR says. */
const PROFILE = `(version 1)
(allow default)
(deny network*)
(deny appleevent-send)
(deny lsopen)
(deny signal)
(allow signal (target same-sandbox))
(deny file-write*)
(allow file-write* (subpath (param "WRITABLE")) (literal "/dev/null") (regex #"^/dev/(fd/|std|tty)") (regex #"^/private/(var/)?tmp/sh-thd"))`;

/** Outbound traffic is limited by where it goes. Every socket's own end counts as local, so that would limit nothing. */
const LOOPBACK = `(allow network-bind network-inbound (local ip "localhost:*"))
(allow network-outbound (remote ip "localhost:*"))`;

const NO_KEYCHAIN = `(deny mach-lookup (global-name "com.apple.SecurityServer") (global-name "com.apple.securityd.xpc"))`;

/** macOS's own mktemp prefers a system folder to TMPDIR, unless it is given a whole template. */
const MKTEMP = `#!/bin/sh
flags= prefix=tmp folder=\${TMPDIR%/} template= next=
for word; do
  case $next in prefix) prefix=$word next=; continue ;; folder) folder=$word next=; continue ;; esac
  case $word in
    --*) flags="$flags $word" ;;
    -*t|-*p) [ \${#word} = 2 ] || flags="$flags \${word%?}"; case $word in *t) next=prefix ;; *) next=folder ;; esac ;;
    -*) flags="$flags $word" ;;
    *) template=1 ;;
  esac
done
[ -z "$template" ] || exec /usr/bin/mktemp "$@"
exec /usr/bin/mktemp $flags "$folder/$prefix.XXXXXXXXXX"
`;

export function seatbelt({ site, scratch, hidden }: FenceRequest): Fence {
  const programs = join(scratch, "seatbelt");
  mkdirSync(programs, { recursive: true });
  writeFileSync(join(programs, "mktemp"), MKTEMP, { mode: 0o755 });
  const profile = [
    PROFILE,
    ...(site.loopback ? [LOOPBACK] : []),
    ...(site.trusted ? [] : [NO_KEYCHAIN]),
    ...hidden.map((_, index) => `(deny file-read* (subpath (param "HIDDEN_${index}")))`),
  ].join("\n");
  const parameters = hidden.flatMap((path, index) => ["-D", `HIDDEN_${index}=${path}`]);
  return {
    name: "sandbox-exec",
    network: site.loopback ? "loopback" : "none",
    around(command, writable) {
      const env = { ...command.env, PATH: [programs, command.env.PATH].filter(Boolean).join(":") };
      const args = ["-D", `WRITABLE=${writable}`, ...parameters, "-p", profile];
      return through({ ...command, env }, "/usr/bin/sandbox-exec", args);
    },
  };
}
