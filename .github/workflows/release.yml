# A repository that holds only a bank can copy this file as it is. It then gets qbank from the
# repository variables QBANK_REPOSITORY (OWNER/NAME) and QBANK_REF (a tag), and has no packages.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  find:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      folder: ${{ steps.qbank.outputs.folder }}
    steps:
      - uses: actions/checkout@v5
        with:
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

  debian:
    name: ${{ matrix.name }}
    needs: find
    if: needs.find.outputs.folder == '.'
    strategy:
      matrix:
        name: [packages, systems]
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The checks mount into chroots.
      options: --privileged
    timeout-minutes: 180
    env:
      DEBIAN_FRONTEND: noninteractive
      QBANK_REPOSITORY: ${{ github.repository }}
    steps:
      # Without git the checkout is a plain archive.
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.name == 'systems'
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - name: Build and test on other systems
        if: matrix.name == 'systems'
        run: scripts/check-systems
      - name: Package for Linux, Windows and VS Code
        if: matrix.name == 'packages'
        run: |
          scripts/package linux
          scripts/package windows
          scripts/package vscode
          scripts/package sources
          scripts/check-packages
      - uses: actions/upload-artifact@v4
        if: matrix.name == 'packages'
        with:
          name: sources
          path: dist/sources.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: matrix.name == 'packages'
        with:
          name: packages-debian
          path: dist/packages
          if-no-files-found: error

  macos:
    needs: debian
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: sources
          path: dist
      - run: scripts/package macos
        env:
          QBANK_REPOSITORY: ${{ github.repository }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: dist/packages
          if-no-files-found: error

  prepare:
    needs: [find, debian, macos]
    # A bank alone skips the jobs that make packages.
    if: ${{ !failure() && !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Get qbank
        if: needs.find.outputs.folder != '.'
        uses: actions/checkout@v5
        with:
          repository: ${{ vars.QBANK_REPOSITORY }}
          ref: ${{ vars.QBANK_REF }}
          path: .qbank/tool
          persist-credentials: false
      - uses: actions/download-artifact@v4
        if: needs.find.outputs.folder == '.'
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist/packages
      - name: Check and export
        run: |
          if [ "$QBANK_FOLDER" = . ]; then set -- --packages dist/packages; fi
          "$QBANK_FOLDER/scripts/release" "$@" --output dist/release "$GITHUB_REF_NAME"
        env:
          QBANK_FOLDER: ${{ needs.find.outputs.folder }}
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
          if-no-files-found: error

  # On the real systems, and on machines that built nothing.
  try:
    needs: [find, prepare]
    if: needs.find.outputs.folder == '.'
    strategy:
      matrix:
        include:
          - {runner: ubuntu-latest, archive: linux-x86_64.tar.gz}
          - {runner: windows-latest, archive: windows-x86_64.zip}
          - {runner: macos-latest, archive: macos-arm64.tar.gz}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist/release
      - name: Try the archive
        shell: bash
        run: |
          archive=dist/release/assets/qbank-${GITHUB_REF_NAME#v}-$ARCHIVE
          case $archive in
            *.zip) unzip -q "$archive" -d dist ;;
            *) tar -xzf "$archive" -C dist ;;
          esac
          PATH=$(echo "$PWD"/dist/qbank-*/bin):$PATH
          qlint
          qexport --format json --output dist/bundle.json
          cmp dist/bundle.json dist/release/assets/bundle.json
          qbank init dist/new
          cd dist/new
          qimport ../bundle.json --output bank
        env:
          ARCHIVE: ${{ matrix.archive }}

  # A job of its own, so that the build never holds a token that can write.
  publish:
    needs: [prepare, try]
    if: ${{ !failure() && !cancelled() && needs.prepare.result == 'success' }}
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
