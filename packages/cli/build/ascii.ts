/** A bundle's regular expressions are all that still holds other characters than ASCII, and its launcher reads bytes. */
export function toAscii(bundle: string): string {
  return bundle.replace(/[\x80-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
