# Add this to compose.yaml to keep the games in PostgreSQL. docs/site.md says how.
services:
  battleship:
    environment:
      BATTLESHIP_DATABASE: postgresql://battleship@postgres/battleship
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: battleship
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that sets up a new database does not answer.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, battleship]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
