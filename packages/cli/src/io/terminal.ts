import type { TerminalOptions } from "@canarygate/report";

export interface Screen {
  isTTY?: boolean;
  columns?: number;
}

type Env = Record<string, string | undefined>;

/** Whether the cursor can be moved and colours shown. */
export function isRichTerminal(screen: Screen, env: Env): boolean {
  return screen.isTTY === true && env.TERM !== "dumb";
}

function wantsColor(screen: Screen, env: Env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
  return isRichTerminal(screen, env);
}

export function terminalOptions(screen: Screen = process.stdout, env: Env = process.env): TerminalOptions {
  const width = [screen.columns, Number(env.COLUMNS)].find(
    (columns) => Number.isInteger(columns) && Number(columns) > 0,
  );
  return { width, color: wantsColor(screen, env) };
}
