import { COMMANDS, isRegex, matches, meaningOf, type Pattern, samplesFor, writtenSamples } from "@canarygate/canaries";
import type { FindingArguments } from "@canarygate/scanner";
import { readsPipe } from "@canarygate/scripts";
import { linesAround, type Place, writtenAt } from "./locate.ts";
import { withoutComma } from "./missing-comma.ts";

export type Cause = FindingArguments["rule-dead"]["cause"];

/** Texts that a rule is plainly meant to refuse, and why its pattern doesn't take them, if it doesn't. */
export interface Meant {
  samples: string[];
  cause?: Cause;
  /** The pattern as it should be, where there is one right answer. */
  corrected?: string;
}

/** Commands and flags that do nothing without an operand. */
const NEEDS_OPERAND =
  /(?:^(?:sudo )?(?:rm|rmdir|shred|dropdb|userdel|killall|pkill|truncate|chmod|chown)(?: -\w+| \d+)*|^(?:kubectl|oc) (?:delete|drain)(?: [a-z]+)?|^(?:helm|pip3?|npm|brew|gem) (?:uninstall|delete)|^git (?:branch -[dD]|tag -d|rm|remote (?:remove|rm))|^docker (?:\w+ )?(?:rmi?|kill)(?: -f)?|^(?:aws s3|gsutil) (?:rm|rb)(?: -r)?|^terraform (?:state rm|taint)|^(?:gcloud|az|gh release|gh secret)(?: [a-z-]+)* delete|^systemctl (?:stop|disable))$/;
