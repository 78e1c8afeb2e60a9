# A repository that holds only a bank can copy this file as it is. It then gets qbank from the
# repository variables QBANK_REPOSITORY (OWNER/NAME) and QBANK_REF (a tag), and has no packages.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  prepare:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      # Without git the checkout is a plain archive, with no previous tag to compare with.
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Find qbank
        id: qbank
        run: |
          if [ -f tools/qlint/main.cpp ]; then
            echo "folder=." >>"$GITHUB_OUTPUT"
          elif [ -n "$QBANK_REPOSITORY" ] && [ -n "$QBANK_REF" ]; then
            echo "folder=.qbank/tool" >>"$GITHUB_OUTPUT"
          else
            echo "::error::Set the repository variables QBANK_REPOSITORY and QBANK_REF to the OWNER/NAME of qbank on GitHub and to one of its tags."
            exit 1
          fi
        env:
          QBANK_REPOSITORY: ${{ vars.QBANK_REPOSITORY }}
          QBANK_REF: ${{ vars.QBANK_REF }}
      - name: Get qbank
        if: steps.qbank.outputs.folder != '.'
        uses: actions/checkout@v5
        with:
          repository: ${{ vars.QBANK_REPOSITORY }}
          ref: ${{ vars.QBANK_REF }}
          path: .qbank/tool
          persist-credentials: false
      - name: Check, export and package
        run: |
          "$QBANK_FOLDER/scripts/release" --output dist/release "$GITHUB_REF_NAME"
        env:
          QBANK_FOLDER: ${{ steps.qbank.outputs.folder }}
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
          if-no-files-found: error

  # A job of its own, so that the build never holds a token that can write.
  publish:
    needs: prepare
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - name: Publish
        run: gh release create "$GITHUB_REF_NAME" assets/* --verify-tag --title "$GITHUB_REF_NAME" --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
