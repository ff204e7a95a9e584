# Rookhouse behind Caddy, with a daily backup, on Linux. See docs/host/always-on.md.
name: rookhouse

services:
  rookhouse:
    build: ..
    command: serve --no-browser --port 7665 --online --public-url https://${ROOKHOUSE_NAME:?set it in deploy/.env}
    # On the host's network Caddy sees each caller's real address, which Docker's own can hide.
    # Rookhouse listens only on loopback.
    network_mode: host
    volumes:
      - home:/var/lib/rookhouse
      - backups:/var/backups/rookhouse
    init: true
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      ROOKHOUSE_NAME: ${ROOKHOUSE_NAME}
    network_mode: host
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

  backup:
    build: ..
    entrypoint: [sh, -c]
    # After a failure it tries again in an hour.
    command:
      - while true; do rookhouse backup /var/backups/rookhouse --keep-days 30 && sleep 23h; sleep 1h; done
    network_mode: none
    volumes:
      - home:/var/lib/rookhouse
      - backups:/var/backups/rookhouse
    depends_on:
      rookhouse:
        condition: service_healthy
    healthcheck:
      disable: true
    init: true
    restart: unless-stopped

volumes:
  home:
  backups:
  certificates:
