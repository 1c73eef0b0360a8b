# docker compose up -d --build    (Compose 2.24 or later)
# Settings go in .env (see .env.example), and the clinic's own files in ./clinic.
services:
  clinicbot:
    build: .
    restart: unless-stopped
    # As whoever edits ./clinic, so that they and the desk can both save its files.
    user: "${CLINICBOT_UID:-10001}:10001"
    env_file:
      - path: .env
        required: false
    environment:
      CLINICBOT_BACKUPS: ${CLINICBOT_BACKUPS-/data/backups}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
      - ./clinic:/clinic
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # Rotates, so that logs never fill the disk.

volumes:
  data:
