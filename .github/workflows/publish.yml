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
      - uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5

  packages:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    # The package needs the C library of the system that built it, or a later one.
    container: rust:bookworm
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - name: Install the tools
        run: |
          apt-get update -q
          apt-get install -qy brotli gh gcc-mingw-w64-x86-64-win32 zip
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
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload --clobber "$TAG" target/falling-banana-site.zip target/windows/*.zip target/debian/*.deb
