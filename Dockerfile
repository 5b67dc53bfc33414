# The build runs on the builder's own architecture and cross-compiles, so no step needs emulation.
# Without BuildKit, neither BUILDPLATFORM nor TARGETARCH is set, and the image is for this machine.
FROM --platform=${BUILDPLATFORM:-linux} node:22-bookworm AS build
ARG TARGETARCH
# With --build-arg QUICK_BUILD=1 it builds bytecode, which takes far less time and memory, and scans more slowly.
ARG QUICK_BUILD
WORKDIR /source
COPY . .
# /data is open to every user, like /tmp, so that a named volume works under any --user. Its files are private.
RUN npm run release -- "${TARGETARCH:-$(node -p process.arch)}" \
 && install -D dist/release/inboxmoat-linux-* /image/usr/local/bin/inboxmoat \
 && install -D -m 0644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && install -d -m 0777 /image/data

# The executable needs glibc and nothing else.
FROM debian:bookworm-slim
COPY --from=build /image/ /
ENV INBOXMOAT_DATA_DIR=/data \
    INBOXMOAT_SERVER_HOST=0.0.0.0 \
    SQLITE_TMPDIR=/data
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/usr/local/bin/inboxmoat", "health"]
ENTRYPOINT ["/usr/local/bin/inboxmoat"]
CMD ["serve"]
