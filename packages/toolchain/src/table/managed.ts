import type { ToolTable } from "./tool.ts";

const MAVEN_SKIPS_TESTS = "-DskipTests -Dmaven.test.skip -Dmaven.test.failure.ignore -fn --fail-never -v";
const GRADLE_SKIPS_TESTS = "-m -t --continuous -x=test -x=check --exclude-task=test --exclude-task=check";

/** The JVM and .NET. */
export const MANAGED: ToolTable = {
  test: [
    ["mvn test", { task: /^(test|package|integration-test|verify|install|surefire:test)$/, unless: MAVEN_SKIPS_TESTS }],
    ["gradle test", { task: /(^|:)(test(?!Classes)\w*|\w+Tests?|check|build)$/, unless: GRADLE_SKIPS_TESTS }],
    ["sbt test", { task: /(^|\/)test(Only|Quick)?\b/ }],
    ["mill test", { task: /(^|\.)test$/ }],
    ["ant test", { task: /^test$/ }],
    ["lein test"],
    ["clojure test", { needs: "-M:test -X:test" }],
    ["dotnet test", { unless: "-t", also: ["build"], alsoUnless: "--no-build" }],
  ],
  lint: [
    ["mvn lint", { task: /^(checkstyle|spotless|pmd|spotbugs):check$/, unless: "-fn --fail-never" }],
    ["gradle lint", { task: /(^|:)(lint(?!Fix)\w*|detekt|checkstyle\w+|(ktlint|spotless)Check)$/, unless: "-m" }],
    ["ktlint", { unless: "-V -F --format" }],
    ["detekt"],
    ["clj-kondo", { needs: "--lint" }],
    ["scalafmt", { needs: "--check --test" }],
    ["dotnet format", { needs: "--verify-no-changes" }],
  ],
  build: [
    ["mvn compile", { task: /^(compile|test-compile|package|verify|install)$/, unless: "-v -fn --fail-never" }],
    [
      "gradle build",
      { task: /(^|:)(build|assemble\w*|compile\w+|classes|testClasses|jar|bootJar)$/, unless: "-m -t --continuous" },
    ],
    ["sbt compile", { task: /(^|\/)(compile|package|assembly)$/ }],
    ["javac", { task: /\.java$/ }],
    ["kotlinc", { task: /\.kt$/ }],
    ["dotnet build"],
    ["msbuild", { unless: "-version" }],
  ],
  rewrite: [
    ["mvn format", { task: /^spotless:apply$/ }],
    ["gradle format", { task: /(^|:)(spotlessApply|ktlintFormat|lintFix)$/ }],
    ["ktlint", { needs: "-F --format" }],
    ["scalafmt", { unless: "--check --test" }],
    ["dotnet format", { unless: "--verify-no-changes" }],
  ],
};
