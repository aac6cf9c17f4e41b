import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS } from "../checking/words.ts";

export const handlerUrlInvalid: Rule<{ url: string }> = defineRule({
  title: "An http handler's URL is invalid",
  help: "The host posts the event to `url`, which must be a whole http or https address.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ url }) => `The handler's \`url\`, '${url}', is not an http or https address.`,
  fix: () => "Give the whole address, such as http://localhost:8080/hook.",
  check: ({
    hook: {
      type,
      handler: { url },
    },
  }) => (type === "http" && typeof url === "string" && !/^https?:\/\/./i.test(url) ? { args: { url } } : undefined),
});
