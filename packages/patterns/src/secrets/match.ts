/** A secret's place in a text. This never leaves the package. */
export interface SecretMatch {
  rule: string;
  provider: string;
  start: number;
  end: number;
  /** The secret, without the layout around or inside it. */
  value: string;
}

export const NO_PROVIDER = "Generic";
