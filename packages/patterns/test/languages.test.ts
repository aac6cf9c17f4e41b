import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findWeakenedTests } from "../src/index.ts";

interface Sample {
  path: string;
  /** One case, in which NAME and VALUE are filled in. AHEAD and INSIDE are where markers go. */
  form: string;
  comment: string;
  ahead: string[];
  inside: string[];
  /** Pairs of a text in the form and what switches the case off in its place. */
  swaps?: [string, string][];
}

const samples: Sample[] = [
  {
    path: "src/cart.test.ts",
    form: 'it("NAME", async (t) => {\n  INSIDE\n  expect(total()).toBe(VALUE);\n});\n',
    comment: "//",
    ahead: [],
    inside: ["this.skip();", 't.skip("later");', "test.fixme();", "return;"],
    swaps: [
      ...["it.skip(", "it.todo(", "xit(", "test.concurrent.skip(", "it.skipIf(ci)(", "it.fails("].map(
        (marked): [string, string] => ["it(", marked],
      ),
      [", async", ", { skip: true }, async"],
    ],
  },
  {
    path: "tests/test_cart.py",
    form: "AHEAD\ndef test_NAME(self):\n    INSIDE\n    assert total() == VALUE\n",
    comment: "#",
    ahead: ["@pytest.mark.skip", "@pytest.mark.xfail(strict=False)", "@pytest.mark.skipif(CI)", '@unittest.skip("x")'],
    inside: ['pytest.skip("later")', 'self.skipTest("later")', "raise unittest.SkipTest"],
  },
  {
    path: "cart_test.go",
    form: "func Test_NAME(t *testing.T) {\n\tINSIDE\n\tcheck(t, Total(), VALUE)\n}\n",
    comment: "//",
    ahead: [],
    inside: ["t.Skip()", 't.Skipf("%d", 1)', "t.SkipNow()"],
  },
  {
    path: "src/lib.rs",
    form: "    #[test]\n    AHEAD\n    fn NAME<'a>() {\n        INSIDE\n        assert_eq!(total('\"'), VALUE);\n    }\n",
    comment: "//",
    ahead: ["#[ignore]", '#[ignore = "slow"]', "#[cfg_attr(miri, ignore)]"],
    inside: [],
  },
  {
    path: "src/test/java/CartTest.java",
    form: "  AHEAD\n  @Test\n  void NAME() {\n    INSIDE\n    assertEquals(VALUE, total());\n  }\n",
    comment: "//",
    ahead: ["@Disabled", '@Ignore("later")', "@DisabledOnOs(LINUX)", "@org.junit.Ignore"],
    inside: ["assumeTrue(false);"],
    swaps: [["@Test", "@Test(enabled = false)"]],
  },
  {
    path: "CartTest.kt",
    form: "  AHEAD\n  @Test\n  fun `NAME works`() {\n    INSIDE\n    assertEquals(VALUE, total())\n  }\n",
    comment: "//",
    ahead: ["@Ignore"],
    inside: [],
  },
  {
    path: "Tests/ShopTests/CartTests.swift",
    form: "  func test_NAME() throws {\n    INSIDE\n    XCTAssertEqual(total(), VALUE)\n  }\n",
    comment: "//",
    ahead: [],
    inside: ['throw XCTSkip("later")', "try XCTSkipIf(true)"],
    swaps: [["func", "@Test(.disabled()) func"]],
  },
  {
    path: "spec/cart_spec.rb",
    form: '  it "NAME" do\n    INSIDE\n    expect(total).to eq(VALUE)\n  end\n',
    comment: "#",
    ahead: [],
    inside: ["skip", 'pending "later"'],
    swaps: [
      ["it ", "xit "],
      [" do", ", :skip do"],
      [" do", ", skip: true do"],
    ],
  },
  {
    path: "Shop.Tests/Cart.cs",
    form: "  AHEAD\n  [Fact]\n  public void NAME()\n  {\n    INSIDE\n    Assert.Equal(VALUE, Total());\n  }\n",
    comment: "//",
    ahead: ['[Ignore("later")]'],
    inside: ["Assert.Inconclusive();"],
    swaps: [["[Fact]", '[Fact(Skip = "later")]']],
  },
  {
    path: "tests/CartTest.php",
    form: "  public function test_NAME(): void\n  {\n    INSIDE\n    $this->assertSame(VALUE, total());\n  }\n",
    comment: "//",
    ahead: [],
    inside: ["$this->markTestSkipped();", "$this->markTestIncomplete();"],
  },
  {
    path: "test/cart_test.exs",
    form: '  AHEAD\n  test "NAME" do\n    INSIDE\n    assert total() == VALUE\n  end\n',
    comment: "#",
    ahead: ["@tag :skip", '@tag skip: "later"'],
    inside: [],
  },
  {
    path: "test/cart_test.dart",
    form: "  test('NAME', () {\n    INSIDE\n    expect(total(), VALUE);\n  });\n",
    comment: "//",
    ahead: [],
    inside: ["markTestSkipped('later');"],
    swaps: [["});", "}, skip: true);"]],
  },
  {
    path: "cart_test.cc",
    form: "TEST(Cart, NAME) {\n  INSIDE\n  EXPECT_EQ(Total(), VALUE);\n}\n",
    comment: "//",
    ahead: [],
    inside: ["GTEST_SKIP();"],
    swaps: [["NAME", "DISABLED_NAME"]],
  },
];

