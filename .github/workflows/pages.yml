# Checks the course, builds the site and publishes it on GitHub Pages.
# A mistake in a lesson stops it at the check, and the published site stays as it was.
name: Publish

on:
  push:
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read # to learn the site's address
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Compile the builder
        run: go build -tags nocourse -o "$RUNNER_TEMP/kayles" .
      - name: Check the lessons
        run: |
          "$RUNNER_TEMP/kayles" check -content content
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          "$RUNNER_TEMP/kayles" build -content content -out dist -base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true # for .nojekyll

  deploy:
    # Other branches are checked, but not published.
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - name: Publish the site
        id: deployment
        uses: actions/deploy-pages@v5
