# docs/hosting.md says how to run it.
FROM python:3.11-bookworm AS build
COPY . /source
RUN python -m venv /opt/worldsfair && /opt/worldsfair/bin/pip install --no-cache-dir '/source[postgres]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/worldsfair /opt/worldsfair
RUN useradd --uid 1889 --create-home --home-dir /data worldsfair
USER worldsfair
WORKDIR /data
ENV PATH=/opt/worldsfair/bin:$PATH \
    WORLDSFAIR_DB=/data/tables.db \
    WORLDSFAIR_LOG_FORMAT=json
VOLUME /data
EXPOSE 1889
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:1889/healthz', timeout=10)"]
ENTRYPOINT ["worldsfair"]
CMD ["serve", "--host", "0.0.0.0", "--no-browser"]
