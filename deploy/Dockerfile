# Build from the project's root: docker build -f deploy/Dockerfile -t sameday .
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/sameday \
 && /opt/sameday/bin/pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]'

FROM python:3.13-slim
RUN useradd --system --uid 10001 sameday && install -d -o sameday -m 700 /data
COPY --from=build /opt/sameday /opt/sameday
COPY --chmod=755 deploy/run-with-backoff /usr/local/bin/
ENV PATH=/opt/sameday/bin:$PATH XDG_DATA_HOME=/data HEALTH_PORT=8080
USER sameday
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=60s CMD ["python", "-c", \
  "import os, urllib.request as u; u.urlopen('http://127.0.0.1:%s/healthz' % os.environ['HEALTH_PORT'])"]
CMD ["run-with-backoff"]
