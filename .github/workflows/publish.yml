# Tests every change. From main it publishes the site to GitHub Pages, and from a tag such as v1.0.0 a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          cache: npm
      # A fixed version, so that a new lint cannot stop a release.
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95.0
      # As .ci/run does. The runner has Chrome.
      - name: Install PHP and its linter
        run: sudo apt-get update -qq && sudo apt-get install -y -qq php-cli php-codesniffer
      - run: npm test
      - run: npm pack
      - name: Gather the downloads
        run: |
          mkdir downloads
          cp dist/sementes{,-board}.js dist/sementes.html dist/sementes-{site,scorm,wordpress}.zip sementes-*.tgz downloads
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: downloads
      # The downloads go to other hosts, so only this copy names its own address, for the picture of a shared link.
      - name: Build the site for its address
        if: github.ref == 'refs/heads/main'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          SITE_ADDRESS=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || SITE_ADDRESS=
          SITE_ADDRESS=$SITE_ADDRESS npm run build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
          path: downloads
      - name: Attach the downloads to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
