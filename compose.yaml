# SITE=games.example.org docker compose up --detach --build
# docs/site.md has the settings, PostgreSQL, backups and upgrades.
name: battleship

services:
  battleship:
    build:
      context: .
      dockerfile: Containerfile
    command: --public-url https://${SITE:?Give the site's host name, as in SITE=games.example.org}/ ${OPTIONS:-}
    environment:
      # It publishes no port, so whatever reaches it has come through Caddy.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - games:/data
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      SITE: ${SITE}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    depends_on: [battleship]
    restart: unless-stopped

volumes:
  games:
  certificates:
