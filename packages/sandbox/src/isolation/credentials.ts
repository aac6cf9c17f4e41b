import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin, realPath } from "@canarygate/files";
import { hosts } from "@canarygate/hosts";
import { outermost } from "./visible-folders.ts";
import type { Site } from "./workspace.ts";

/** Where common tools keep keys, tokens and what the user has typed, relative to the home. */
const IN_HOME = `
  .ssh .gnupg .password-store .pki .netrc .git-credentials .env .envrc .secrets .vault-token .pgpass .my.cnf .s3cfg .boto
  .aws .azure .kube .oci .docker/config.json .terraform.d/credentials.tfrc.json .terraformrc .pulumi/credentials.json
  .fly .wrangler .databrickscfg .npmrc .yarnrc.yml .pypirc .cargo/credentials .cargo/credentials.toml .gem/credentials
  .m2/settings.xml .gradle/gradle.properties .composer/auth.json .cache/huggingface/token
  .local/share/keyrings .local/share/opencode/auth.json .local/share/uv/credentials .local/share/fish/fish_history
  .bash_history .zsh_history .mozilla .config/gcloud .config/gh .config/glab-cli .config/hub .config/git/credentials
  .config/op .config/doctl .config/rclone .config/sops .config/stripe .config/configstore
  .config/containers/auth.json .config/google-chrome .config/chromium Library/Keychains Library/Cookies`;

/** Variables that move such a file or folder elsewhere. */
const IN_VARIABLES = `
  AWS_SHARED_CREDENTIALS_FILE AZURE_CONFIG_DIR CLOUDSDK_CONFIG GOOGLE_APPLICATION_CREDENTIALS GH_CONFIG_DIR GNUPGHOME
  KUBECONFIG NETRC NPM_CONFIG_USERCONFIG`;

const words = (text: string) => text.trim().split(/\s+/);

/** The real paths of the user's credentials, which the hooks of an untrusted project don't get to see. */
export function hiddenPaths({ trusted, home, env, project }: Site): string[] {
  if (trusted) return [];
  const config = env.XDG_CONFIG_HOME;
  const paths = [
    ...words(IN_HOME).map((name) => join(home, name)),
    ...words(IN_HOME).flatMap((name) => (config && name.startsWith(".config/") ? join(config, name.slice(8)) : [])),
    ...words(IN_VARIABLES).flatMap((name) => (env[name] ? resolve(env[name]) : [])),
    ...hosts.flatMap((host) => host.userPaths({ home, env }).credentials),
  ];
  const needed = [project, home].map(realPath);
  const real = paths.filter((path) => existsSync(path)).map(realPath);
  return outermost(real.filter((path) => !isWithin("/dev", path) && !needed.some((folder) => isWithin(path, folder))));
}

/** Whether a path is one of these, lies in one, or is a link that leads there. */
export function isHidden(path: string, hidden: readonly string[]): boolean {
  const real = hidden.length > 0 ? realPath(path) : path;
  return hidden.some((secret) => isWithin(secret, real));
}
