# Build it from the top of the checkout: docker build -f server/Dockerfile .
FROM node:22-slim AS pack
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build
RUN npm pack --workspace server

FROM node:22-slim
WORKDIR /app
COPY --from=pack /source/playtags-server-*.tgz server.tgz
RUN echo '{}' > package.json \
  && npm install --ignore-scripts --no-audit --no-fund ./server.tgz \
  && mkdir data && chown node data
ENV HOST=0.0.0.0
USER node
EXPOSE 8001
VOLUME /app/data
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 8001}/health`).then(({ ok }) => process.exit(+!ok))"]
# A default SQLite file would be lost with the container, so the owner must say where the data goes.
CMD ["sh", "-c", ": ${DATABASE_URL:?set it to postgres://... or, with a volume at /app/data, to data/playtags.sqlite}; exec node node_modules/playtags-server/bin.js"]
