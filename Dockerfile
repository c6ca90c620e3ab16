FROM python:3.12-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/gm-agent \
    && /opt/gm-agent/bin/pip install --no-cache-dir --constraint scripts/pins.txt .

FROM python:3.12-slim
# llama.cpp needs OpenMP. Debian keeps one version of a package, so a pin would soon fail.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends libgomp1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 gm \
    && install -d -o gm -g gm /data
COPY --from=build /opt/gm-agent /opt/gm-agent
ENV PATH=/opt/gm-agent/bin:$PATH GM_HOME=/data/home GM_CACHE=/data/cache PYTHONUNBUFFERED=1
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["gm-agent"]
CMD ["serve", "--host", "0.0.0.0"]
