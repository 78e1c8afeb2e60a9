#!/usr/bin/env bash
# Usage: windows.sh FOLDER-WITH-THE-EXES
# Tries what is particular to Windows: in Git Bash on Windows itself, and elsewhere under Wine, where
# QBANK_WINDOWS_GIT names a folder that holds a git.exe.
set -euo pipefail

source_dir=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
exes=$(cd -- "${1:?name the folder that holds qlint.exe}" && pwd)
scratch=$(mktemp -d)
trap 'cd / && rm -rf "$scratch"' EXIT
export LANG=C.UTF-8 LC_ALL=C.UTF-8 GIT_{AUTHOR,COMMITTER}_NAME=Tests \
  GIT_{AUTHOR,COMMITTER}_EMAIL=tests@example.org

if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then
  runner=()
  windows_path() { cygpath -w "$1"; }
else
  runner=(wine)
  windows_path() { printf 'Z:%s\n' "${1//\//\\}"; }
  export WINEPREFIX=${WINEPREFIX:-$scratch/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  WINEPATH=$(windows_path "${QBANK_WINDOWS_GIT:?name a folder that holds git.exe}")
  export WINEPATH
  wineboot --init &>/dev/null
fi

qlint() { "${runner[@]}" "$exes/qlint.exe" "$@"; }
qexport() { "${runner[@]}" "$exes/qexport.exe" "$@"; }
qimport() { "${runner[@]}" "$exes/qimport.exe" "$@"; }
qbank() { "${runner[@]}" "$exes/qbank.exe" "$@"; }

# Usage: says STATUS TEXT COMMAND...
says() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] && return
  printf '%s\n' "${*:3}: expected status $1 and '$2', but got $status:" "$output" >&2
  return 1
}

# Usage: question FILE STEM [MORE]
question() {
  mkdir -p "$(dirname -- "$1")"
  printf '%s\r\n' "stem: $2" 'options:' '  - {text: "Yes", correct: true, rationale: It is so.}' \
    '  - {text: "No", rationale: It is not so.}' "${3:-}" >"$1"
}

check_paths() {
  question 'my bank/sub/a.yaml' 'Is it?' 'tagz: []'
  local whole
  whole=$(windows_path "$PWD")
  says 1 'my bank/sub/a.yaml:5:1: error' qlint 'my bank\sub\a.yaml'
  says 1 'my bank/sub/a.yaml:5:1: error' qlint '.\my bank\..\my bank\\sub'
  says 1 ':/' qlint "$whole\\my bank"
  says 1 'in 1 file' qlint "${whole,}\\my bank" 'my bank'
  says 1 'in 1 file' qlint 'my bank"'
  says 1 '"uri":"file:///'"${whole:0:2}/" qlint --format sarif "$whole\\my bank"
  says 2 'there is no such file or folder' qlint 'my bank\absent.yaml'
}

check_names_and_arguments() {
  question 'bank/Übung 日本語/вопрос 🔑.yaml' 'Ist es grün?' 'tags: [größe]'
  says 0 'wrote 1 question' qexport -f json --tag größe -o 'Ausgabe\Prüfung.json' 'bank\Übung 日本語'
  grep -q 'Ist es grün' Ausgabe/Prüfung.json
  says 0 'Übung 日本語/вопрос 🔑.yaml' qlint --notes
  says 0 'in 1 file' qlint - --stdin-filename 'bank\Übung 日本語\вопрос 🔑.yaml' \
    <'bank/Übung 日本語/вопрос 🔑.yaml'
}

check_other_spellings() {
  question bank/a.yaml 'Is it round?' 'exhibits: [{image: Img/Plot.svg, alt: A shape}]'
  question bank/Old/b.yaml 'Is it old?'
  mkdir bank/Img && echo '<svg/>' >bank/Img/Plot.svg
  echo 'exclude: [Old/]' >.qlint.yaml
  says 0 'the settings exclude it' qlint 'BANK\old'
  says 0 'in 1 file' qlint .QLINT.YAML
  for spelling in 'Img\\Plot' img/Plot Img/plot; do
    sed "s|Img/Plot|$spelling|; s/round/square/" bank/a.yaml >bank/c.yaml
    says 1 '[missing-file]' qlint bank/c.yaml
  done
}

check_site_names() {
  question bank/a.yaml 'Is the sky blue?' $'id: con\nexam: aux\ndomain: nul'
  question bank/b.yaml 'Is grass green?' 'id: Ice'
  says 0 'wrote 2 questions' qexport -f site -o site
  sed -i s/Ice/ice/ bank/b.yaml
  says 0 'wrote 2 questions' qexport -f site -o site
  [[ $(cd site/q && echo *) == '_con.html ice.html' ]]
  says 2 'Windows does not allow' qbank new 'bank\aux.yaml'
}

check_long_paths() {
  local long
  long=bank/$(printf 'folder-%0100d/' 1 2 3)a.yaml
  question "$long" 'Is it long?'
  says 0 'in 1 file' qlint --fix
  grep -q '^id: ' "$long"
}

check_wildcards() {
  question bank/one/a.yaml 'Is the sky blue?'
  question bank/two/B.YAML 'Is grass green?'
  question bank/two/c.yml 'Is snow white?' "tags: ['*']"
  says 0 'in 2 files' qlint 'bank\*\*.yaml'
  says 0 'in 1 file' qlint 'bank/t?o/c.*'
  says 0 'wrote 1 question' qexport -f json --tag '*' -o out.json
  says 2 'there is no such file or folder' qlint 'bank\*.json'
}

check_crlf_checkout() {
  cp -r "$source_dir/bank" .
  question bank/drawn.yaml 'Is it round?' 'exhibits: [{image: shape.svg, alt: A shape}]'
  printf '<svg>\n</svg>\n' >bank/shape.svg
  find bank -name '*.yaml' -exec sed -i 's/\r$//' {} +
  qexport -f json -o lf.json 2>/dev/null
  find bank \( -name '*.yaml' -o -name '*.svg' \) -exec sed -i 's/$/\r/' {} +
  qexport -f json 2>/dev/null | cmp - lf.json
  says 0 'no errors' qlint --fix
  [[ $(grep -Uc $'\r$' bank/drawn.yaml) == "$(wc -l <bank/drawn.yaml)" ]]
}

check_replacing() {
  question bank/a.yaml 'Is the sky blue?'
  echo old >out.json
  ln out.json kept.json
  says 0 'wrote 1 question' qexport -f json -o out.json
  # Written in place, the file would have changed under its other name too.
  [[ $(cat kept.json) == old ]]
  says 2 'one of the files to read' qexport -f json --changed-since out.json -o OUT.JSON
  says 0 'wrote 1 question' qexport -f json -o NUL
  [[ -z $(find . -name '.qbank-*') ]]
}

check_imported_names() {
  printf '%s\r\n' question,a,b,answer 'Con?,x,y,A' 'NUL,x,y,A' 'COM1,x,y,A' 'Caf? <a|b>,x,y,A' \
    'CAF A B,x,y,A' $'Caf\xE9 cr\xE8me?,x,y,A' >quiz.csv
  says 0 '' qimport 'q*.csv' -o 'new\bank'
  [[ $(cd new/bank && echo *) == 'caf-a-b-2.yaml caf-a-b.yaml café-crème.yaml com1-1.yaml con-1.yaml nul-1.yaml' ]]
}

check_every_format() {
  cp -r "$source_dir/bank" .
  for format in jsonl moodle qti12 qti21 qti30 csv xlsx markdown; do
    says 0 'wrote 80 questions' qexport -f "$format" -o "out\\$format"
    says 0 '80 to import' qimport "out\\$format" -o "$format" --dry-run
  done
  says 0 'wrote 80 questions' qexport -f anki -o out.apkg
  says 0 'wrote 80 questions' qexport -f site -o 'out\site'
  says 0 'wrote 30 questions' qexport -f site -o 'out\site' --exam NCP-AIO
  [[ $(find out/site/q -name '*.html' | wc -l) == 30 ]]
  says 0 '' qbank exam --exam NCP-AIO -o 'out\forms'
  says 0 '' qbank stats
}

