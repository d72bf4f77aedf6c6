name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Hold the tag to both packages and the changelog
        run: |
          version=${GITHUB_REF_NAME#v}
          for file in package.json server/package.json; do
            if [ "$(node -p "require('./$file').version")" != "$version" ]; then
              echo "::error::$file is not at version $version." && exit 1
            fi
          done
          mkdir -p release
          awk -v title="## $version" '/^## / { on = $0 == title; next } on' CHANGELOG.md |
            sed "s|](docs/|]($GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/docs/|g" >release/notes.md
          if [ ! -s release/notes.md ]; then
            echo "::error::CHANGELOG.md has no heading that is just \"## $version\"." && exit 1
          fi
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run site
      # npm refuses provenance unless a package names the repository that built it.
      - name: Name this repository in both packages
        run: |
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" \
            --workspace server --include-workspace-root
          npm pkg set repository.directory=server --workspace server
      - name: Pack
        run: |
          cp -r site/downloads release/
          npm pack --pack-destination release
          npm pack --pack-destination release --workspace server
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release
          overwrite: true

  # This job holds the rights to publish, so it runs none of the dependencies' code.
  publish:
    needs: [check, build]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      id-token: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      # Trusted publishing needs the npm 11 that comes with this Node.
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - uses: actions/download-artifact@v4
        with:
          name: release
      # A public release may be immutable, and must never be seen without its files.
      - name: Attach the downloads to a draft
        run: |
          if ! is_draft=$(gh release view "$GITHUB_REF_NAME" --json isDraft --jq .isDraft); then
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file notes.md
            is_draft=true
          fi
          if [ "$is_draft" = true ]; then
            gh release upload "$GITHUB_REF_NAME" downloads/* ./*.tgz --clobber
          fi
      - name: Publish both packages
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          version=${GITHUB_REF_NAME#v}
          for name in playtags playtags-server; do
            if [ "$(npm view "$name@$version" version 2>/dev/null)" != "$version" ]; then
              npm publish "./$name-$version.tgz" --provenance --access public
            fi
          done
      - name: Make the release public
        run: gh release edit "$GITHUB_REF_NAME" --draft=false
