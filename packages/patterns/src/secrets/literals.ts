import { looksRandom } from "./randomness.ts";

/** Templates, variables, format strings, patterns and elisions: text that stands for a value. */
function isReference(value: string): boolean {
  return /\$\{|\$\(\w+\)|\{\{|[#%]\{|%\(\w+\)|<%|^\$\w+$|^[{<[(%].*[}>\])%]$|\.\.\.|\*\*\*|\[[\^[]|[a-z0]-[z9]|\\[dwsux]/.test(
    // A range counts only in brackets, since keys hold dashes too.
    value.includes("[") ? value : value.replaceAll("-", ""),
  );
}

/** Digests, ciphertexts, identifiers, addresses and keys that are meant to be published. */
function isPublic(value: string): boolean {
  return (
    /^(?:\$\w{1,13}\$|\{[\w@-]{0,40}\}|(?:sha|md5|pbkdf2|bcrypt|scrypt|argon2)\w{0,12}[$:-]|ENC[[(]|encrypted:|0x[\da-f]+$)/i.test(
      value,
    ) ||
    /^(?:pk[_.-]|phc_|pub[_-]|sb_publishable_|AIza|\.{0,2}\/[\w.-]+\/[\w./-]*\.\w+$|arn:)|:\/\//.test(value) ||
    // A Kubernetes sealed secret starts with the length of its encrypted key.
    /^A[gQ][A-D][A-Za-z0-9+/]{300}/.test(value) ||
    /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i.test(value)
  );
}

/** The name of a resource or an algorithm, as in `k8s-db-v2-eu-1` or `PBKDF2WithHmacSHA256`. */
function isName(value: string): boolean {
  const isSlug = /^\w{1,12}(?:[-_./:][^\W_]{1,12}){2,12}$/.test(value) && !(/[a-z]/.test(value) && /[A-Z]/.test(value));
  return isSlug || /sha-?(?:256|384|512)|hmacsha|aes-?(?:128|256)/i.test(value);
}

/** Whether a value found where a secret belongs is one. */
export function isSecretLiteral(value: string, minLength: number): boolean {
  return looksRandom(value, minLength) && !isReference(value) && !isPublic(value) && !isName(value);
}
