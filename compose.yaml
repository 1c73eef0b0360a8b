# docker compose up -d --build
# Settings go in .env (see .env.example), and the clinic's own files in ./clinic.
services:
  clinicbot:
    build: .
    restart: unless-stopped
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
