import { readOptions } from "@canarygate/shell";
import { type Call, resolvePath, toSource } from "../call.ts";
import type { Delegation } from "./delegation.ts";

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
}

const NPX: Launcher = { valued: "-p --package -w --workspace", folder: "--prefix" };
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
};

const LAUNCHERS: Record<string, Launcher> = {
  npx: NPX,
  pnpx: NPX,
  bunx: NPX,
  "npm exec": NPX,
  "npm x": NPX,
  "bun x": NPX,
  corepack: {},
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
  "direnv exec": { operands: 1 },
  "devbox run": {},
  "mise exec": { after: "--" },
  "mise x": { after: "--" },
  "nix develop": { after: "-c --command" },
  "docker compose run": CONTAINER,
  "docker compose exec": CONTAINER,
  "docker-compose run": CONTAINER,
  "docker-compose exec": CONTAINER,
  "docker exec": CONTAINER,
  // With nothing mounted, it checks the image's copy of the code.
  "docker run": { ...CONTAINER, needs: "-v --volume --mount" },
};

export function launch(call: Call): Delegation {
  for (const [name, launcher] of Object.entries(LAUNCHERS)) {
    const [program, ...subcommands] = name.split(" ");
    const tasks = program === call.program ? launchWith(call, subcommands, launcher) : undefined;
    if (tasks) return tasks;
  }
  return undefined;
}

function launchWith({ args, folder }: Call, subcommands: string[], launcher: Launcher): Delegation {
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
  if (has("--help -h --version -d --detach") || (launcher.needs && !has(launcher.needs))) return [];

  const markers = launcher.after?.split(" ");
  const start = markers ? args.findIndex(({ text }) => markers.includes(text)) + 1 : (launcher.operands ?? 0);
  const words = markers ? args.slice(start || args.length) : given.operands.slice(start);
  const [target] = groups.flatMap((group) => group.values(launcher.folder ?? ""));
  // Through `env`, since some launchers take `NAME=value` before the command.
  return words.length > 0 ? [{ source: `env ${toSource(words)}`, folder: resolvePath(folder, target) }] : [];
}
