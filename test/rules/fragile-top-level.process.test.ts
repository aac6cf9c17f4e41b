import { testRule } from "./support/test-rule.ts";

const gate = (globs: string) => ({
  matcher: "Edit|Write",
  py: `import fnmatch, json, os, sys
path = os.path.relpath(json.load(sys.stdin)["tool_input"]["file_path"])
if any(fnmatch.fnmatch(path, glob) for glob in [${globs}]):
    sys.exit(2)`,
});

testRule("fragile-top-level", { failing: gate('"**/.env"'), fixed: gate('".env", "**/.env"') });
