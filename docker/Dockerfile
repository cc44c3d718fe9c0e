ARG BASE=debian:bookworm-slim
ARG BUILDER=rust:1.100-slim-bookworm

FROM ${BUILDER} AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock ./
COPY crates crates
RUN cargo build --release --locked && strip -o /owlet target/release/owlet && rm -r target

# EasyList and EasyPrivacy, which Debian ships only inside this extension.
FROM ${BASE} AS filters
WORKDIR /filters
RUN apt-get update && apt-get download webext-ublock-origin-chromium && dpkg -x ./*.deb package \
    && mkdir lists \
    && cp package/usr/share/chromium/extensions/ublock-origin/assets/thirdparties/easylist/*.txt \
        package/usr/share/doc/*/copyright lists

FROM ${BASE}
RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates chromium-headless-shell curl ffmpeg tini \
        fonts-liberation fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home owlet \
    && install -d -o owlet -g owlet -m 700 /data
COPY --from=filters /filters/lists /usr/share/owlet/filters
COPY --from=build /owlet /usr/local/bin/owlet

ENV OWL_HTTP_HOST=0.0.0.0 \
    OWL_DATA_DIR=/data \
    OWL_FILTER_LISTS=/usr/share/owlet/filters/easylist.txt,/usr/share/owlet/filters/easyprivacy.txt
USER 10001:10001
WORKDIR /home/owlet
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s \
    CMD curl -fsSk --noproxy '*' "http${OWL_SSL_CERT:+s}://127.0.0.1:${OWL_HTTP_PORT:-8080}/health"
ENTRYPOINT ["tini", "--", "owlet"]
CMD ["serve"]
