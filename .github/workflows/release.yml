# Builds every package for a tag such as v1.0.0, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - name: linux
            os: ubuntu-22.04
            run: packaging/deb
          - name: windows
            os: ubuntu-latest
            run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 zip && packaging/windows
          - name: macos
            os: macos-latest
            run: packaging/macos
          - name: web
            os: ubuntu-latest
            run: packaging/web && cd target/web && zip -r ../prism-st-web.zip .
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: ${{ matrix.run }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            target/*.zip
            target/*.deb
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
