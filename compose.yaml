# Two workers behind a proxy, on PostgreSQL, a Chroma server and a remote model.
services:
  proxy:
    image: caddy:2
    configs:
      - { source: caddy, target: /etc/caddy/Caddyfile }
    ports: ["8000:8000"]
    depends_on: [worker]
    restart: unless-stopped

  worker:
    build: .
    deploy: { replicas: 2 }
    environment:
      GM_API_KEY: ${GM_API_KEY:?Choose the host's key}
      GM_MODEL: ${GM_MODEL:?Name a remote model, as PROVIDER:NAME}
      GM_PUBLIC_URL: ${GM_PUBLIC_URL:-http://localhost:8000}
      GM_DATABASE_URL: postgresql://gm@postgres/gm
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
      # Only the proxy can reach a worker, so the addresses that it forwards are believed.
      FORWARDED_ALLOW_IPS: "*"
      GM_CHROMA_URL: http://chroma:8000
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      ANTHROPIC_API_KEY:
      GEMINI_API_KEY:
      OPENROUTER_API_KEY:
      GM_MODEL_URL:
      GM_MODEL_KEY:
      GM_TOKEN_CAP:
      GM_TIMEOUT:
      GM_TOOL_MODE:
      HF_TOKEN:
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      chroma: { condition: service_started }
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: gm
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "gm"]
      interval: 5s
      retries: 10
    restart: unless-stopped

  chroma:
    image: chromadb/chroma:1.5.0
    volumes: ["chroma:/data"]
    restart: unless-stopped

configs:
  caddy:
    content: |
      :8000 {
        reverse_proxy {
          dynamic a worker 8000
          lb_try_duration 5s
        }
      }

volumes:
  data:
  postgres:
  chroma:
