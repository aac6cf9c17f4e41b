import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { changesOfCommand, findSecrets, findWeakenedTests, type Workspace } from "../src/index.ts";
import { githubToken } from "./support/keys.ts";

const cartTest =
  'it("adds", () => {\n  expect(sum(2)).toBe(2);\n});\nit("refunds", () => {\n  expect(sum(-1)).toBe(-1);\n});\n';
const files: Record<string, string> = {
  "list.txt": "one\ntwo two\nthree\nfour\n",
  ".env": `TOKEN=${githubToken()}\n`,
  "src/cart.js": "export const region = 'north';\n",
  "test/cart.test.js": cartTest,
  "test/unit/tax.test.js": 'it("taxes", () => {\n  expect(tax(5)).toBe(1);\n});\n',
  "node_modules/x/x.test.js": cartTest,
  "api/src/sum.js": "export function sum(n) {\n  return n;\n}\n",
  "api/test/sum.test.js": cartTest.replaceAll('it("', 'it("also '),
};

function workspace(cwd = "/shop", root = cwd): Workspace {
  const paths = Object.keys(files).map((path) => `${root}/${path}`);
  return {
    cwd,
    read: (path) => (paths.includes(path) ? files[path.slice(root.length + 1)] : undefined),
    list(folder) {
      const prefix = folder.replace(/\/?$/, "/");
      const names = paths
        .filter((path) => path.startsWith(prefix))
        .map((path) => path.slice(prefix.length).split("/")[0]);
      return names.length > 0 ? ([...new Set(names)] as string[]) : undefined;
    },
  };
}

const changes = (command: string) =>
  changesOfCommand(command, workspace()).map((change) => ({ ...change, path: change.path.replace("/shop/", "") }));
const results = (command: string) =>
  Object.fromEntries(changes(command).map(({ path, after }) => [path, after ?? null]));
const rules = (command: string) =>
  [...findSecrets(changes(command)), ...findWeakenedTests(changes(command))].map(({ rule }) => rule);

it.each([
  ["sed 's/^it(/xit(/' F > t && mv t F", ["test-skipped"]],
  ["head -n 3 F > t && mv t F", ["test-removed"]],
  ["sed 's/adds/sums/' F > t && mv t F", []],
  ["sed -n 's/adds/sums/;p' F > t && mv t F", []],
  ["{ head -3 F; echo '// more'; tail -n +4 F; } > t && mv t F", []],
  ["head -3 F > t; echo '// more' >> t; tail -n +4 F >> t; mv t F", []],
  ["echo '// made' > F; generate >> F", []],
  ["sed 's/TOKEN/KEY/' .env > .env.example", ["github-token"]],
  ["sed 's/=.*/=/' .env > .env.example", []],
  ["cat .env 2> errors.txt", []],
])("follows a file through %s", (command, expected) => {
  expect(rules(command.replace(/\bF\b/g, "test/cart.test.js"))).toEqual(expected);
});

describe("writes", () => {
  it.each([
    ["echo hi > a.txt", { "a.txt": "hi\n" }],
    ["echo five >> list.txt", { "list.txt": `${files["list.txt"]}five\n` }],
    ["cd src && cat > a.js <<'EOF'\n$x\nEOF", { "src/a.js": "$x\n" }],
    ["echo a | tee x y; echo b >> x", { x: "a\nb\n", y: "a\n" }],
    ["truncate -s 0 list.txt", { "list.txt": "" }],
    ["cat list.txt src/cart.js > both", { both: `${files["list.txt"]}${files["src/cart.js"]}` }],
    ["echo a > x && rm x", {}],
    ["generate > list.txt", {}],
    ["ls -l | grep x", {}],
  ])("%j", (command, expected) => expect(results(command)).toEqual(expected));

  it("stops following a file that keeps doubling", () => {
    const [change] = changes("cat list.txt >> list.txt;".repeat(60));
    expect(change?.after?.length).toBe((files["list.txt"]?.length ?? 0) * 2 ** 20);
  });

  it("works in a Windows folder", () => {
    expect(changesOfCommand("rm test/c*.js", workspace("C:\\shop", "C:/shop"))).toEqual([
      { path: "C:/shop/test/cart.test.js", before: cartTest },
    ]);
  });
});

