# Turns the changesets on main into versions and changelogs, and publishes them. It needs the secret NPM_TOKEN.
# If publishing fails halfway, run it again: it publishes only what is missing.
name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: read

jobs:
  test:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - name: Set the versions
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          if compgen -G '.changeset/*.md'; then
            npm run changeset -- version
            git add --all
            git commit --message "Release $(node -p 'require("./packages/bashkit/package.json").version')"
            git push
          fi
      - run: npm run build
      - name: Publish
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          npm run changeset -- publish
          git push --tags
