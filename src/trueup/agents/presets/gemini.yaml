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
# Beside a base URL it would otherwise pick a login that it then rejects.
key_settings: {GEMINI_API_KEY: {security: {auth: {selectedType: gemini-api-key}}}}
usage:
  event: {type: result}
  input_tokens: [stats.input_tokens]
  output_tokens: [stats.output_tokens]
  last: true
failure: {type: result, status: error}