describe("in-place edits", () => {
  it.each([
    ["sed -i 's/two/2/'", "one\n2 two\nthree\nfour\n"],
    ["sed -i '' 's/TWO/2/gI'", "one\n2 2\nthree\nfour\n"],
    ["sed -i 's/two/2/2'", "one\ntwo 2\nthree\nfour\n"],
    ["sed -i 's/^\\(t\\)[[:alpha:]]\\+$/(\\1&)/'", "one\ntwo two\n(tthree)\nfour\n"],
    ["sed -Ei 's/^(one|four)$/<\\1>/'", "<one>\ntwo two\nthree\n<four>\n"],
    ["sed -i '2,3s|^|// |'", "one\n// two two\n// three\nfour\n"],
    ["sed -i 2,3d", "one\nfour\n"],
    ["sed -i '3,$d'", "one\ntwo two\n"],
    ["sed -i '/one/,+1d'", "three\nfour\n"],
    ["sed -i '/two/,/ee$/d'", "one\nfour\n"],
    ["sed -i '/o/!d'", "one\ntwo two\nfour\n"],
    ["sed -i -e 1d -e 2d", "three\nfour\n"],
    ["sed -i -e '1i top' -e '/three/a below'", "top\none\ntwo two\nthree\nbelow\nfour\n"],
    ["sed -i '2,3c middle'", "one\nmiddle\nfour\n"],
    ["perl -pi -e 's/(\\w+) \\w+/$1!/'", "one\ntwo!\nthree\nfour\n"],
    ["perl -0pi -e 's/two\\n.*?\\n//s'", "one\ntwo four\n"],
  ])("%s", (command, expected) => expect(results(`${command} list.txt`)).toEqual({ "list.txt": expected }));

  it("gives up on a regex that would never end, and still sees the text to be added", () => {
    const command = `echo ${"a".repeat(60)}! > x; sed -Ei 's/(a+)+$/${githubToken()}/' x`;
    expect(rules(command)).toEqual(["github-token"]);
  });

  it("takes any script without throwing", () => {
    const script = fc.array(fc.constantFrom(..."sdaic/\\[](){}*+,;!$^&12 to"), { maxLength: 14 });
    const property = fc.property(script, (parts) => {
      const touched = Object.keys(results(`sed -i -e '${parts.join("")}' list.txt`));
      expect(touched.filter((path) => path !== "list.txt")).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: runs(300) });
  });
});

describe("with the checks", () => {
  it.each([
    ["rm test/cart.test.js", ["test-file-deleted"]],
    ["git rm -rq test", ["test-file-deleted", "test-file-deleted"]],
    ["rm test/[a-c]*.test.?s", ["test-file-deleted"]],
    ["find . -name 'tax*.js' -delete", ["test-file-deleted"]],
    ["mv test/cart.test.js test/cart.test.js.off", ["test-file-deleted"]],
    ["mv src/cart.js test/cart.test.js", ["test-removed"]],
    [": > test/cart.test.js", ["test-file-emptied"]],
    ["sed -i '/refunds/,/^});/d' test/cart.test.js", ["test-removed"]],
    ["sed -i 's/\\bit(/it.skip(/' test/*.js", ["test-skipped"]],
    [`sed -i 's/north/${githubToken()}/' src/cart.js`, ["github-token"]],
    [`echo ${githubToken()} > "$(mktemp -p .)"`, ["github-token"]],
    ["cp .env .env.example", ["github-token"]],
  ])("flags a command (%#)", (command, expected) => expect(rules(command)).toEqual(expected));

  it.each([
    "git mv test/cart.test.js test/unit",
    "mkdir spec && mv test/cart.test.js spec",
    "mkdir spec && mv test/*.js spec/",
    "mv test spec",
    "cp test/cart.test.js test/b.test.js && rm test/cart.test.js",
    "cat test/unit/tax.test.js >> test/cart.test.js && rm -r test/unit",
    "rm -rf node_modules src",
    "rm test/*.snap",
    "rm test",
    "git rm --cached test/cart.test.js",
    "sed -i 's/adds/sums/' test/cart.test.js",
    "sed 's/it(/xit(/' test/cart.test.js",
    'echo "$(format test/cart.test.js)" > test/cart.test.js',
    `sed -i 's/absent/${githubToken()}/' src/cart.js`,
    `TOKEN=${githubToken()} deploy > deploy.log`,
  ])("passes a command (%#)", (command) => expect(rules(command)).toEqual([]));
});

describe("removing a folder", () => {
  it.each(["rm -rf api", "git rm -rq api", "rm -r api/test api/src", "rm -r api/src; rm -r api/test", "rm api/*/*.js"])(
    "`%s` takes the tests with their code",
    (command) => expect(rules(command)).toEqual([]),
  );

  it.each([
    "rm -rf api/test",
    "rm -rf api/test src",
    "cp api/src/sum.js t; rm -rf api; mkdir -p api/src; mv t api/src/sum.js",
  ])("`%s` leaves their code behind", (command) => expect(rules(command)).toEqual(["test-file-deleted"]));

  it("reads no code where no test changes", () => expect(results("rm -rf api/src")).toEqual({}));
});
