name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Ubuntu's own Chromium is a snap, and the tests' network namespaces need privileges.
    container:
      image: rust:bookworm
      options: --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: /tmp/plafee-cache
          key: checks-${{ hashFiles('Cargo.lock') }}
          restore-keys: checks-
      - run: .ci/run
        env:
          PLAFEE_CACHE: /tmp/plafee-cache