check_git() {
  mkdir 'my répo' && cd 'my répo'
  question bank/é.yaml 'Is the sky blue?' 'id: sky'
  question bank/b.yaml 'Is grass green?' 'id: grass'
  git init --quiet && git -c core.autocrlf=false add . && git commit --quiet -m One
  # Windows would start this in preference to the real one.
  cp "$exes/qlint.exe" git.exe
  sed -i 's/"Yes"/"Perhaps"/' bank/é.yaml
  says 1 '1 key changed' qbank diff HEAD --fail-on key-changed
  says 0 'in 1 file' qlint --changed-since HEAD
  says 2 'is no file, folder or git ref' qbank diff "no \"such\" ref\\"
  (cd bank && says 1 '1 key changed' qbank diff HEAD . --fail-on key-changed)
}

# Usage: tell_server MESSAGE...
tell_server() {
  local LC_ALL=C message
  for message; do printf 'Content-Length: %d\r\n\r\n%s' "${#message}" "$message"; done
}

check_cache() {
  question bank/a.yaml 'Is iron a metal?'
  question bank/b.yaml 'Is zinc a metal?'
  XDG_CACHE_HOME=$(windows_path "$PWD/käche")
  export XDG_CACHE_HOME
  says 0 'no errors' qlint
  [[ -n $(ls käche/qbank/results) ]]
  question bank/b.yaml 'Is iron a metal?'
  says 1 'duplicate-question' qlint
  [[ $(qlint --format json) == "$(qlint --format json --no-cache)" ]]
}

check_language_server() {
  question 'my bank/bank/é.yaml' 'Is the sky blue?'
  local whole uri text
  whole=$(windows_path "$PWD")
  whole=${whole//\\//}
  # As VS Code spells it.
  uri=${whole,}
  uri="file:///${uri/:/%3A}/my%20bank/bank/new.yaml"
  text=$(sed 's/"/\\"/g; s/\r$/\\r\\n/' 'my bank/bank/é.yaml' | tr -d '\n')
  tell_server '{"id":1,"method":"initialize","params":{}}' \
    '{"method":"textDocument/didOpen","params":{"textDocument":{"uri":"'"$uri"'","text":"'"$text"'"}}}' \
    '{"id":2,"method":"shutdown"}' '{"method":"exit"}' | qlint --lsp --stdio >said
  grep -qF "{\"uri\":\"$uri\",\"version\":0," said
  grep -qF '"code":"duplicate-question"' said
  grep -qF "\"uri\":\"file:///${whole:0:2}/" said
  grep -qF '/my%20bank/bank/%C3%A9.yaml"' said
  # In text mode, each line feed would gain a second carriage return.
  tell_server '{"id":2,"result":null,"jsonrpc":"2.0"}' >last
  tail -c "$(wc -c <last)" said | cmp - last
}

check_console() {
  question bank/é.yaml 'Is it 日本語?' 'tagz: []'
  [[ $(qlint bank || true) != *$'\e'* ]]
  says 1 $'\e[' qlint --color always
  # Only Wine can be given a console from here.
  ((${#runner[@]})) || return 0
  TERM=xterm script --quiet --command "wine $(printf %q "$exes/qlint.exe")" shown >/dev/null || true
  grep -q 'é\.yaml' shown
  grep -q '\[1;31m' shown
}

passed=0 failed=0
for check in $(compgen -A function check_); do
  mkdir "$scratch/$check"
  # In a condition, the subshell would not stop at its first failure.
  set +e
  (
    set -eE
    trap 'echo "$check, line $LINENO: $BASH_COMMAND" >&2' ERR
    cd "$scratch/$check"
    "$check"
  )
  status=$?
  set -e
  if ((status == 0)); then ((++passed)); else ((++failed)); fi
done
echo "Windows: $passed passed, $failed failed"
((failed == 0))
