import { readOptions, type Text } from "@canarygate/shell";

/** A command that runs the rest of its arguments in some environment. Lists are written between spaces. */
interface Launcher {
  valued?: string;
  /** How many operands of its own, such as a service or an image, come first. */
  operands?: number;
  folder?: string;
  /** One of these options must be given. */
  needs?: string;
  /** The command starts after this word. */
  after?: string;
  /** The command is shell code, given to one of these options. */
  script?: string;
  /** The command runs in a container, where paths mean other files. */
  container?: true;
}

const NPX: Launcher = { valued: "-p --package -w --workspace", folder: "--prefix" };
const MANAGER: Launcher = { valued: "-p --package --filter -F", folder: "-C --dir --cwd" };
const UV: Launcher = {
  valued: "--with --with-requirements --from --extra --group --package -p --python --env-file --project --index",
  folder: "--directory",
};
const CONDA: Launcher = { valued: "-n --name -p --prefix", folder: "--cwd" };
const COVERAGE: Launcher = {
  valued: "-r --reporter -x --exclude -n --include --lines --branches --functions --statements",
};
const CONTAINER: Launcher = {
  valued:
    "-f --file -p --project-name --profile --env-file -e --env -v --volume --mount -w --workdir -u --user --name --network --platform --entrypoint",
  operands: 1,
  container: true,
};

export const LAUNCHERS: Record<string, Launcher> = {
  npx: NPX,
  pnpx: NPX,
  bunx: NPX,
  "npm exec": NPX,
  "npm x": NPX,
  "bun x": NPX,
  "pnpm exec": MANAGER,
  "pnpm dlx": MANAGER,
  "yarn exec": MANAGER,
  "yarn dlx": MANAGER,
  corepack: {},
  "rtk proxy": {},
  "rtk test": {},
  "rtk err": {},
  "rtk summary": {},
  rtk: {},
  "cross-env": {},
  dotenv: { valued: "-e -f -v -c" },
  "dotenvx run": { after: "--" },
  nyc: COVERAGE,
  c8: COVERAGE,
  "uv run": UV,
  "uv tool run": UV,
  uvx: UV,
  "pipx run": { valued: "--spec --python" },
  "poetry run": { folder: "-C --directory" },
  "pipenv run": {},
  "pdm run": { folder: "-p --project" },
  "hatch run": { valued: "-e --env" },
  "rye run": {},
  "pixi run": { valued: "-e --environment" },
  "conda run": CONDA,
  "mamba run": CONDA,
  "micromamba run": CONDA,
  "coverage run": { valued: "--source --rcfile --include --omit --data-file" },
  "bundle exec": {},
  "composer exec": {},
  "go tool": {},
  "rustup run": { operands: 1 },
  "opam exec": {},
  "stack exec": {},
  "dotnet tool run": {},
  xcrun: { valued: "--sdk" },
  fvm: {},
  "asdf exec": {},
  "doppler run": { after: "--" },
  "infisical run": { after: "--" },
  "op run": { after: "--" },
  "devenv shell": {},
  "flox activate": { after: "--" },
  "direnv exec": { operands: 1 },
  "devbox run": {},
  "mise exec": { after: "--" },
  "mise x": { after: "--" },
  "nix develop": { after: "-c --command" },
  "nix-shell": { script: "--run --command" },
  "devcontainer exec": { valued: "--config --remote-env", folder: "--workspace-folder", container: true },
  "nix shell": { after: "-c --command" },
  "docker compose run": CONTAINER,
  "docker compose exec": CONTAINER,
  "docker-compose run": CONTAINER,
  "docker-compose exec": CONTAINER,
  "docker exec": CONTAINER,
  // With nothing mounted, it checks the image's copy of the code.
  "docker run": { ...CONTAINER, needs: "-v --volume --mount" },
};

export interface Launched<Word> {
  /** The command and its arguments. Empty if this call starts none, or doesn't wait for it. */
  words: Word[];
  /** Shell code that it runs in their place. */
  script?: Text;
  folder?: Text;
  container?: true;
}

/** The command that a launcher such as `uv run` or `npx` starts. Undefined if this is no launcher's call. */
export function launchedBy<Word extends Text>(program: string, args: readonly Word[]): Launched<Word> | undefined {
  for (const [name, launcher] of Object.entries(LAUNCHERS)) {
    const launched = `${name} `.startsWith(`${program} `) && launchWith(args, name.split(" ").slice(1), launcher);
    if (launched) return launched;
  }
  return undefined;
}

function launchWith<Word extends Text>(args: readonly Word[], subcommands: string[], launcher: Launcher) {
  const syntax = { valued: `${launcher.valued} ${launcher.folder}`, stopAtOperand: true };
  let given = readOptions(args, syntax);
  const groups = [given];
  // Options may stand before, between and after the subcommands.
  for (const subcommand of subcommands) {
    if (given.operands[0]?.text !== subcommand) return undefined;
    given = readOptions(given.operands.slice(1), syntax);
    groups.push(given);
  }
  const has = (names: string) => groups.some((group) => group.has(names));
  if (has("--help -h --version -d --detach") || (launcher.needs && !has(launcher.needs))) return { words: [] };

  if (launcher.script)
    return { words: [], script: readOptions(args, { valued: launcher.script }).values(launcher.script)[0] };
  const markers = launcher.after?.split(" ");
  const start = markers ? args.findIndex(({ text }) => markers.includes(text)) + 1 : (launcher.operands ?? 0);
  const words = markers ? args.slice(start || args.length) : given.operands.slice(start);
  const [folder] = groups.flatMap((group) => group.values(launcher.folder ?? ""));
  return { words, folder, container: launcher.container };
}
