import type { Conditions, ToolTable } from "./tool.ts";

const NO_VERSION: Conditions = { unless: "-V" };

export const PYTHON: ToolTable = {
  test: [
    [
      "pytest",
      {
        unless:
          "-V --co --collectonly --fixtures --fixtures-per-test --markers --setup-only --setup-plan --cache-show --looponfail",
      },
    ],
    ["unittest"],
    ["doctest"],
    ["nose2"],
    ["behave", { unless: "-d" }],
    ["robot", { unless: "--dryrun" }],
    ["tox", { first: /^(run|r|run-parallel|p|.*[/.:].*)$/, unless: "-l -a --listenvs --notest --showconfig" }],
    ["nox", { unless: "-l --list-sessions --install-only" }],
    ["hatch test"],
    ["manage.py test"],
    ["django-admin test"],
    ["setup.py test"],
  ],
  "type-check": [
    ["mypy", NO_VERSION],
    ["pyright", { unless: "-w --createstub" }],
    ["basedpyright", { unless: "-w" }],
    ["pytype"],
    ["pyre check"],
    ["pyrefly check"],
    ["ty check"],
  ],
  lint: [
    ["ruff check", { unless: "-e -w --fix-only --show-files --show-settings --add-noqa" }],
    ["ruff format", { needs: "--check --diff" }],
    ["flake8", { unless: "--bug-report" }],
    ["pylint", { unless: "--generate-rcfile --generate-toml-config --list-msgs" }],
    ["pyflakes"],
    ["pycodestyle"],
    ["bandit"],
    ["black", { needs: "--check" }],
    ["isort", { needs: "--check --check-only -c" }],
    ["manage.py check"],
    ["py_compile"],
    ["compileall"],
  ],
  build: [["pyproject-build"], ["uv build"], ["poetry build"], ["hatch build"], ["pdm build"], ["maturin build"]],
  rewrite: [
    ["ruff check", { needs: "--fix --fix-only --add-noqa" }],
    ["ruff format", { unless: "--check --diff" }],
    ["black", { unless: "--check --diff" }],
    ["isort", { unless: "--check --check-only -c --diff" }],
    ["autopep8", { needs: "-i --in-place" }],
    ["autoflake", { needs: "-i --in-place" }],
    ["yapf", { needs: "-i --in-place" }],
    ["pyupgrade"],
    ["uv add"],
    ["poetry add"],
    ["manage.py makemigrations", { unless: "--check" }],
  ],
};
