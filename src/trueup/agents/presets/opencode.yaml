program: opencode
# Newer versions call the last flag --auto, and still take this name.
arguments: [run, --format=json, --dangerously-skip-permissions]
model: ["--model={model}"]
setting: ["--{name}={value}"]
disable_in: {file: .config/opencode/opencode.json, field: tools, form: switches}
web_tools: [websearch, webfetch]
prompt: [--, "{prompt}"]
skills: .config/opencode/skills
variables: {OPENCODE_DISABLE_AUTOUPDATE: "true"}
providers: [anthropic, openai, google, openrouter, deepseek]
relayed: {anthropic: "https://api.anthropic.com/v1", openai: "https://api.openai.com/v1"}
credentials: [~/.local/share/opencode/auth.json]
log: {format: opencode}
usage:
  event: {type: step_finish}
  input_tokens: [part.tokens.input, part.tokens.cache.read, part.tokens.cache.write]
  output_tokens: [part.tokens.output, part.tokens.reasoning]
  cost: [part.cost]
failure: {type: error}