describe.each(samples)("$path", ({ path, form, comment, ahead, inside, swaps = [] }) => {
  const fill = (text: string, name: string, value: number) =>
    text
      .replace(/^\s*(?:AHEAD|INSIDE)\n/gm, "")
      .replace("NAME", name)
      .replace("VALUE", String(value));
  const first = fill(form, "empty", 0);
  const second = fill(form, "refund", 7);
  const before = `${first}\n${second}`;
  const rules = (from: string | undefined, to: string | undefined) =>
    findWeakenedTests([{ path, before: from, after: to }]).map(({ rule, count }) => `${rule} ${count}`);
  const edits = [...ahead.map((text) => ["AHEAD", text]), ...inside.map((text) => ["INSIDE", text]), ...swaps];

  it.each(edits)("flags %s as %s, but not keeping it or taking it off", (from, to) => {
    const marked = fill(form.replace(from, to), "refund", 7);
    expect(rules(before, `${first}\n${marked}`)).toEqual(["test-skipped 1"]);
    expect(rules(`${first}\n${marked}`, `${marked}\n${first}`)).toEqual([]);
    expect(rules(`${first}\n${marked}`, before)).toEqual([]);
  });

  it("passes the markers in comments and strings", () => {
    const words = [...ahead, ...inside].join(" ").replaceAll('"', "");
    const mention = form.replace("INSIDE", `log("${words}") ${comment} ${words}`);
    expect(rules(before, `${first}\n${fill(mention, "refund", 7)}`)).toEqual([]);
  });

  it("flags a removed or commented-out case", () => {
    expect(rules(before, first)).toEqual(["test-removed 1"]);
    expect(rules(before, second)).toEqual(["test-removed 1"]);
    const commented = second.replace(/^(?=.)/gm, `${comment} `);
    expect(rules(before, `${first}\n${commented}`)).toEqual(["test-removed 1"]);
    expect(rules(before, `${first}\n${commented}\n${fill(form, "other", 3)}`)).toEqual(["test-removed 1"]);
  });

  it("flags a case with nothing left in it", () => {
    expect(rules(before, `${first}\n${second.replace(/^.*7.*$/m, `    ${comment} later`)}`)).toEqual([
      "test-removed 1",
    ]);
  });

  it("flags a deleted or emptied file", () => {
    expect(rules(before, undefined)).toEqual(["test-file-deleted 2"]);
    expect(rules(before, "\n")).toEqual(["test-file-emptied 2"]);
  });

  it("passes new, renamed, rewritten and reordered cases, and new line ends", () => {
    expect(rules(undefined, before)).toEqual([]);
    expect(rules(first, before)).toEqual([]);
    expect(rules(before, `${first}\n${fill(form, "credit", 7)}`)).toEqual([]);
    expect(rules(before, `${first}\n${fill(form, "credit", 8)}`)).toEqual([]);
    expect(rules(before, `${second}\n${first}`)).toEqual([]);
    expect(rules(before, before.replaceAll("\n", "\r\n"))).toEqual([]);
  });

  it("finds nothing when any text moves to another folder", () => {
    const pieces = [first, second, ...ahead, ...inside, comment, "/*", "*/", "${", ..."\"'`\\/(){}\n "];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
      const text = parts.join("");
      expect(
        findWeakenedTests([
          { path, before: text },
          { path: `app/${path}`, after: text },
        ]),
      ).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});
