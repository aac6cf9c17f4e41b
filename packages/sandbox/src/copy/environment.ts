import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { hosts } from "@canarygate/hosts";
import { probeEnvironment } from "../isolation/environment.ts";
import type { Environment, Site } from "../isolation/workspace.ts";

/** Version managers look for their toolchains in the home, so they are told where the real ones are. */
const TOOLCHAIN_HOMES: Record<string, string> = {
  ASDF_DATA_DIR: ".asdf",
  CARGO_HOME: ".cargo",
  MISE_DATA_DIR: ".local/share/mise",
  NVM_DIR: ".nvm",
  PYENV_ROOT: ".pyenv",
  PYTHONUSERBASE: ".local",
  RBENV_ROOT: ".rbenv",
  RUSTUP_HOME: ".rustup",
  UV_PYTHON_INSTALL_DIR: ".local/share/uv/python",
  VOLTA_HOME: ".volta",
};
const SEARCH_PATH = /PATH$|^VIRTUAL_ENV$/i;
/** Places where programs keep their state. Unless one lies in the copy, it is dropped for the default in the home. */
const STATE_FOLDER = /^XDG_\w+_HOME$|^CANARYGATE_HOME$|_CONFIG_DIR$|_CLI_HOME$|^(?:LOCAL)?APPDATA$/;

export function copyEnvironment(site: Site, inward: (text: string) => string, temporary: string): Environment {
  const env: Environment = {};
  for (const [name, value = ""] of Object.entries(probeEnvironment(site.env, site.home))) {
    const moved = SEARCH_PATH.test(name) ? value : inward(value);
    const isState = STATE_FOLDER.test(name) || hosts.some(({ homeVariable }) => homeVariable === name);
    if (!isState || moved !== value || !isAbsolute(value)) env[name] = moved;
  }
  for (const [name, folder] of Object.entries(TOOLCHAIN_HOMES)) {
    const real = site.env[name] ?? join(site.home, folder);
    if (existsSync(real)) env[name] = real;
  }
  return {
    ...env,
    ...(site.platform === "win32" && { USERPROFILE: env.HOME, TEMP: temporary, TMP: temporary }),
    TMPDIR: temporary,
    // Git would otherwise find a repository that the scratch folder lies in.
    GIT_CEILING_DIRECTORIES: dirname(temporary),
    PYTHONDONTWRITEBYTECODE: "1",
  };
}
