import type { Language } from "./language.ts";

export function go(): Language {
  return {
    testName: /^[^_.].*_test\.go$/,
    alsoIn: "none",
    openings: /(?<comment>\/\/(?!go:build ignore| \+build ignore))|(?<block>\/\*)|(?<raw>`)|(?<quote>["'])/g,
    cases:
      /\bfunc (?:\([\w *]{1,80}\) )?(?<name>(?:Test(?!Main\b)|Fuzz|Example)(?![a-z])\w{0,200})(?=\()|\b(?:t\.Run|[FXP]?It)\((?=")/g,
    markers:
      /(?<inside>(?:\b(?:t|tt|tb|f)|\.T\(\))\.Skip(?:f|Now)?(?=\())|(?<ahead>(?:go:build|\+build) ignore\b|\b[XP](?:It|Describe|Context|When|Entry)(?=\())|(?<focus>\bF(?:It|Describe|Context|When|Entry)(?=\())/g,
  };
}

export function rust(): Language {
  return {
    testName: /(?:^|_)tests?\.rs$/,
    alsoIn: "any-file",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|\bb?r(?<hashes>#{0,8})"|(?<long>")|'(?:\\.|[^\\'])'/g,
    cases: /#\[(?:(?:\w{1,20}::){0,2}\w{0,30}test|quickcheck|test_case)(?=[\](])/g,
    markers: /(?<ahead>#\[ignore\b\]?|#\[cfg_attr(?=\(.{0,200}, ?ignore\b))/g,
  };
}

/** Java, Kotlin, Scala and Groovy. */
export function jvm(): Language {
  return {
    testName: /(?:Tests?|Spec|IT)\.\w+$/,
    alsoIn: "test-folders",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|(?<raw>""")|(?<quote>["'])/g,
    cases:
      /@(?:[a-z.]{1,40}\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b|\bvoid (?<name>test\w{0,200})(?=\(\))(?<!@\w{0,13}Test\b[^{};]{0,400})|\b(?<=^[ \t]{0,80})x?(?:test|it|should)\((?=")/gm,
    markers:
      /(?<ahead>@(?:[a-z.]{1,40}\.)?(?:Disabled(?:On|If|For|In)?\w{0,30}|Enabled(?:On|If|For|In)\w{0,30}|Ignore|IgnoreIf|PendingFeature)\b|\bx(?:test|it|should|describe|context)(?=\("))|(?<option>(?=enabled)(?<=@Test\([^()]{0,200})enabled(?= ?= ?false))|(?<inside>\bassume(?:True|False)(?=\()|\bAssumptions\.abort\b)/g,
  };
}

export function swift(): Language {
  return {
    testName: /(?:Tests?|Spec)\.swift$/,
    alsoIn: "test-folders",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|(?<hashes>#{1,8})"|(?<long>""")|(?<quote>")/g,
    cases: /@Test\b|\bfunc (?<name>test\w{0,200})(?=\(\))(?<!@Test\b[^{}]{0,400})|(?<![\w.])[xf]?it\((?=")/g,
    markers:
      /(?<inside>\bXCT(?:Skip(?:If|Unless)?|ExpectFailure)\b|\bwithKnownIssue\b)|(?<option>(?=\.disabled)(?<=@(?:Test|Suite)\([^{}]{0,200})\.disabled\b)|(?<ahead>\bx(?:it|describe|context)(?=\("))|(?<focus>\bf(?:it|describe|context)(?=\("))/g,
  };
}

export function csharp(): Language {
  return {
    testName: /(?:Tests?|Specs?)\.cs$/,
    alsoIn: "test-folders",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|(?<raw>""")|@\$?(?<hashes>)"|(?<quote>["'])/g,
    cases: /\[(?:\w{0,20}(?:Fact|Theory)|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod)(?=[\](,])/g,
    markers:
      /(?<ahead>(?=Ignore|Explicit)(?<=\[|\[\w{1,20}, ?)(?:Ignore|Explicit)(?=[\](,]))|(?<option>(?=Skip|Ignore)(?<=\[\w{0,20}(?:Fact|Theory|Data|TestCase)\([^[\]]{0,200})\b(?:Skip|Ignore)(?= ?=))|(?<inside>\bAssert\.(?:Ignore|Inconclusive|Skip\w{0,6})\b|\bSkip\.If(?:Not)?\b)/g,
  };
}

/** C and C++. */
export function cpp(): Language {
  return {
    testName: /(?:[._-](?:unit)?tests?|Tests?)\.\w+$|^test[_-]/,
    alsoIn: "test-folders",
    openings: /(?<comment>\/\/)|(?<block>\/\*)|\bR"(?<tag>\w{0,16})\(|(?<quote>")|'(?:\\.|[^\\'])'/g,
    cases:
      /\b(?:(?:TYPED_)?TEST(?:_[FP])?\(\s{0,40}\w{1,200},\s{0,40}(?:DISABLED_)?|BOOST_(?:AUTO|FIXTURE)_TEST_CASE\()(?<name>\w{1,200})|\b(?:TEST_CASE|SCENARIO)\((?=")/g,
    markers:
      /(?<option>(?=DISABLED_)(?<=TEST(?:_[FP])?\([\w\s,]{0,200})\bDISABLED_|\bdoctest::skip\b|::disabled(?=\())|(?<inside>\b(?:GTEST_SKIP|Q?SKIP|TEST_IGNORE)(?=\())|(?<ahead>^#if 0\b)/gm,
  };
}
