# Publishes the web page, and packs extensions whose invite links lead to it.
# Turn it on once, under Settings > Pages > Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

env:
  # Optional repository variables. They end up in public files, so keep secrets out of them.
  WXT_BROKER_URL: ${{ vars.WXT_BROKER_URL }}
  WXT_ICE_SERVERS: ${{ vars.WXT_ICE_SERVERS }}

jobs:
  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    outputs:
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build:web
        env:
          # For the picture in a link's preview.
          WXT_PAGE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  # After the page is up, so that no package points at an address that nobody serves.
  extension:
    needs: page
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run zip
        env:
          WXT_PAGE_URL: ${{ needs.page.outputs.url }}
      - uses: actions/upload-artifact@v4
        with:
          name: tacit-extension
          path: .output/*.zip
          include-hidden-files: true
          if-no-files-found: error
