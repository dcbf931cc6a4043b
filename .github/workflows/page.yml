# Publishes the web page on GitHub Pages. It runs only when the owner starts it.
name: Publish the page

on:
  workflow_dispatch:
    inputs:
      without:
        description: ROMs to leave out, with commas between them (see docs/publishing.md)
        default: tetris,columns

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: packaging/web --without "$WITHOUT"
        env:
          WITHOUT: ${{ inputs.without }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
