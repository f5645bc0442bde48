program: codex
arguments: [exec, --dangerously-bypass-approvals-and-sandbox, --skip-git-repo-check, --json, -c, web_search=disabled]
model: [--model, "{model}"]
setting: [-c, "{name}={value}"]
disable: [--disable, "{tool}"]
prompt: [--, "{prompt}"]
skills: .agents/skills
# It installs no apply_patch command while its home lies in the temporary folder.
variables: {TMPDIR: "{home}/tmp"}
providers: [openai]
relayed: {openai: "https://api.openai.com/v1"}
env: [CODEX_API_KEY]
key_aliases: {OPENAI_API_KEY: CODEX_API_KEY}
address: [-c, "openai_base_url={address}"]
credentials: [~/.codex/auth.json]
hosts: [chatgpt.com, auth.openai.com]
log: {format: codex, files: [home/.codex/sessions/*/*/*/*.jsonl]}
usage:
  event: {type: turn.completed}
  input_tokens: [usage.input_tokens]
  output_tokens: [usage.output_tokens]
failure: {type: turn.failed}
