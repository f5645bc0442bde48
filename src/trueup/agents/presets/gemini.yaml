program: gemini
arguments: [--yolo, --output-format, stream-json]
model: ["--model={model}"]
setting: ["--{name}={value}"]
disable_in: {file: .gemini/settings.json, field: tools.exclude, form: list}
web_tools: [google_web_search, web_fetch]
prompt: ["--prompt={prompt}"]
skills: .gemini/skills
variables: {GEMINI_CLI_TRUST_WORKSPACE: "true"}
providers: [gemini]
relayed: {gemini: "https://generativelanguage.googleapis.com"}
# Beside a base URL it would otherwise pick a login that it then rejects.
key_settings: {GEMINI_API_KEY: {security: {auth: {selectedType: gemini-api-key}}}}
log: {format: gemini, files: [home/.gemini/tmp/*/chats/*.jsonl, home/.gemini/tmp/*/chats/*/*.jsonl]}
usage:
  event: {type: result}
  input_tokens: [stats.input_tokens]
  # Its `output_tokens` leaves out thinking.
  output_tokens: [stats.total_tokens, -stats.input_tokens]
  last: true
failure: {type: result, status: error}
