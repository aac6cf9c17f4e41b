import { isSecretName } from "@canarygate/config";
import { vocabulary } from "@canarygate/hosts";
import type { Environment } from "./workspace.ts";

/** These lead out of any isolation: to an agent, a desktop, or the repository that a git hook is running for. */
const WAY_OUT =
  /^(?:SSH_AUTH_SOCK|DBUS_.*|DISPLAY|WAYLAND_DISPLAY|TMUX|DOCKER_HOST|KUBECONFIG|DATABASE_URL|XDG_RUNTIME_DIR|GITHUB_(?:ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)|GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX))$/;
/** An agent that runs canarygate passes its own on. Only those that the audited host sets may reach a hook. */
const FROM_AN_AGENT = new RegExp(
  `^(?:${vocabulary.variablePrefixes}|CURSOR|DEVIN)(?:CODE|_(?:PROJECT_DIR|PLUGIN_ROOT|HOOK_DIR|ENV_FILE|CWD|CLI|(?:CODE_)?SESSION_ID))$`,
);

/** Launchers then fail at once, where they would otherwise retry for many seconds or install something. */
const OFFLINE: Environment = {
  npm_config_offline: "true",
  npm_config_update_notifier: "false",
  UV_OFFLINE: "1",
  PIP_NO_INDEX: "1",
  GIT_TERMINAL_PROMPT: "0",
};

export function isWithheld(name: string): boolean {
  return isSecretName(name) || WAY_OUT.test(name);
}

/** The user's environment as a probed hook gets it. */
export function probeEnvironment(env: Environment, home: string): Environment {
  const kept = Object.entries(env).filter(([name]) => !isWithheld(name) && !FROM_AN_AGENT.test(name));
  return { ...Object.fromEntries(kept), ...OFFLINE, HOME: home };
}

/** The dynamic loader and the interpreters that enter a sandbox act on some variables, so those are set only once a sandbox has been entered. */
export function splitLoaderVariables(env: Environment): { assignments: string[]; rest: Environment } {
  const forLoader = (name: string) => /^(?:LD_|DYLD_|GCONV_|GLIBC_|MALLOC_|LOCPATH$|NLSPATH$|PERL|LC_|LANG)/.test(name);
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  return {
    assignments: variables.filter(([name]) => forLoader(name)).map(([name, value]) => `${name}=${value}`),
    rest: Object.fromEntries(variables.filter(([name]) => !forLoader(name))),
  };
}
