import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, redactSecrets } from "../src/index.ts";
import { DIGITS, draw, githubToken, HEX, keyBlock, UPPER } from "./support/keys.ts";

const rulesIn = (after: string, path = "src/app.js") => findSecrets([{ path, after }]).map(({ rule }) => rule);
const password = draw(22);
const googleKey = `AIza${draw(35)}`;

describe("providers' tokens", () => {
  it.each([
    ["aws-access-key", `AKIA${draw(16, `${UPPER}234567`)}`],
    ["github-token", githubToken()],
    ["github-token", `github_pat_${draw(22)}_${draw(59)}`],
    ["gitlab-token", `glpat-${draw(20)}`],
    ["slack-token", `xoxb-${draw(12, DIGITS)}-${draw(13, DIGITS)}-${draw(24)}`],
    ["slack-webhook", `hooks.slack.com/services/T${draw(8, UPPER)}/B${draw(10, UPPER)}/${draw(24)}`],
    ["stripe-key", `sk_live_${draw(24)}`],
    ["google-api-key", googleKey],
    ["openai-key", `sk-${draw(48)}`],
    ["openai-key", `sk-proj-${draw(70)}_${draw(80)}`],
    ["anthropic-key", `sk-ant-api03-${draw(50)}-${draw(44)}`],
    ["npm-token", `npm_${draw(36)}`],
    ["huggingface-token", `hf_${draw(34)}`],
    ["sendgrid-key", `SG.${draw(22)}.${draw(43)}`],
    ["twilio-key", `SK${draw(32, HEX)}`],
    ["azure-storage-key", `AccountKey=${draw(86)}==`],
  ])("finds %s (%#) in any file, but not a fragment of it", (rule, token) => {
    expect(rulesIn(`connect("${token}")`)).toEqual([rule]);
    expect(rulesIn(`Try ${token}.`, "docs/guide.md")).toEqual([rule]);
    expect(rulesIn(`{"log":"first\\n${token}"}`, "test/run.json")).toEqual([rule]);
    expect(rulesIn(`connect("${token.slice(0, 18)}")`)).toEqual([]);
  });

  it.each([
    ["one repeated letter", `ghp_${"x".repeat(36)}`],
    ["the alphabet", `ghp_${UPPER}${DIGITS}`],
    ["interleaved runs", `npm_${"a1b2c3d4e5f6g7h8i9".repeat(2)}`],
    ["a documented example", `AKIA${"IOSFODNN7"}EXAMPLE`],
    ["words", `sk-proj-${"put-the-key-of-the-project-here-before-running"}`],
    ["a pattern for keys", "ghp_[A-Za-z0-9]{36}"],
    ["a publishable key", `apiKey = "pk_live_${draw(24)}"`],
    ["a test-mode key", `apiKey = "sk_test_${draw(24)}"`],
    ["the middle of a word", `x${githubToken()}`],
    ["encoded data", `${draw(80)}/${googleKey}+${draw(81)}`],
    ["Firebase's client settings", `{ apiKey: "${googleKey}", authDomain: "shop.firebaseapp.com" }`],
  ])("passes %s", (_, text) => expect(rulesIn(text)).toEqual([]));
});

describe("private keys", () => {
  const block = keyBlock("RSA PRIVATE KEY");
  const [header, firstLine, ...rest] = block.split("\n");

  it.each([
    ["a PEM file", block],
    ["CRLF", block.replaceAll("\n", "\r\n")],
    ["OpenSSH", keyBlock("OPENSSH PRIVATE KEY")],
    ["a one-line Ed25519 key", keyBlock("PRIVATE KEY", 1)],
    ["PGP", keyBlock("PGP PRIVATE KEY BLOCK").replace("\n", "\nVersion: 2\n\n")],
    ["JSON", JSON.stringify({ private_key: block })],
    ["YAML", `key: |\n  ${block.replaceAll("\n", "\n  ")}`],
    ["joined strings", `"${block.replaceAll("\n", '\\n" +\n  "')}"`],
  ])("finds one in %s", (_, text) => expect(rulesIn(text)).toEqual(["private-key"]));

  it.each([
    ["a header alone", `if (text.startsWith("${header}")) return "${draw(70)}";`],
    ["an elided body", [header, firstLine, "...", rest.at(-1)].join("\n")],
    ["a filler body", [header, "A".repeat(64), rest.at(-1)].join("\n")],
    ["a public key", keyBlock("PUBLIC KEY")],
    ["a certificate", keyBlock("CERTIFICATE")],
  ])("passes %s", (_, text) => expect(rulesIn(text)).toEqual([]));
});

describe("credentials in URLs", () => {
  it.each([
    `postgres://app:${password}@db.example.com:5432/shop`,
    `redis://:${password}@cache.internal`,
    `https://bot:${draw(6)}%40${draw(7)}@git.example.org/shop.git`,
  ])("finds one (%#)", (url) => expect(rulesIn(url)).toEqual(["url-credentials"]));

  it.each([
    `postgres://app:${password}@localhost:5432/shop`,
    "postgres://postgres:postgres@db:5432/shop",
    "amqp://user:${RABBIT_PASSWORD}@queue.example.com",
    "mysql://root:<password>@db.example.com",
    "https://user:s3cr3tP4ss@example.com",
    "https://example.com:8080/@scope/name",
  ])("passes a harmless one (%#)", (url) => expect(rulesIn(url)).toEqual([]));
});

describe("assigned values", () => {
  it.each([
    'password = "@"',
    "const dbPassword = '@';",
    '{"password": "@"}',
    '"{\\"password\\": \\"@\\"}"',
    "  password: @\n",
    "export DB_PASS=@\r\n",
    'password := "@"',
    'var password string = "@"',
    'const PASSWORD: &str = "@";',
    "'password' => '@',",
    'config["password"] = "@"',
    "<password>@</password>",
    "Server=db;Pwd=@;",
    "password: @==",
    'DB_PASSWORD_PROD = "@"',
    'process.env.DB_PASSWORD ?? "@"',
    'os.getenv("DB_PASSWORD", "@")',
    "- name: DB_PASSWORD\n  value: @",
    'user.setPassword("@");',
  ])("finds a password in %j", (form) => {
    expect(rulesIn(form.replace("@", password))).toEqual(["assigned-password"]);
    expect(rulesIn(form.replace("@", "your-password-here"))).toEqual([]);
  });

  it.each([
    `${draw(5)}#${draw(4)}!${draw(6)}`,
    `${draw(5)}$${draw(4)}(${draw(6)}&`,
    `${draw(7)}-${draw(6)}-${draw(5)}`,
  ])("finds a password with symbols (%#)", (value) => {
    expect(rulesIn(`password = "${value}"`)).toEqual(["assigned-password"]);
  });

  it.each([
    `api_key = "${draw(32, HEX)}"`,
    `aws_secret_access_key = ${draw(20)}/${draw(19)}`,
    `clientSecret: "${draw(30)}"`,
    `Authorization: "Bearer ${draw(40)}"`,
  ])("finds a key (%#), but not among tests and manuals", (text) => {
    expect(rulesIn(text)).toEqual(["assigned-secret"]);
    for (const path of ["test/helper.js", "api_test.go", "README.md"]) expect(rulesIn(text, path)).toEqual([]);
  });

  it("finds a password in a test", () => {
    expect(rulesIn(`password = "${password}"`, "tests/test_login.py")).toEqual(["assigned-password"]);
  });

  it.each([
    "password = process.env.DB_PASSWORD_V2",
    'password = "${DB_PASSWORD_2024}"',
    "password: {{ vault_db2_password }}",
    "password = b64decodeV2(x1)",
    'password: "Enter your password"',
    'password = "correct-horse-battery-9"',
    'password = "P@ssw0rd123!"',
    'token: "auth.errors.tokenExpired"',
    'secret: "k8s-prod-db-v2-us-east-1"',
    'secretKey = "PBKDF2WithHmacSHA256"',
    'privateKey = "./certs/x509/rsa2048v3.pem"',
    'token = "7c9e6679-7425-40de-944b-e07fc1f90ae7"',
    `password = "$2b$12$${draw(53)}"`,
    `password = "${draw(64, HEX)}"`,
    `password_hash = "${password}"`,
    `nextPageToken: "${draw(30)}"`,
    `publicKey: "${draw(44)}"`,
    `cacheKey: "${draw(30)}"`,
    `bypass = "${password}"`,
    `"integrity": "sha512-${draw(86)}=="`,
  ])("passes a harmless one (%#)", (text) => expect(rulesIn(text)).toEqual([]));
});

