program: claude
arguments: [--print, --verbose, --output-format=stream-json, --permission-mode=bypassPermissions]
model: ["--model={model}"]
setting: ["--{name}={value}"]
disable: ["--disallowedTools={tools}"]
web_tools: [WebSearch, WebFetch]
skills: .claude/skills
variables: {IS_SANDBOX: "1", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"}
providers: [anthropic]
relayed: {anthropic: "https://api.anthropic.com"}
env: [CLAUDE_CODE_OAUTH_TOKEN, ANTHROPIC_AUTH_TOKEN]
credentials: [~/.claude/.credentials.json]
log: {format: claude-code, files: [home/.claude/projects/*/*.jsonl, home/.claude/projects/*/*/subagents/*.jsonl]}
usage:
  event: {type: result}
  # Its `usage` leaves out subagents.
  input_tokens: [modelUsage.*.inputTokens, modelUsage.*.cacheCreationInputTokens, modelUsage.*.cacheReadInputTokens]
  output_tokens: [modelUsage.*.outputTokens]
  cost: [total_cost_usd]
  guessed: {modelUsage.*.costBasis: unknown}
  last: true
# It knows the price of a model that is newer than our list.
interrupt: true
failure: {type: result, is_error: true}
