name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has all three browser engines as plain packages.
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 90
    steps:
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: .toolchain
          key: test-toolchain-${{ hashFiles('environment.yml') }}
      - run: scripts/test
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: test-results
