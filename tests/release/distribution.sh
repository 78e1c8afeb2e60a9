# shellcheck shell=bash
# Steps that the tests of the hook, the action and the release share. $HOME is a scratch folder.

# The tests may themselves run in a workflow, or in a hook.
unset "${!GITHUB_@}" "${!RUNNER_@}" "${!PRE_COMMIT@}" XDG_CACHE_HOME XDG_CONFIG_HOME SKIP
# Nothing here leaves this machine.
unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY
export PIP_NO_INDEX=1 VIRTUALENV_NO_PERIODIC_UPDATE=1
TOOL=$HOME/tool
WEB=$HOME/web
VERSION=$(qbank --version | cut -d' ' -f2)
RELEASE=$WEB/assets/v$VERSION
PATH=$HOME/fakes:$PATH

# Takes the commands under test off PATH.
uninstall() { PATH=${PATH//"$BUILD_DIR/bin:"/}; }

commit() { git add --all && git commit --quiet --allow-empty --message Change; }

new_repository() { git init --quiet --initial-branch=main && commit; }

# Usage: fake NAME BODY
fake() {
  mkdir -p "$HOME/fakes"
  printf '#!/bin/bash\n%s\n' "$2" >"$HOME/fakes/$1"
  chmod +x "$HOME/fakes/$1"
}

# Makes dpkg deny having libre2-dev, and has apt-get only write its arguments to ~/apt.log.
# shellcheck disable=SC2016  # The fakes expand these.
fake_missing_package() {
  fake dpkg-query '[[ $* != *libre2-dev ]] && echo "<installed>"'
  fake apt-get 'echo "$*" >>"$HOME/apt.log"'
  fake sudo '[[ $1 != --non-interactive ]] || shift; "$@"'
}

# Copies the source tree, as it is now, to $TOOL.
copy_tool() {
  mkdir -p "$TOOL"
  tar -C "$SOURCE_DIR" -c --exclude-tag-all=CMakeCache.txt --exclude='./build*' --exclude=./dist \
    --exclude=./tests --exclude=./editors --exclude=.git . | tar -C "$TOOL" -x --no-same-owner
}

# The same, with a build that takes no time: it copies the commands under test.
copy_tool_with_quick_build() {
  copy_tool
  cp "$SOURCE_DIR/tests/release/quick_build.cmake" "$TOOL/CMakeLists.txt"
  ln -s "$BUILD_DIR/bin" "$TOOL/prebuilt"
}

# Usage: serve [CERTIFICATE]
# Starts what stands in for GitHub, and sends git there instead.
serve() {
  mkdir -p "$WEB/owner"
  "$PYTHON" "$SOURCE_DIR/tests/release/serve.py" "$WEB" "$@" &>"$HOME/serve.log" &
  until [[ -s $WEB/url ]]; do kill -0 $! && sleep 0.02 || return; done
  git config --global "url.$(url)/.insteadOf" https://github.com/
}

url() { cat "$WEB/url"; }

# Usage: fault cut|busy|hang-up|no-git|private|''
fault() { echo "$1" >"$WEB/fault"; }

# Usage: publish COMMAND...
# Serves $TOOL as owner/name, with a release of these of the commands under test.
publish() {
  local name
  name=qbank-$VERSION-$(uname -sm | tr 'A-Z ' 'a-z-' | sed s/darwin/macos/)
  copy_tool_with_quick_build
  (cd "$TOOL" && new_repository && git tag --annotate --message Release "v$VERSION")
  ln -s "$TOOL" "$WEB/owner/name"
  mkdir -p "$RELEASE" "$HOME/$name/bin"
  (cd "$BUILD_DIR/bin" && cp "$@" "$HOME/$name/bin")
  tar -C "$HOME" -c "$name" | gzip -1 >"$RELEASE/$name.tar.gz"
  (cd "$RELEASE" && sha256sum "$name.tar.gz" >SHA256SUMS)
}

# Usage: pretend SYSTEM MACHINE [KERNEL]
# Has Python take this for another platform.
pretend() {
  mkdir -p "$HOME/pretend"
  printf 'import platform\n' >"$HOME/pretend/sitecustomize.py"
  printf 'platform.%s = lambda: "%s"\n' system "$1" machine "$2" version "${3:-}" \
    >>"$HOME/pretend/sitecustomize.py"
  export PYTHONPATH=$HOME/pretend PYTHONDONTWRITEBYTECODE=1
}

# Usage: use_hook ID [URL [REV]]
# Turns on a hook, by default from $TOOL, in the repository of the working directory.
use_hook() {
  [[ -d $TOOL/.git ]] || (cd "$TOOL" && new_repository)
  printf 'repos:\n  - repo: %s\n    rev: %s\n    hooks:\n      - id: %s\n' \
    "${2:-file://$TOOL}" "${3:-$(git -C "$TOOL" rev-parse HEAD)}" "$1" >.pre-commit-config.yaml
  pre-commit install >/dev/null
}

# Starts the hook qlint of $TOOL without pre-commit.
hook() { PYTHONPATH=$TOOL/scripts/lib "$PYTHON" -c 'import hook; exit(hook.main())' "$@"; }

run_step() { "$PYTHON" "$SOURCE_DIR/tests/release/run_step.py" "$@"; }

# Usage: action [inputs.NAME=VALUE...]
action() {
  local folder=$SOURCE_DIR
  [[ ! -d $TOOL ]] || folder=$TOOL
  [[ ! -d .qbank/tool ]] || folder=$PWD/.qbank/tool
  mkdir -p "$HOME/runner"
  : >"$HOME/summary"
  GITHUB_ACTIONS=true GITHUB_ACTION_PATH=$folder GITHUB_WORKSPACE=$PWD RUNNER_TEMP=$HOME/runner \
    GITHUB_STEP_SUMMARY=$HOME/summary GITHUB_PATH=$HOME/path run_step "$folder/action.yml" '' "$@"
}

# Usage: action_at REF
# As `uses: owner/name@REF`, which GitHub unpacks with nothing of git.
action_at() {
  rm -rf "$HOME/runner" "$HOME/action" && mkdir "$HOME/action"
  git -C "$TOOL" archive "$1" | tar -C "$HOME/action" -x
  GITHUB_SERVER_URL=$(url) TOOL=$HOME/action \
    action github.action_repository=owner/name "github.action_ref=$1"
}

# Usage: many_questions COUNT
many_questions() {
  local number
  for ((number = 0; number < $1; number++)); do
    printf -- '- stem: Is %s é%0100d even?\n' "$number" 0
    printf '  options: [{text: A, correct: true, rationale: It is.}, {text: B, rationale: Not so.}]\n'
  done
}

# Prints what bash offers at the end of a line, which is given as bash would split it.
# shellcheck disable=SC2034  # The completion reads these.
offers() {
  # shellcheck disable=SC1090
  source "$HOME/prefix/share/bash-completion/completions/$1"
  local COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=() function typed=${*: -1}
  function=$(complete -p "$1" | sed 's/.* -F \([^ ]*\) .*/\1/')
  "$function" "$1" "${typed#=}" || true
  echo "${COMPREPLY[*]}"
}

# Prints each command and subcommand, one a line.
all_commands() {
  printf '%s\n' qlint qexport qimport qbank
  qbank --help | sed -n '/^Subcommands:/,$s/^  \([a-z][a-z-]*\).*/qbank \1/p'
}

# Prints the long flags in the help of a command.
flags_of() { "$@" --help | sed -n 's/^  \(-.,\)\{0,1\}\(--[a-z0-9-]*\).*/\2/p'; }
