name: Publish

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
      - run: packaging/web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  pages:
    needs: site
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

  packages:
    if: github.event_name == 'release'
    # The package needs the C library of the system that built it, or a later one.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Install the tools
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy gcc-mingw-w64-x86-64-win32 zip
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
          cargo install --locked cargo-deb
      - name: Build
        run: |
          packaging/web/build
          (cd target/web && zip -qr9 ../falling-banana-site.zip .)
          packaging/windows/build
          packaging/debian/build
          packaging/server/build windows
          packaging/server/build debian
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload --clobber "$TAG" target/falling-banana-site.zip target/windows/*.zip target/debian/*.deb
