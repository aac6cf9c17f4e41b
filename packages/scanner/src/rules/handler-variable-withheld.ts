import { type Rule, wiringRule } from "../checking/index.ts";

export const handlerVariableWithheld: Rule<{ variable: string }> = wiringRule({
  title: "A header uses a variable that isn't allowed",
  help: "In an http handler's headers, a variable that `allowedEnvVars` doesn't list is left empty.",
  wrongWhen: "The `$` is meant as a character of the header.",
  effect: "none",
  message: ({ variable }) => `A header uses $${variable}, which \`allowedEnvVars\` doesn't list, so it is sent empty.`,
  fix: ({ variable }) => `Add "${variable}" to \`allowedEnvVars\`.`,
  check({ hook: { type, handler } }) {
    const headers = type === "http" ? JSON.stringify(handler.headers ?? {}) : "";
    const used = Array.from(headers.matchAll(/\$\{?([A-Z_][A-Z\d_]*)/g), ([, name = ""]) => name);
    const allowed = Array.isArray(handler.allowedEnvVars) ? handler.allowedEnvVars : [];
    return used.filter((name) => !allowed.includes(name)).map((variable) => ({ args: { variable } }));
  },
});
