# Rookhouse in a container. deploy/compose.yaml runs it behind Caddy: see docs/host/always-on.md.
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /tmp/rookhouse/
COPY src /tmp/rookhouse/src
RUN pip install --no-cache-dir --only-binary=:all: /tmp/rookhouse \
    && rm -r /tmp/rookhouse \
    && useradd --user-group --uid 7665 --home-dir /var/lib/rookhouse --no-create-home rookhouse \
    && install -d -m 700 -o rookhouse -g rookhouse /var/lib/rookhouse /var/backups/rookhouse

USER rookhouse
# The games and the compiled code are both under its home.
VOLUME /var/lib/rookhouse
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 7665); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["rookhouse"]
CMD ["serve", "--no-browser", "--port", "7665"]
