import { dirname, join } from "node:path";
import { isWithin } from "@canarygate/files";
import { pluginVariable, type Rule, scriptsInCommand, wiringRule } from "../checking/index.ts";

export const pluginPathRelative: Rule<{ path: string; variable?: string }> = wiringRule({
  title: "The plugin finds its script only in its own repository",
  help: "The host starts a plugin's hooks in the user's project, and not in the plugin's folder. A relative path works only for someone who works on the plugin itself.",
  wrongWhen:
    "The plugin copies this script into each project. The finding is a warning unless the script lies with the plugin's hooks.",
  outranksRun: true,
  message: ({ path }) => `${path} is relative to the project, so it won't be found wherever the plugin is installed.`,
  fix: ({ variable }) => `Start the path with ${variable ? `\`\${${variable}}\`` : "the plugin's own folder"}.`,
  check(subject) {
    const { host, hook, session, launch } = subject;
    const { root } = hook;
    const project = join(session.home, "project");
    if (!root || !launch || host.launch(hook, { ...session, startDir: project, cwd: project }).cwd !== project)
      return undefined;
    const variable = pluginVariable(subject);
    const starts = scriptsInCommand(subject);
    return starts.map(({ relative, site: at, file = "", word: path, branch }) => {
      const isFallback = starts.some((other) => other.file === file && !other.relative);
      const certain = !branch.parent && [dirname(hook.file), join(root, "hooks")].some((own) => isWithin(own, file));
      return relative && !isFallback && isWithin(root, file) && { args: { path, variable }, at, certain };
    });
  },
});
