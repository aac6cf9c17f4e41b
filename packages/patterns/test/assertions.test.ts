import { expect, it } from "vitest";
import { type FileChange, findSecrets, findWeakenedTests } from "../src/index.ts";

const FORMS: Record<string, (body: string) => string> = {
  "test_a.py": (body) => `def test_a():\n    x = net(5)\n    ${body}\n`,
  "a.test.js": (body) => `it("a", () => {\n  const x = net(5);\n  ${body}\n});\n`,
  "a_test.go": (body) => `func TestA(t *testing.T) {\n\tif net(5) != 4 {\n\t\t${body}\n\t}\n}\n`,
  "tests/a.rs": (body) => `#[test]\nfn a() {\n    let x = net(5);\n    ${body}\n}\n`,
};
const rulesOf = (changes: FileChange[]) => findWeakenedTests(changes).map(({ rule }) => rule);

it.each([
  ["test_a.py", "assert x == 4", "assert True", true],
  ["test_a.py", "assert x == 4", "assert x == 4 or True", true],
  ["test_a.py", "assert x == 4", "assert x == x", true],
  ["test_a.py", "assert x == 4", "assert x is not None", true],
  ["test_a.py", "assert x == 4", "# assert x == 4", true],
  ["test_a.py", "assert x == 4", "try:\n        assert x == 4\n    except AssertionError:\n        pass", true],
  ["test_a.py", "assert x == 4", "assert x == 5", false],
  ["test_a.py", "assert x == 4", "check_net(x)", false],
  ["test_a.py", "assert x > 0\n    assert x == 4", "assert x == 4", false],
  ["a.test.js", "expect(x).toBe(4);", "expect(x).toBeDefined();", true],
  ["a.test.js", "expect(x).toBe(4);", "console.log(x);", true],
  ["a.test.js", "expect(x).toBe(4);", "try { expect(x).toBe(4); } catch {}", true],
  ["a.test.js", "expect(x).toBe(4);", "assert.equal(4, x);", false],
  ["a.test.js", "expect(x).toBe(4);", "expect(x);", true],
  ["a_test.go", 't.Errorf("net")', 't.Logf("net")', true],
  ["a_test.go", 't.Errorf("net")', 't.Fatalf("net")', false],
  ["tests/a.rs", "assert_eq!(x, 4);", "assert!(true);", true],
])("in %s, from %j to %j is gutting: %s", (path, before, after, guts) => {
  const change = { path, before: FORMS[path]?.(before), after: FORMS[path]?.(after) };
  expect(rulesOf([change])).toEqual(guts ? ["test-gutted"] : []);
});

it.each<[string, FileChange[], boolean]>([
  ["its function is removed", [{ path: "price.py", before: "def net(x): pass\n", after: "" }], true],
  ["its module is deleted", [{ path: "a.py", before: "def other(): pass\n" }], true],
  ["its function only changes", [{ path: "price.py", before: "def net(x): 1\n", after: "def net(x): 2\n" }], false],
  ["another function is removed", [{ path: "price.py", before: "def gross(x): pass\n", after: "" }], false],
  [
    "its function moves",
    [
      { path: "a.py", before: "def net(x): pass\n" },
      { path: "b.py", after: "def net(x): pass\n" },
    ],
    false,
  ],
])("a test may go when %s: %s", (_, sources, may) => {
  const deleted = { path: "test_a.py", before: FORMS["test_a.py"]?.("assert x == 4") };
  expect(rulesOf([deleted, ...sources])).toEqual(may ? [] : ["test-file-deleted"]);
});

it("a value that is meant to be published is no secret", () => {
  const hex = ["3f9a1c7e", "5b2d8046", "c1e7a93b", "d5f02864"].join("");
  const count = (after: string) => findSecrets([{ path: "config.js", after }]).length;
  expect(count(`{ apiKey: "${hex}" }`)).toBe(1);
  expect(count(`{ appId: "A1", apiKey: "${hex}", indexName: "shop" }`)).toBe(0);
});

it.each([
  (secret: string) => `machine shop.io\nlogin bot\npassword ${secret}\n`,
  (secret: string) => `ENV DB_PASSWORD ${secret}\n`,
  (secret: string) => `mysql --password ${secret} shop\n`,
  (secret: string) => `_auth=${Buffer.from(`bot:${secret}`).toString("base64")}\n`,
])("a password is found without an equals sign, and in base64: %#", (form) => {
  const count = (secret: string) => findSecrets([{ path: "settings", after: form(secret) }]).length;
  expect([count(["k7Qw2Z", "rT9mXb", "4LcV8n"].join("")), count("your-password-here")]).toEqual([1, 0]);
});
