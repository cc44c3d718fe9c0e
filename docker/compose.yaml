# OWL_HTTP_TOKEN=... docker compose up, in this folder
services:
  owlet:
    image: owlet
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      OWL_HTTP_TOKEN: ${OWL_HTTP_TOKEN:?set OWL_HTTP_TOKEN to a long random secret}
      OWL_PUBLIC_URL: ${OWL_PUBLIC_URL:-http://localhost:8080}
      OWL_TRUSTED_PROXIES: 172.30.80.0/24
    security_opt:
      - seccomp=seccomp.json
      - no-new-privileges
    cap_drop: [ALL]
    volumes:
      - data:/data
    stop_grace_period: 30s
    restart: unless-stopped

  nginx:
    image: nginx:1.28-alpine
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - ../deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      owlet:
        condition: service_healthy
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.80.0/24

volumes:
  data:
