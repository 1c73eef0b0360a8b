# For calls: docker build --build-arg PHONE=yes .
FROM python:3.11-slim-bookworm AS build
ARG PHONE=
WORKDIR /src
RUN python -m venv /opt/clinicbot
# The dependencies come first, so that a change of code reuses their layer.
COPY pyproject.toml requirements.lock ./
RUN pip install --no-cache-dir uv \
    && uv pip install --no-cache --compile-bytecode -p /opt/clinicbot/bin/python \
        -r pyproject.toml ${PHONE:+--extra phone} -c requirements.lock
COPY . .
RUN uv pip install --no-cache --compile-bytecode -p /opt/clinicbot/bin/python --no-deps .

FROM python:3.11-slim-bookworm
ARG PHONE=
RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server tini ${PHONE:+espeak-ng} \
    && rm -rf /var/lib/apt/lists/*
# The group may write to /data, so that compose can run the bot under a manager's own user id.
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home clinicbot \
    && install -d -m 770 -o clinicbot -g clinicbot /data
COPY --from=build /opt/clinicbot /opt/clinicbot
ENV PATH=/opt/clinicbot/bin:$PATH \
    HOME=/data \
    USER=clinicbot \
    XDG_CACHE_HOME=/data/cache \
    HF_HOME=/data/cache/huggingface \
    CLINICBOT_DATA=/data \
    CLINICBOT_HOST=0.0.0.0 \
    CLINICBOT_PORT=8080 \
    CLINICBOT_CLINIC=/clinic
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['CLINICBOT_PORT'])); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tini", "--", "clinicbot"]
CMD ["run"]
