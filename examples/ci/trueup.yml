# Copy this to .github/workflows/, and trueup.toml to the top of your repository.
# Then set the repository variable TRUEUP_SOURCE to trueup's git URL with a commit, as pip takes it: git+URL@COMMIT
name: trueup

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    # A fixed system and a fixed trueup give every run the same browser and fonts.
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install trueup
        env:
          TRUEUP_SOURCE: ${{ vars.TRUEUP_SOURCE }}
        run: python -m pip install "${TRUEUP_SOURCE:?Set the repository variable TRUEUP_SOURCE}"
      - name: Install the browser and fonts
        run: |
          python -m playwright install --with-deps chromium-headless-shell
          sudo apt-get install -y --no-install-recommends libegl1 libgl1 fonts-dejavu-core fonts-noto-cjk fonts-noto-color-emoji
          trueup doctor
      - name: Build the site
        run: if [ -f package-lock.json ]; then npm ci && npm run build; fi
      - name: Check it
        run: trueup check --out trueup-out --junit trueup-out/junit.xml --summary "$GITHUB_STEP_SUMMARY"
      - name: Keep the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: trueup
          path: trueup-out
