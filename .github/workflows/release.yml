# A tag such as v0.1.0 drafts a release. The variables PLAFEE_HUB, PLAFEE_CLUB_URL and
# PLAFEE_CLUB_KEY are baked in, if set.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a program needs the glibc that it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          rustup default stable
      - run: cargo xtask dist
        env:
          PLAFEE_HUB: ${{ vars.PLAFEE_HUB }}
          PLAFEE_CLUB_URL: ${{ vars.PLAFEE_CLUB_URL }}
          PLAFEE_CLUB_KEY: ${{ vars.PLAFEE_CLUB_KEY }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
