# From the project's root, with DISCORD_TOKEN in .env:
#   docker compose -f deploy/compose.yaml --env-file .env up -d
# For PostgreSQL, add `--profile postgres`, and put these in .env:
#   POSTGRES_PASSWORD=letters-and-digits
#   DATABASE_URL=postgresql://sameday:letters-and-digits@postgres/sameday
name: sameday

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      HEALTH_PORT: "8080"
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  postgres:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: sameday
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, sameday]
      interval: 5s

volumes:
  data:
  postgres:
