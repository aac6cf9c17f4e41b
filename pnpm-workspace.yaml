packages:
  - packages/*
  - examples
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - esbuild
# The SDK example runs the Claude Code in CLAUDE_BIN, so it needs neither the SDK's own copy nor its peers' types.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
overrides:
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/sdk": "-"
  "@anthropic-ai/claude-agent-sdk>@modelcontextprotocol/sdk": "-"
