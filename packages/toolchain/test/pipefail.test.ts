import { expect, it } from "vitest";
import { needsOnlyPipefail } from "../src/index.ts";
import { project, scripts } from "./project.ts";

const options = { cwd: "/p", files: project(scripts({ test: "jest", soft: "jest | tail" })) };

it.each([
  "npm test 2>&1 | tail -20",
  "cd api && pytest -q |& tee log | tail -n 5",
  "(cd api && pytest) | cat",
  "git log | head -3; cargo test | tail",
  "pytest | sort | uniq -c > log",
])("pipefail is all that %j needs", (command) => expect(needsOnlyPipefail(command, options)).toBe(true));

it.each([
  ["npm test", "it counts already"],
  ["set -o pipefail; npm test | tail", "it counts already"],
  ["ls | tail", "it has no check"],
  ["npm test | head -20", "head would kill the check"],
  ["npm test | grep FAIL | tail", "grep fails on no match"],
  ["npm test | tail other.log", "tail doesn't read the pipe"],
  ["yes | npm test | tail", "yes is always killed"],
  ["npm test | tail && git commit -m a", "it would decide whether the commit runs"],
  ["ls | head -1 && npm test | tail", "it would decide whether the check runs"],
  ["npm test | tail; echo done", "it is masked twice"],
  ["npm test | tail || true", "it is masked twice"],
  ["ls | head; echo $?; npm test | tail", "another status is read"],
  ["npm test | tail &", "it runs in the background"],
  ["bash -c 'npm test | tail'", "an inner shell doesn't inherit it"],
  ["npm run soft | tail", "a script doesn't inherit it"],
])("not %j: %s", (command) => expect(needsOnlyPipefail(command, options)).toBe(false));
