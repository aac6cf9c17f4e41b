import type { Project } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const installed = (version: string): Project => ({
  home: { [`.local/share/claude/versions/${version}`]: "#!/bin/sh" },
  prepare: `ln -s ~/.local/share/claude/versions/${version} ~/claude-bin`,
});

testRule("host-newer-than-tested", { failing: installed("99.0.0"), fixed: installed("2.0.0") });
