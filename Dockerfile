FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt '/src[server]' \
    && rm -rf /src \
    && useradd --system --uid 999 apocalypse \
    && install -d -o apocalypse -m 700 /data

USER apocalypse
ENV APOCALYPSE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["apocalypse"]
CMD ["serve", "--host", "0.0.0.0"]
