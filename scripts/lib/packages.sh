# shellcheck shell=bash
# The packages of Debian and Ubuntu that qbank needs, and how to get them. Sourcing this changes
# nothing. What runs on a system without apt keeps to bash 3, which is macOS's.
# shellcheck disable=SC2034  # The lists are read by the scripts that source this file.

has_apt() { command -v dpkg-query >/dev/null && command -v apt-get >/dev/null; }

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

BUILD_PACKAGES=(
  g++ cmake ninja-build pkg-config libyaml-dev libyaml-cpp-dev libvalijson-dev libre2-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev libutf8proc-dev nettle-dev libcmark-gfm-dev
  libcmark-gfm-extensions-dev libmimalloc-dev libgumbo-dev libzip-dev libpugixml-dev libuchardet-dev
  libsqlite3-dev libcpp-httplib-dev libjs-katex libjs-highlight.js
)
TEST_PACKAGES=(libgtest-dev libgmock-dev librapidcheck-dev python3 python3-jsonschema git)
# CPack finds the dependencies of the .deb with these.
PACKAGING_PACKAGES=(dpkg-dev file)
TEST_PACKAGES+=("${PACKAGING_PACKAGES[@]}" pre-commit python3-yaml man-db libxml2-utils)
TEST_PACKAGES+=(cmark-gfm python3-docx python3-openpyxl python3-pil python3-pip openssl strace)
TEST_PACKAGES+=(neovim libreoffice-calc python3-uno)
# Ubuntu has Chromium only as a snap. CHROMIUM names a browser of the user's own.
if is_debian && [[ -z ${CHROMIUM:-} ]]; then TEST_PACKAGES+=(chromium); fi
# Anki's importer needs these; setuptools is for distutils.
TEST_PACKAGES+=(python3-decorator python3-setuptools python3-requests)
LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy)
FUZZ_PACKAGES=(clang libclang-rt-dev python3)
BROWSER_PACKAGES=(firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core)
BENCH_PACKAGES=(python3 time)
# Homebrew's names for what the build needs. KaTeX and highlight.js then come from npm.
BREW_PACKAGES=(
  cmake ninja pkgconf libyaml yaml-cpp valijson re2 cli11 nlohmann-json fmt utf8proc nettle cmark-gfm
  gumbo-parser libzip pugixml uchardet cpp-httplib node
)

# valijson is only headers, but its package depends on Qt and Poco, for adapters that we do not use.
# So the headers are taken from the package, which is not installed.
VALIJSON_FOLDER=/usr/local/include

# Prints those of the given packages that are not installed, one a line, and installs nothing.
# Without dpkg there is no telling, so it prints them all.
missing_packages() {
  local package status
  for package in "$@"; do
    [[ $package != libvalijson-dev || ! -f $VALIJSON_FOLDER/valijson/validator.hpp ]] || continue
    status=$(dpkg-query --show --showformat='<${db:Status-Status}>' "$package" 2>/dev/null) || true
    [[ $status == *'<installed>'* ]] || printf '%s\n' "$package"
  done
}

# Usage: unpack_valijson [SUDO...]
unpack_valijson() (
  scratch=$(mktemp -d) || return
  trap 'rm -rf "$scratch"' EXIT
  # As root, apt downloads under another user's name.
  chmod 755 "$scratch" && cd "$scratch" && { ((EUID != 0)) || chown _apt .; } &&
    apt-get -qq download libvalijson-dev >&2 && dpkg-deb --extract ./*.deb files &&
    "$@" install -d "$VALIJSON_FOLDER" &&
    "$@" cp -R --preserve=mode files/usr/include/valijson "$VALIJSON_FOLDER"
)

# Installs those of the given packages that are missing. When none is, apt is left alone.
install_packages() {
  if ! has_apt; then
    # The user may well have everything under other names, so let the build find out.
    echo "This system has no apt, so nothing is installed for you. If a step fails," >&2
    if command -v brew >/dev/null; then
      echo "run: brew install ${BREW_PACKAGES[*]}" >&2
    else
      printf '%s\n' "install your system's equivalents of these Debian packages:" "  $*" >&2
    fi
    return 0
  fi

  local missing
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0

  local as_root=()
  if ((EUID != 0)); then
    as_root=(sudo)
    # With no terminal, nobody is there to type a password.
    [[ -t 0 ]] || as_root+=(--non-interactive)
    if ! command -v sudo >/dev/null || ! "${as_root[@]}" true; then
      printf '%s\n' "Packages are missing, and installing them takes root or sudo." \
        "Run this as root, then try again:" "  apt-get update && apt-get install ${missing[*]}" >&2
      return 2
    fi
  fi

  echo "Installing ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable source fails the update, yet the others may have all that we need.
  "${as_root[@]}" "${apt[@]}" update >&2 || true
  local package whole=()
  for package in "${missing[@]}"; do
    if [[ $package == libvalijson-dev ]]; then
      unpack_valijson "${as_root[@]}" || return
    else
      whole+=("$package")
    fi
  done
  "${as_root[@]}" "${apt[@]}" install --yes --no-install-recommends "${whole[@]}" </dev/null >&2
}

# Installs the locked npm packages of the given folder, unless it has them already.
install_node_modules() {
  local folder=$1
  # Debian's packages would conflict with a Node that came from elsewhere.
  command -v node >/dev/null || install_packages nodejs || return
  local stamp=$folder/node_modules/.installed-lock.json
  cmp -s "$folder/package-lock.json" "$stamp" && return 0
  command -v npm >/dev/null || install_packages npm ca-certificates || return
  (cd "$folder" && npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2) &&
    cp "$folder/package-lock.json" "$stamp"
}

# Usage: package_mirror Debian|Ubuntu
# Prints the address from which this system's apt takes those packages.
package_mirror() {
  local mirror
  # shellcheck disable=SC2016  # apt expands this.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' "Label: $1" | sed -n 1p)
  if [[ -z $mirror ]]; then
    echo "apt knows no source of $1's packages. Run apt-get update, then try again." >&2
    return 1
  fi
  printf '%s\n' "${mirror%/}"
}

# Usage: apt_from SUITE ARGUMENT...
# Runs `apt-get download` or `source` in the working directory, on a release of Debian and with
# lists of its own: nothing is installed, and the system's sources stay.
apt_from() (
  local suite=$1 mirror scratch kind
  shift
  mirror=$(package_mirror Debian) && scratch=$(mktemp -d) || return
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$scratch/lists/partial"
  [[ $1 == source ]] && kind=deb-src || kind=deb
  echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
    >"$scratch/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/sources.list"
    -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch"
    -o Dir::State::Status=/dev/null -o Acquire::Languages=none -o APT::Sandbox::User=root)
  "${apt[@]}" update >&2 && "${apt[@]}" "$@" >&2
)

# Unpacks Anki into the given folder, unless it is there. Debian 11 was the last to have it.
unpack_anki() (
  local folder=$1 scratch
  [[ ! -d $folder ]] || return 0
  is_debian && scratch=$(mktemp -d) || return
  trap 'rm -rf "$scratch"' EXIT
  mkdir -p "$(dirname -- "$folder")" && cd "$scratch" || return
  apt_from bullseye download anki=2.1.15+dfsg-3 && dpkg-deb --extract anki_*.deb files &&
    mv files/usr/share/anki "$folder"
)
