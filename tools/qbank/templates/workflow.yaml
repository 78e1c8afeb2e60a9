name: Question bank

on: pull_request

permissions:
  contents: read

jobs:
  qlint:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Check where qbank comes from
        run: |
          if [ -z "$QBANK_REPOSITORY" ]; then
            echo "::error::Set the repository variable QBANK_REPOSITORY to the OWNER/NAME of qbank on GitHub, or write that name in this workflow."
            exit 1
          fi
        env:
          QBANK_REPOSITORY: @FROM@
      # Without git the checkout has no history to compare with.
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
      - name: Get qbank
        uses: actions/checkout@v5
        with:
          repository: @FROM@
          ref: v@VERSION@
          path: .qbank/tool
          persist-credentials: false
      - uses: ./.qbank/tool
        # with:
        #   strict: true
        #   changed-only: true
        #   fail-on: key-changed,removed
