import { type Rule, wiringRule } from "../checking/index.ts";

export const handlerUrlInvalid: Rule<{ url: string }> = wiringRule({
  title: "An http handler's URL is invalid",
  help: "The host posts the event to `url`, which must be a whole http or https address.",
  message: ({ url }) => `The handler's \`url\`, '${url}', is not an http or https address.`,
  fix: "Give the whole address, such as http://localhost:8080/hook.",
  check({ hook }) {
    const { url } = hook.handler;
    return hook.type === "http" && typeof url === "string" && !/^https?:\/\/./i.test(url) && { args: { url } };
  },
});
