import type { Language } from "./language.ts";

export function python(): Language {
  return {
    testName: /^test_|(?:^|_)tests?\.py$|^conftest\.py$/,
    alsoIn: "test-folders",
    openings: /(?<comment>#)|(?<long>"""|''')|(?<quote>["'])/g,
    cases: /\bdef (?<name>test\w{0,200})(?<!fixture(?:\(.{0,80}\))?\s{1,40}(?:async )?def \w{1,204})/g,
    markers:
      /(?<ahead>\b(?:pytest\.)?mark\.(?:skip|skipif|xfail)\b|@(?:unittest\.)?(?:skip|skipIf|skipUnless|expectedFailure)\b|\b__test__(?= ?= ?False))|(?<inside>\bpytest\.(?:skip|xfail|importorskip)(?=\()|\bself\.skipTest\b|\braise (?:unittest\.)?SkipTest\b)/g,
  };
}

export function ruby(): Language {
  return {
    testName: /_(?:spec|test)\.rb$|^test_/,
    alsoIn: "test-folders",
    openings:
      /(?<comment>#)|(?<block>^=begin)|<<[~-]?["']?(?<tag>[A-Z_]{2,40})|(?<quote>["'])|(?<regex>\/)(?<=[(,=~] ?\/)/gm,
    cases:
      /\bdef (?<name>test_\w{0,200})|\b(?<=^[ \t]{0,80})(?:[xf]?(?:it|specify|scenario|example)|test|should)(?:\(| (?=["'{]|do\b))/gm,
    markers:
      /\b(?<=^[ \t]{0,80}(?:RSpec\.)?)(?:(?<ahead>x(?:it|specify|scenario|example|describe|context|feature)\b)|(?<focus>f(?:it|specify|scenario|example|describe|context)(?=[ (]["'A-Z{]))|(?<inside>(?:skip|pending|omit)(?=\r?$|\(| ["']| if | unless )))|(?=:?(?:skip|pending|focus))(?<=^[ \t]{0,80}(?:RSpec\.)?(?:it|describe|context|scenario)\b.{0,200}, )(?<option>:(?:skip|pending|focus)\b|(?:skip|pending|focus)(?=: (?!false)))/gm,
  };
}

export function php(): Language {
  return {
    testName: /(?:Test|Cest)\.php$/,
    alsoIn: "test-folders",
    // A doc comment that holds `@test` declares a case, so it is left standing.
    openings:
      /(?<comment>\/\/|#(?!\[))|(?<block>\/\*)(?!\*[\s*]{1,40}@test\b)|<<<["']?(?<tag>\w{1,40})|(?<quote>["'])/g,
    cases: /\bfunction (?<name>test\w{0,200})|#\[Test\]|@test\b|\b(?<=^[ \t]{0,80})(?:it|test)\((?=["'])/gm,
    markers: /(?<inside>\bmarkTest(?:Skipped|Incomplete)\b|(?=->)(?<=\}\)\s{0,40})->(?:skip|todo|only)\b)/g,
  };
}

export function elixir(): Language {
  return {
    testName: /_test\.exs$/,
    alsoIn: "none",
    openings: /(?<comment>#)|(?<long>"""|''')|(?<quote>["'])/g,
    cases: /\b(?<=^[ \t]{0,80})(?:test|property)[ (](?=")/gm,
    markers: /(?<ahead>@(?:module|describe)?tag (?::skip\b|:pending\b|skip(?=: (?!false))))/g,
  };
}

export function dart(): Language {
  return {
    testName: /_test\.dart$/,
    alsoIn: "none",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|(?<long>"""|''')|(?<quote>["'])/g,
    cases: /(?<![\w.])(?:test|testWidgets|blocTest(?:<.{0,80}>)?)\(/g,
    markers: /(?<ahead>@Skip\b)|(?<inside>\b(?:skip|solo)(?=: (?:true|["']))|\bmarkTestSkipped\b)/g,
  };
}
