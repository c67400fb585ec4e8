# While changesets are pending, this keeps a version pull request open.
# Merging that request makes a GitHub release with the tarballs. Nothing goes to a registry.
name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: pnpm install --frozen-lockfile
      - id: changesets
        uses: changesets/action@v1
        with:
          version: pnpm release:version
          commit: Version the packages
          title: Version the packages
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - name: Release a version that has no tag yet
        if: steps.changesets.outputs.hasChangesets == 'false'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node -p 'require("./packages/sol-opencode/package.json").version')"
          if git rev-parse --quiet --verify "refs/tags/$tag"; then exit 0; fi
          .ci/run
          pnpm bundle
          awk '/^## /{section++; next} section == 1' packages/sol-opencode/CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          gh release create "$tag" release/*.tgz --target "$GITHUB_SHA" --title "$tag" --notes-file "$RUNNER_TEMP/notes.md"
