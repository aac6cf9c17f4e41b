import type { CheckScope, FoundCheck, OutputView } from "./check.ts";

export type Evidence = Pick<FoundCheck, "zeroProvesSuccess" | "failure" | "mask">;
export type CheckIdentity = Pick<FoundCheck, "name" | "kinds" | "scope">;

/** One thing that a command line does, with scripts and launchers resolved. Evidence is relative to the whole line. */
export interface Action extends Evidence {
  folder: string | undefined;
  checks: CheckIdentity[];
  view: OutputView;
  /** It is a formatter that rewrites files. */
  formats?: boolean;
  /** The name of the script around it may show an `unknown` program, or an `assertion` about one, to be a check. */
  role?: "unknown" | "assertion";
  /** Files that it edits in place, or the folder that it formats. */
  rewrites: string[];
  /** Files that it makes, moves or removes. */
  outputs: string[];
}

export function newAction(folder: string | undefined, details: Partial<Action>): Action {
  return {
    folder,
    checks: [],
    view: {},
    rewrites: [],
    outputs: [],
    zeroProvesSuccess: true,
    failure: "own",
    ...details,
  };
}

/** An action as seen from outside the command that runs it. */
export function through(outer: Evidence, inner: Action): Action {
  const failures = [outer.failure, inner.failure];
  return {
    ...inner,
    zeroProvesSuccess: outer.zeroProvesSuccess && inner.zeroProvesSuccess,
    failure: failures.includes("unrelated") ? "unrelated" : failures.includes("shared") ? "shared" : "own",
    mask: outer.mask ?? inner.mask,
  };
}

/** The scope of a check of which nothing is known but its place. */
export function wholeOf(path: string): CheckScope {
  return { paths: [path], filters: [], names: [], reach: "package" };
}
