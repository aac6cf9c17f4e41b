import type { Language } from "./language.ts";

export function javascript(): Language {
  return {
    testName: /(?:[._-](?:test|spec|cy|e2e|test-d)|Spec)\.\w+$|^test[._-]/,
    alsoIn: "test-folders",
    openings:
      /(?<comment>\/\/)|(?<block>\/\*)|(?<quote>["'])|(?<template>`)|(?<regex>\/)(?<=(?:[(,=:[!&|?;]|=>|return)\s{0,40}\/)(?!>)/g,
    cases:
      /(?<![\w$.])(?:[xf]?it|x?test|x?specify|(?:Deno|QUnit|t)\.test)(?:\.(?:skip|only|todo|each|for|concurrent|sequential|serial|fails|failing|fixme|ignore|skipIf|runIf)){0,4} ?(?:\((?!\s{0,40}\))(?<!test\.(?:skip|fixme)\((?!\s{0,40}["'`]))|(?<=each)(?=[`<]))/g,
    markers:
      /(?<![\w$.])(?:(?<inside>(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)(?=\((?!\s{0,40}["'`].{0,300},))|pending(?=\(["'`)]))|(?<focus>(?:it|test|describe|suite|context|specify|(?:Deno|QUnit)\.test|QUnit)(?:\.\w{1,12}){0,3}\.only\b|f(?:it|describe)(?=\(\s{0,40}["'`]|\.each))|(?<ahead>(?:it|test|describe|suite|context|specify|(?:Deno|QUnit)\.test|QUnit)(?:\.\w{1,12}){0,3}\.(?:skip|todo|fixme|fails|failing|fail|ignore|skipIf|runIf)\b|x(?:it|test|describe|context|specify)(?=\(|\.each)))|\b(?=skip:|todo:|only:)(?<=\b(?:it|test|describe|suite)\(["'`]\s{0,200},\s{0,40}\{[^{}]{0,80})(?<option>(?:skip|todo|only)(?=: ?(?!false|\s)))/g,
  };
}
