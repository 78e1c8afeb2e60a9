#!/usr/bin/env bash
# Usage: manuals.sh FOLDER VERSION COMMAND...
# Writes FOLDER/man1/ and FOLDER/completion.bash from what the commands say of their own flags.
set -euo pipefail
folder=$1 version=$2
shift 2

definitions=$(for command in "$@"; do "$command" --describe-flags || exit; done)
# qlint is built beside the others. It runs at the root, out of reach of any settings.
rules=$(cd / && "$(dirname -- "$1")/qlint" --list-rules | sed -n 's/^\([a-z][a-z0-9-]*\) .*/\1/p')

# Calls a function with the fields of each line: kind, name, value or usage, help, "list".
each_definition() {
  local kind name value help list
  while IFS=$'\x1f' read -r kind name value help list; do
    "$1" "$kind" "$name" "$value" "$help" "$list"
  done <<<"$definitions"
}

roff() { sed -e 's/\\/\\e/g; s/-/\\-/g; s/^[.'\'']/\\\&&/' <<<"$1"; }

# The rows of $page that are of the kind $wanted, as a list.
man_entry() {
  local kind=$1 name=$2 value=$3 help=$4 list=$5
  [[ $kind != command ]] || owner=$name
  if [[ $kind != "$wanted" ]]; then
    return
  elif [[ $kind == command ]]; then
    [[ $name == "$page "* ]] || return 0
    help="$help. See ${name// /-}(1)."
    name=${name#"$page "} value=''
  elif [[ $owner != "$page" ]]; then
    return
  fi
  [[ $kind == flag ]] || value=''
  [[ -z $list ]] || help="$help. Separate several with commas."
  # A long list of choices may break after any bar.
  value=$(roff "$value" | sed 's/|/|\\:/g')
  printf '.TP\n\\fB%s\\fR%s\n%s\n' "$(roff "${name//,/, }")" "${value:+ \\fI$value\\fR}" \
    "$(roff "${help%.}.")"
}

man_section() {
  local wanted=$2 owner='' entries
  entries=$(each_definition man_entry)
  [[ -z $entries ]] || printf '.SH %s\n%s\n' "$1" "$entries"
}

man_reference() {
  [[ $1 != command || $2 == "$page" ]] || printf '.BR %s (1),\n' "$(roff "${2// /-}")"
}

man_page() {
  [[ $1 == command ]] || return 0
  local page=$2 file=${2// /-} usage=${3#*"$2"}
  gzip -9n >"$folder/man1/$file.1.gz" <<ROFF
.TH $(roff "$file" | tr '[:lower:]' '[:upper:]') 1 "" "qbank $version" "User Commands"
.nh
.ad l
.SH NAME
$(roff "$file") \\- $(roff "${4%.}")
.SH SYNOPSIS
\\fB$(roff "$page")\\fR$(roff "$usage")
$(man_section COMMANDS command && man_section ARGUMENTS argument && man_section OPTIONS flag)
.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
The questions have errors, or a check that a flag asked for failed.
.TP
.B 2
The run itself failed, as with a wrong flag, path or setting.
.SH FILES
.TP
.I .qlint.yaml
The settings of a bank. The nearest one above each path applies.
.SH SEE ALSO
$(each_definition man_reference)
and the manual in
.I share/doc/qbank
under the prefix of the installation.
ROFF
}

completion_entry() {
  local kind=$1 name=$2 value=$3 list=$5 flag
  if [[ $kind == command ]]; then
    owner=$name
    [[ $name == *' '* ]] || printf 'complete -o default -F _qbank_complete %q\n' "$name"
    [[ $name != *' '* ]] || printf '_qbank_commands[%q]+=%q\n' "${name% *}" " ${name##* }"
  elif [[ $kind == flag ]]; then
    [[ $value != RULE* ]] || value=${rules//$'\n'/|}
    for flag in ${name//,/ }; do
      printf '_qbank_flags[%q]+=%q\n' "$owner" " $flag"
      [[ -z $value ]] || printf '_qbank_values[%q]=%q\n' "$owner $flag" "$value"
      [[ -z $list ]] || printf '_qbank_lists[%q]=1\n' "$owner $flag"
    done
  fi
}

rm -rf "$folder/man1"
mkdir -p "$folder/man1"
each_definition man_page
{
  cat "$(dirname -- "${BASH_SOURCE[0]}")/completion.sh"
  each_definition completion_entry
} >"$folder/completion.new"
mv "$folder/completion.new" "$folder/completion.bash"
