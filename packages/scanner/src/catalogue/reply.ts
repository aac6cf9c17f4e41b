import type { Catalogue } from "./entry.ts";

/** Replies that the host disregards. */
export type ReplyArguments = Record<never, never>;

export const replyCatalogue: Catalogue<ReplyArguments> = {};
