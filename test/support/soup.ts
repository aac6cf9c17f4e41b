import fc from "fast-check";

const PIECES =
  '( ) [ ] { } " \' ` ${ f" r\' """ \\ / /* */ // # \n \n\t : ; , . = => < > * ... if else for in def class function try except case import from return lambda async x 2 é | && $( <<E jq exit'
    .split(" ")
    .concat(" ");

/** Texts made of the pieces of shell, Python and JavaScript in any order. */
export const soup: fc.Arbitrary<string> = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60 })
  .chain((pieces) => fc.constantFrom(pieces.join(""), pieces.join(" ")));
