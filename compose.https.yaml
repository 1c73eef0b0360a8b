# docker compose -f compose.yaml -f compose.https.yaml up -d --build
# Caddy gets and renews a certificate for DOMAIN, which must point at this machine.
services:
  clinicbot:
    environment:
      CLINICBOT_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env, like bot.example.com}
      # Only Caddy and this machine reach the daemon, so the visitor's address may be believed.
      FORWARDED_ALLOW_IPS: "*"

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to clinicbot:8080
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    logging:
      driver: local

volumes:
  certificates:
