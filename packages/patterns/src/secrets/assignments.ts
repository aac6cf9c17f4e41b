import { literalAt, valueOffset } from "./assignment-syntax.ts";
import { hasDigestShape, isNamedDigest } from "./digests.ts";
import { isSecretLiteral } from "./literals.ts";
import { NO_PROVIDER, type SecretMatch } from "./match.ts";

const MIN_PASSWORD_LENGTH = 10;
const MIN_KEY_LENGTH = 16;
const NAME_REACH = 40;
const SETTINGS_REACH = 300;

/** Random-looking values given to a name such as `password`, in code, JSON, YAML, TOML, XML or an env file. */
export function* assignedSecrets(text: string): Generator<SecretMatch> {
  const keywords = /pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key(?:_base)?|credentials?|bearer/gi;
  while (keywords.test(text)) {
    const valueStart = valueOffset(text, keywords.lastIndex);
    if (valueStart === undefined) continue;
    const nameEnd = keywords.lastIndex;
    const name = nameEndingAt(text, nameEnd);
    const literal = isSecretName(name) ? literalAt(text, valueStart) : undefined;
    if (!literal) continue;
    const { value, start, quoted } = literal;
    keywords.lastIndex = start + value.length;
    if (!quoted && isExpression(value)) continue;
    if (isSearchKey(name, text, start)) continue;
    const isPassword = /(?:pass[a-z]*|pwd)$/.test(name);
    if ((isPassword || name === "token") && hasDigestShape(value)) continue;
    if (!isSecretLiteral(value, isPassword || name === "_auth_token" ? MIN_PASSWORD_LENGTH : MIN_KEY_LENGTH)) continue;
    if (isNamedDigest(text, nameEnd, value)) continue;
    const rule = isPassword ? "assigned-password" : "assigned-secret";
    yield { rule, provider: NO_PROVIDER, start, end: start + value.length, value };
  }
}

/** The name in snake case. */
function nameEndingAt(text: string, end: number): string {
  let start = end;
  while (start > end - NAME_REACH && /[\w-]/.test(text.charAt(start - 1))) start--;
  return text
    .slice(start, end)
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replaceAll("-", "_")
    .toLowerCase();
}

function isSecretName(name: string): boolean {
  const secret =
    /(?:passw(?:or)?d|passphrase|(?:^|_)(?:pass|pwd)|secret|token|credentials?|bearer|(?:api|secret|access|private|auth|signing|encryption|master|app|license)_?key(?:_base)?)$/;
  const harmless =
    /public|search_?(?:only_?)?(?:api_?)?key|publishable|anon|site|hashed|encoded|encrypted|example|sample|dummy|fake|mock|ice_pwd|csrf|xsrf|(?:page|next|prev|continuation|pagination|cursor|sync|resume|cancel|idempotency|client|verification|authenticity)_?token/;
  return secret.test(name) && !harmless.test(name);
}

/** The key in a site's search settings is sent to every visitor. */
function isSearchKey(name: string, text: string, start: number): boolean {
  const around = text.slice(Math.max(0, start - SETTINGS_REACH), start + SETTINGS_REACH);
  return /^api_?key$/.test(name) && /app_?id/i.test(around) && /index_?name/i.test(around);
}

/** Without quotes, a value may as well be code. */
function isExpression(value: string): boolean {
  return /^[$*!@]|^[\w.:?$]+[([]|[)\]}]$|^[\w$]+(?:(?:\??\.|::)[A-Za-z_$][\w$]{0,24})+$/.test(value);
}
