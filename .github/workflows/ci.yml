name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y ca-certificates curl git xz-utils
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - uses: actions/cache@v5
        with:
          path: ~/.cache/nimbell
          # Each run saves its own, since the folder also keeps compiled objects and lint results.
          key: tools-${{ hashFiles('emsdk-version.txt', 'tools/setup/*.sh') }}-${{ github.sha }}
          restore-keys: tools-${{ hashFiles('emsdk-version.txt', 'tools/setup/*.sh') }}-
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
