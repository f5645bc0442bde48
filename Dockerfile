# One browser and one set of fonts for a whole team, and so one contract. See docs/install.md.
FROM node:22-bookworm-slim
ENV LANG=C.UTF-8 PATH=/opt/trueup/bin:$PATH PLAYWRIGHT_BROWSERS_PATH=/opt/browsers

# The pinned fonts are part of the contract. The other packages change no score, and keep their security updates.
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install -y --no-install-recommends \
    fonts-dejavu-core=2.37-6 fonts-noto-cjk=1:20220127+repack1-1 fonts-noto-color-emoji=2.042-0+deb12u1 \
    bubblewrap ca-certificates libegl1 libgl1 python3-venv \
    fonts-croscore fonts-crosextra-caladea fonts-crosextra-carlito \
  && rm -rf /var/lib/apt/lists/*

# trueup pins its font pack and Playwright exactly, and each Playwright names one build of Chromium.
ARG EXTRAS=fonts,heic,mcp,models,video
COPY pyproject.toml constraints.txt README.md LICENSE /opt/source/
COPY src /opt/source/src
# hadolint ignore=DL3013
RUN python3 -m venv /opt/trueup \
  && pip install --no-cache-dir --constraint /opt/source/constraints.txt "/opt/source[$EXTRAS]"
RUN playwright install --with-deps chromium-headless-shell \
  && rm -rf /var/lib/apt/lists/*

# The image's own user, node.
USER 1000
WORKDIR /work
RUN trueup doctor
CMD ["trueup", "--help"]