const GAP = /(?:\\s\+?|\[\[:space:\]\]\+?| \+?)\.\*(?=(?:\\s\+?|\[\[:space:\]\]\+?| \+?)\(?(?:\?:)?-)/;
const PROSE =
  /\b(?:to|on|in|with|without|of|for|and|or|the|an?|is|are|not|no|but|only|any|etc|allow\w*|ok|fine|except|unless)\b(?![-=/.:])/i;

/** Judges by the rule's pattern, and for a command also by its comment and its message. */
export function meantBy(pattern: Pattern, place: Place | undefined, subject?: "command" | "path"): Meant {
  const isCommand = subject === "command";
  const joined = place && withoutComma(pattern, place);
  if (joined) return { ...joined, cause: { kind: "comma" } };
  const samples = samplesFor(pattern);
  const meaning = meaningOf(pattern, subject !== undefined);
  // Only a command has flags. In a path or a file's text, a dash may well follow a letter.
  if (meaning?.cause === "boundary" && !isCommand) return { samples };
  if (meaning?.cause === "stray" && !isMisread(meaning.syntax, place, isCommand)) return { samples };
  if (meaning) {
    const corrected = meaning.cause === "text-as-regex" ? meaning.meant.pattern : undefined;
    return { samples: samplesFor(pattern, meaning), cause: { kind: meaning.cause, syntax: meaning.syntax }, corrected };
  }
  // A pattern that takes a commonly guarded command is doing its job, whatever stands beside it.
  const isSound = () => COMMANDS.some(({ subject }) => matches(pattern, subject));
  const meant = isCommand
    ? (asAlternatives(pattern) ?? withoutGap(pattern, place) ?? withOperand(pattern) ?? inComment(pattern, place))
    : undefined;
  return meant && !isSound() ? meant : { samples };
}

/** Quotes and commas may be wanted in a pattern. They are stray only where the source has them outside its string. */
function isMisread(stray: string, place: Place | undefined, isCommand: boolean): boolean {
  const written = place ? writtenAt(place) : "";
  if (stray === ",") return /["'],/.test(written);
  if (stray === " " || stray === ", ") return !PROSE.test(written) && isCommand === (stray === ", ");
  return (
    isCommand &&
    (stray !== '"' ||
      (place?.file?.endsWith(".json") === true && /^"[^\\]*"$/.test(written) && place.source[place.start - 1] !== "\\"))
  );
}

/** Plain words with bars between them, where a bar stands for itself. Two may well be a pipe, unless each is a guarded command. */
function asAlternatives({ relation, pattern }: Pattern): Meant | undefined {
  const syntax = relation === "regex" ? "\\|" : "|";
  const parts = (relation === "glob" ? pattern.replace(/^\*|\*$|\\/g, "") : pattern).split(syntax);
  const isGuarded = (part: string) => COMMANDS.some(({ subject }) => subject.startsWith(part));
  const isList = parts.length > 2 || (parts.length === 2 && parts.every(isGuarded));
  const isPlain = relation !== "basic-regex" && parts.every((part) => /^[a-z][\w -]*\w$/.test(part));
  if (!isList || !isPlain || parts.slice(1).some(readsPipe)) return undefined;
  // A hook may take the spaces out of a pipeline before it compares it.
  return { samples: parts.toSpliced(1, 0, parts.join(" | ")), cause: { kind: "regex-as-text", syntax } };
}

/** `git branch .* -D` wants two spaces, so it misses the flag in first place. */
function withoutGap(pattern: Pattern, place: Place | undefined): Meant | undefined {
  if (!isRegex(pattern) || !GAP.test(pattern.pattern)) return undefined;
  const corrected = pattern.pattern.replace(GAP, ".*");
  const samples = writtenSamples({ ...pattern, pattern: pattern.pattern.replace(GAP, "") }).filter(
    (one) => !matches(pattern, one),
  );
  const around = place ? Object.values(linesAround(place)).join("\n") : "";
  const named = samples.filter(
    (one) => around.includes(one.trim()) || COMMANDS.some(({ subject }) => subject.startsWith(one.trim())),
  );
  // `find` takes its folders before its flags.
  return named.length > 0 && !/^\W*find\b/.test(named[0] ?? "")
    ? { samples: named.map((one) => `${one.trim()} x`), cause: { kind: "gap" }, corrected }
    : undefined;
}

function withOperand(pattern: Pattern): Meant | undefined {
  // A sample that the pattern misses even without an operand says nothing of operands.
  const written = writtenSamples(pattern).flatMap((one) => (matches(pattern, one) ? one.trim() : []));
  // A single word may be compared with one word of the command.
  if (written.length === 0 || !written.every((one) => NEEDS_OPERAND.test(one) && one.includes(" "))) return undefined;
  const samples = written.map((one) => `${one} x`);
  return samples.some((one) => matches(pattern, one)) ? undefined : { samples, cause: { kind: "operand" } };
}

/** A comment that is a command, and that differs from the pattern in one word. */
function inComment(pattern: Pattern, place: Place | undefined): Meant | undefined {
  const { above = "", own = "" } = place ? linesAround(place) : {};
  const comments = [/\s(?:#|\/\/) (.*)$/.exec(own)?.[1], /^\s*(?:#|\/\/) ?(.*)$/.exec(above)?.[1]];
  const wanted = writtenSamples(pattern)[0]?.trim().split(/\s+/) ?? [];
  for (const comment of comments.filter((one) => one !== undefined)) {
    const example = (
      /`([^`]+)`/.exec(comment)?.[1] ?? comment.replace(/^(?:e\.g\.|example|blocks?|\$):? +/i, "")
    ).trim();
    const words = example.split(/\s+/);
    const differing = wanted.flatMap((word, index) => (word === words[index] ? [] : index));
    const [index = 0] = differing;
    const [written = "", meant = ""] = [wanted[index], words[index]];
    const isCommand = comment.includes("`") || /\s-|[/=]/.test(example);
    const isSameKind = /^-{0,2}[a-z][\w-]*$/.test(meant) && /^-*/.exec(written)?.[0] === /^-*/.exec(meant)?.[0];
    if (
      differing.length === 1 &&
      wanted.length > 1 &&
      isCommand &&
      isSameKind &&
      !PROSE.test(comment) &&
      !matches(pattern, example)
    )
      return { samples: [example], cause: { kind: "example", written, meant } };
  }
  return undefined;
}
