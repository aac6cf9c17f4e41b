const SECRET =
  /(?:(?:^|_)(?:API_?KEY|KEY|TOKEN|SECRET|CREDENTIALS?|WEBHOOK(?:_URL)?|DSN)(?:_ID)?|PASS(?:WORD|WD|PHRASE)|_PAT)$/i;

/** Whether the name of an environment variable says that its value is a secret. */
export function isSecretName(name: string): boolean {
  return SECRET.test(name);
}

/** The same, with names that are often something else. Hiding a harmless value from a report costs little. */
export function mayNameSecret(name: string): boolean {
  return (
    isSecretName(name.replaceAll("-", "_")) || /(?:[_-](?:PASS|PWD|AUTH|KEY_BASE)|COOKIE|AUTHORIZATION)$/i.test(name)
  );
}

/** False for a switch, a number, a path, a plain word or a reference to another variable. */
export function mayBeSecret(value: string): boolean {
  return value.length >= 6 && !/^(?:[$~./<{[]|[a-z_-]{1,11}$|[A-Z_]+$|\d{1,7}$)/.test(value);
}