describe("what a change adds", () => {
  const text = `a\nconst key = "${githubToken()}";\n`;

  it("is reported once, without the secret", () => {
    expect(findSecrets([{ path: "a.js", before: "a\n", after: text + text }])).toEqual([
      {
        rule: "github-token",
        provider: "GitHub",
        path: "a.js",
        line: 2,
        fingerprint: expect.stringMatching(/^\w{12}$/),
      },
    ]);
  });

  it("has a fingerprint that follows the secret and not its place", () => {
    const [first, second, other] = findSecrets([
      { path: "a.js", after: text },
      { path: "b.yml", after: `token: ${githubToken()}\nother: ${githubToken(1)}` },
    ]).map(({ fingerprint }) => fingerprint);
    expect(second).toBe(first);
    expect(other).not.toBe(first);
  });

  it("leaves out a secret that stays, goes or moves", () => {
    expect(findSecrets([{ path: "a.js", before: text, after: `// note\n${text}` }])).toEqual([]);
    expect(findSecrets([{ path: "a.js", before: text, after: "" }])).toEqual([]);
    expect(
      findSecrets([
        { path: "a.js", before: text },
        { path: "b.js", after: text },
      ]),
    ).toEqual([]);
  });

  it("includes a secret that is copied, or that leaves an env file", () => {
    const added = { path: "b.js", after: text };
    expect(findSecrets([{ path: "a.js", before: text, after: `${text}\n` }, added])).toMatchObject([{ path: "b.js" }]);
    expect(findSecrets([{ path: ".env", before: text }, added])).toMatchObject([{ path: "b.js" }]);
  });
});

describe("redactSecrets", () => {
  it("replaces each secret and keeps the rest", () => {
    const text = `token = "${githubToken()}"\nurl = mysql://app:${password}@db.example.com\n${keyBlock("PRIVATE KEY")}`;
    expect(redactSecrets(text)).toBe(
      'token = "[redacted github-token]"\nurl = mysql://app:[redacted url-credentials]@db.example.com\n' +
        "-----BEGIN PRIVATE KEY-----[redacted private-key]-----END PRIVATE KEY-----",
    );
  });

  it("takes a token out of any text", () => {
    const property = fc.property(fc.string(), fc.string(), fc.nat(200), (lead, trail, seed) => {
      expect(redactSecrets(`${lead} ${githubToken(seed)} ${trail}`)).not.toContain(githubToken(seed).slice(4));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a digest", () => {
  const digest = draw(64, HEX);
  const found = (after: string) => findSecrets([{ path: "deploy/values.yaml", after }]).map(({ rule }) => rule);

  it.each([
    "checksum/secret: D",
    '"checksum/db-secret": "D"',
    "checksum-secret: D",
    "shop.io/digest-api-key: sha256:D",
    "checksums:\n  config: none\n  secret: D",
  ])("passes in %j", (text) => expect(found(text.replace("D", digest))).toEqual([]));

  it.each([
    "secret: D",
    "shop.io/secret: D",
    "HASH_SECRET=D",
    "CHECKSUM_SECRET=D",
    "checksums:\n  config: none\nauth:\n  secret: D",
  ])("is not what %j holds", (text) => expect(found(text.replace(/D$/, digest))).toEqual(["assigned-secret"]));

  it("must look like one", () => expect(found(`checksum/secret: ${draw(30)}`)).toEqual(["assigned-secret"]));
});
