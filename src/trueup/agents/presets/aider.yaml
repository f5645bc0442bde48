program: aider
# A streamed reply would come without its count of tokens.
# It says yes to everything, so it must not be offered an address to fetch or release notes to open.
arguments: [--yes-always, --no-detect-urls, --no-show-release-notes, --no-analytics, --no-check-update, --no-pretty, --no-git,
  --no-stream]
model: ["--model={model}"]
setting: ["--{name}={value}"]
prompt: ["--message={prompt}"]
# Without git it knows only the files that it is handed, and starts new paths at the folder that they share.
edit: ["--file={file}"]
anchor: notes.md
show: ["--read={file}"]
# It would fold long lines, and a secret in them.
variables: {COLUMNS: "1000000", LITELLM_LOCAL_MODEL_COST_MAP: "True"}
providers: [anthropic, openai, gemini, openrouter, deepseek]
relayed: {anthropic: "https://api.anthropic.com", openai: "https://api.openai.com/v1"}
log: {format: aider, files: [workspace/.aider.chat.history.md]}
usage:
  line: '^Tokens: (?P<input_tokens>[\d.,]+[kM]?) sent,.*? (?P<output_tokens>[\d.,]+[kM]?) received\.(?:\s+Cost: \$(?P<cost>[\d.]+) message)?'
failure_line: '^litellm\.\w+Error.*'
