# docker compose -f compose.yaml -f compose.phone.yaml up -d --build    (on Linux)
# Adds the phone extra. SIP puts addresses inside its messages, so the bot uses the host's network.
services:
  clinicbot:
    build:
      context: .
      args: {PHONE: "yes"}
    network_mode: host
    ports: !reset []
    environment:
      CLINICBOT_HOST: 127.0.0.1
