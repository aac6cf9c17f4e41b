import { posix } from "node:path";

/** Lists are written between spaces. */
export interface Language {
  /** Matches the names of its source files and manifests. */
  files: RegExp;
  /** The files that mark the top of a package. `*` stands for any text. */
  manifests: string;
  /** The tools that read it, besides those in the language's own table. */
  programs?: string;
  /** It is no program's main language, so any test or build may use its files, and its tools read nothing else. */
  auxiliary?: true;
}

export const LANGUAGES: Readonly<Record<string, Language>> = {
  javascript: { files: /\.([cm]?[jt]sx?|vue|svelte|astro)$/, manifests: "package.json deno.json deno.jsonc" },
  python: {
    files: /\.(pyi?|ipynb)$|^pyproject\.toml$/,
    manifests: "pyproject.toml setup.py setup.cfg tox.ini pytest.ini manage.py",
  },
  go: {
    files: /\.go$|^go\.(mod|sum)$/,
    manifests: "go.mod",
    programs: "go gotestsum ginkgo golangci-lint staticcheck gofmt gofumpt goimports",
  },
  rust: { files: /\.rs$|^Cargo\.(toml|lock)$/, manifests: "Cargo.toml", programs: "cargo rustc rustfmt" },
  jvm: {
    files: /\.(java|kts?|scala|groovy|gradle|clj)$|^pom\.xml$/,
    manifests: "pom.xml build.gradle build.gradle.kts build.sbt build.xml project.clj deps.edn",
    programs: "mvn gradle sbt mill ant lein clojure ktlint detekt clj-kondo scalafmt javac kotlinc",
  },
  dotnet: { files: /\.(cs|fs|vb)(proj)?$/, manifests: "*.csproj *.fsproj *.sln *.slnx", programs: "dotnet" },
  ruby: {
    files: /\.(rb|rake)$|^Gemfile$/,
    manifests: "Gemfile .rspec Rakefile",
    programs: "rspec rails cucumber rubocop standardrb ruby srb steep",
  },
  php: {
    files: /\.php$/,
    manifests: "composer.json phpunit.xml phpunit.xml.dist",
    programs: "phpunit pest paratest behat codecept artisan phpstan psalm phpcs phpcbf pint php-cs-fixer php",
  },
  swift: { files: /\.swift$/, manifests: "Package.swift *.xcodeproj", programs: "swift swiftlint swiftformat" },
  elixir: { files: /\.exs?$/, manifests: "mix.exs", programs: "mix" },
  dart: { files: /\.dart$/, manifests: "pubspec.yaml", programs: "dart flutter" },
  zig: { files: /\.zig$/, manifests: "build.zig", programs: "zig" },
  haskell: { files: /\.hs$/, manifests: "*.cabal stack.yaml", programs: "cabal stack hlint" },
  c: {
    files: /\.(c|cc|cpp|cxx|h|hpp|mm?)$/,
    manifests: "CMakeLists.txt meson.build",
    programs: "gcc g++ cc clang clang++ clang-tidy clang-format cppcheck",
  },
  shell: {
    files: /\.(ba|z|fi)?sh$|\.ps1$/,
    manifests: ".shellcheckrc",
    programs: "shellcheck shfmt",
    auxiliary: true,
  },
  docker: {
    files: /^(Dockerfile|Containerfile)|^(docker-)?compose.*\.ya?ml$/,
    manifests: ".hadolint.yaml",
    programs: "hadolint",
    auxiliary: true,
  },
  terraform: { files: /\.tf(vars)?$/, manifests: "*.tf", programs: "terraform tflint", auxiliary: true },
  yaml: { files: /\.ya?ml$/, manifests: "", programs: "yamllint actionlint ansible-lint", auxiliary: true },
  sql: { files: /\.sql$/, manifests: "", programs: "sqlfluff", auxiliary: true },
  css: { files: /\.(css|s[ac]ss|less)$/, manifests: "", programs: "stylelint", auxiliary: true },
  markdown: { files: /\.mdx?$/, manifests: "", programs: "markdownlint markdownlint-cli2", auxiliary: true },
};

export function languageOfFile(path: string): string | undefined {
  const name = posix.basename(path);
  return Object.keys(LANGUAGES).find((language) => LANGUAGES[language]?.files.test(name));
}

export function languageOfProgram(program: string): string | undefined {
  return Object.keys(LANGUAGES).find((language) => LANGUAGES[language]?.programs?.split(" ").includes(program));
}
