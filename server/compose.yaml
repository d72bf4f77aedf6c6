# The server with PostgreSQL. It reads its settings from a file named .env beside this one.
name: playtags

services:
  database:
    image: postgres:17
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: playtags
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?Set it in server/.env}
    restart: unless-stopped
    healthcheck:
      # Over TCP, since its socket already answers while it is being set up.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=playtags']
      interval: 5s
      retries: 12

  server:
    build:
      context: ..
      dockerfile: server/Dockerfile
    depends_on:
      database:
        condition: service_healthy
    environment:
      ADMIN_TOKEN: ${ADMIN_TOKEN:?Set it in server/.env}
      DATABASE_URL: postgres://playtags@database/playtags
      PGPASSWORD: ${DATABASE_PASSWORD}
      PLAYTAGS_CONFIG: ${PLAYTAGS_CONFIG:?Set it in server/.env}
      TRUST_PROXY: ${TRUST_PROXY:-1}
    # Only your proxy, on this machine, can reach it. That is what makes one hop safe to trust.
    ports:
      - '127.0.0.1:8001:8001'
    restart: unless-stopped
    stop_grace_period: 25s

volumes:
  database:
