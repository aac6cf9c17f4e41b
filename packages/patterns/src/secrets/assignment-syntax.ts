export interface Literal {
  value: string;
  start: number;
  quoted: boolean;
}

let joint: RegExp | undefined;

/** All that may stand between a name's telling word and its value. */
function compileJoint(): RegExp {
  const nameEnd = /(?:_?(?:PROD|[Pp]rod|STAGING|[Ss]taging|LIVE|[Ll]ive|\d))?(?:\\?["'`])?\]?/;
  const operators = [
    /(?:: ?[&\w'[\]|? ]{1,24}|[Ss]tring |\[\] ?)=(?= ?["'`])/, // with a type
    /=>|:=|={1,3}|:|>/,
    /(?:\|\||\?\?)(?= ?["'`])|(?<=[A-Z]["']),(?= ?["'])/, // a variable's default
    /\((?=["'][^\s"']{8,600}["']\))/, // a setter
    /\r?\n {1,40}value:/, // a container's variable
    /(?<=[Bb]earer )/,
    /(?<=(?: --[\w-]{3,30}|\nENV \w{3,60}|^ENV \w{3,60}|login \S{1,80}\s{1,8}password) )/, // a flag, a Dockerfile or a .netrc
  ];
  const space = "[ \\t]{0,40}";
  return new RegExp(`${nameEnd.source}${space}(?:${operators.map(({ source }) => source).join("|")})${space}`, "y");
}

/** Where the value begins, if one is given to the name that ends here. */
export function valueOffset(text: string, nameEnd: number): number | undefined {
  joint ??= compileJoint();
  joint.lastIndex = nameEnd;
  return joint.test(text) ? joint.lastIndex : undefined;
}

export function literalAt(text: string, offset: number): Literal | undefined {
  // Printable ASCII without spaces, quotes or backslashes. A bare value also ends at a delimiter.
  const literal = /[bru@]?\\?(["'`])([!#-&(-[\]-_a-~]{8,600})\\?\1|([!#-%(-+\--:=?-[\]-_a-~]{8,600})/y;
  literal.lastIndex = offset;
  const match = literal.exec(text);
  const value = match?.[2] ?? match?.[3];
  if (!match || value === undefined) return undefined;
  const quoted = match[1] !== undefined;
  if (!quoted && !" \t\r\n\"'`,;&<\\".includes(text.charAt(literal.lastIndex))) return undefined;
  return { value, start: match.index + match[0].indexOf(value), quoted };
}
