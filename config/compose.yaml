# Start it with `docker compose -f config/compose.yaml up -d`. `docker compose logs` then shows the set-up link.
name: inboxmoat

services:
  inboxmoat:
    build:
      context: ..
      args:
        # QUICK_BUILD=1 before the command builds in far less memory, and scans more slowly.
        QUICK_BUILD: ${QUICK_BUILD:-}
    image: inboxmoat
    restart: unless-stopped
    ports:
      - "8080:8080"
    environment:
      # Schedules and daily jobs follow this time zone.
      TZ: Europe/Berlin
      # For ARIA on the host's Ollama, which must listen beyond loopback (OLLAMA_HOST=0.0.0.0):
      # INBOXMOAT_LLM_PROVIDER: ollama
      # INBOXMOAT_LLM_URL: http://host.docker.internal:11434
      # INBOXMOAT_LLM_MODEL: llama3.2
    extra_hosts:
      - host.docker.internal:host-gateway
    volumes:
      # For a folder of your own instead, write ./data:/data and set `user:` to its owner's ids.
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    mem_limit: 1g

volumes:
  data:
