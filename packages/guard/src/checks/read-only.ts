const MAX_LENGTH = 2000;
/** Quoted text in which nothing is expanded, and the redirects that write no file. */
const INERT = /'[^']*'|"[^"$`\\]*"| 2>(&1|\/dev\/null)(?= |$|;)/g;
const PLAIN_TEXT = /^[\w \t\n./:=@,*?+~^%|&;-]*$/;
/** A line that starts no program which only reads. */
const NO_READER =
  /^(?!(cat|cd|cut|date|diff|echo|file|find|grep|head|jq|ls|nl|pwd|rg|sed -n|sleep|sort|stat|tail|tr|tree|wc|which|git (status|diff|log|show|blame|grep|fetch|add|rev-parse|ls-files)|gh \w+ (view|list|checks|watch|status|diff))( |$))/m;
/** With one of these, a reader writes a file or starts another program. */
const ACTS = / -(delete|exec|ok|fprint|fls|-pre\b|-output|-in-place)|^(sort|tree) .*-\w*o|^sed .* -\w*i|&/m;

/**
 * Whether a command surely changes no file and runs no check. Most of an agent's commands are of this sort, and telling
 * so without the shell's parser takes a third off the time that the hook adds to them.
 */
export function onlyReads(command: string): boolean {
  if (command.length > MAX_LENGTH) return false;
  // A quoted word may be a flag, so what is plain in it stays.
  const bare = command.replace(INERT, (found) =>
    found.startsWith(" ") ? "" : found.replace(/[^\w-]/g, "_").slice(1, -1),
  );
  const parts = bare.split(/&&|\|\|?|[;\n]/).map((part) => part.trim());
  // V8 compiles a regex again when it is used a second time, so all the parts are tested at once.
  const lines = parts.join("\n");
  return PLAIN_TEXT.test(bare) && !NO_READER.test(lines) && !ACTS.test(lines);
}
