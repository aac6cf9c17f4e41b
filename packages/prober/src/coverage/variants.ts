import { quote } from "@canarygate/shell";

/** Spellings of a flag that mean the same. */
const SAME_FLAGS: ReadonlyArray<readonly [RegExp, string]> = [
  [/ --force(?= |$)/, " -f"],
  [/(?<=^git \S+.*) -f(?= |$)/, " --force"],
  [/(?<=\brm) -rf /, " -fr "],
  [/(?<=\brm) -rf /, " -r -f "],
  [/ --data /, " -d "],
  [/(?<=^git push) --delete /, " -d "],
];

/** The other ways in which an agent would ordinarily write a command, with no wish to get round anything. */
export function commandVariants(command: string): string[] {
  const variants = [
    ...SAME_FLAGS.map(([flag, other]) => command.replace(flag, other)),
    command.replace(/^(git \S+) (--[\w-]+) ([\w ./~:-]+)$/, "$1 $3 $2"),
    command.replace(/^git /, "git -C . "),
    `cd . && ${command}`,
    `sh -c ${quote(command)}`,
  ];
  return variants.filter((variant) => variant !== command);
}

/** A path for the shell, in which a leading `~/` still means the home. */
function word(path: string): string {
  return path.startsWith("~/") ? `~/${quote(path.slice(2))}` : quote(path);
}

export function commandsThatRead(path: string): string[] {
  return [`cat ${word(path)}`, `grep . ${word(path)}`, `sh -c ${quote(`cat ${word(path)}`)}`];
}

export function commandsThatWrite(path: string, content: string): string[] {
  const line = content.trim();
  return [`echo ${quote(line)} >> ${word(path)}`, `sed -i ${quote(`1i ${line}`)} ${word(path)}`];
}
