export type Language = "shell" | "python" | "javascript" | "jq" | "data" | "other";

/** Text that makes up a hook: its command, a script, or a file that a script loads. */
export interface Source {
  /** Absent for the command in the settings. */
  file?: string;
  language: Language;
  text: string;
}
