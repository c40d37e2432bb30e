# Builds the .deb as ./arcade package does anywhere, and installs it in a small image.
FROM debian:12-slim AS build
COPY . /source
RUN /source/arcade package && cp /source/build/dist/*.deb /pentacade.deb

FROM debian:12-slim
COPY --from=build /pentacade.deb /pentacade.deb
RUN apt-get update && apt-get install --yes --no-install-recommends /pentacade.deb libpq5 \
    && rm -rf /pentacade.deb /var/lib/apt/lists/* \
    && useradd --system pentacade && install -d -o pentacade -m 700 /var/lib/pentacade
USER pentacade
# With this, backup and restore find the data folder by themselves.
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/pentacade
EXPOSE 5505
ENTRYPOINT ["pentacade", "serve", "--lan", "--data", "/var/lib/pentacade"]
