# Publishes the browser client. In the repository's settings, set the source of Pages to GitHub
# Actions. The variables PLAFEE_HUB, PLAFEE_CLUB_URL and PLAFEE_CLUB_KEY are baked in, if set.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          rustup default stable
      - run: cargo xtask web
        env:
          PLAFEE_HUB: ${{ vars.PLAFEE_HUB }}
          PLAFEE_CLUB_URL: ${{ vars.PLAFEE_CLUB_URL }}
          PLAFEE_CLUB_KEY: ${{ vars.PLAFEE_CLUB_KEY }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
