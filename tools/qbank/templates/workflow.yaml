name: Question bank

on: pull_request

permissions:
  contents: read

jobs:
  qlint:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      # Without git the checkout has no history to compare with.
      - name: Install git
        run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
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
