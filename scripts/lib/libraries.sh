# shellcheck shell=bash
# What the self-contained packages link or embed, and where they are made. Source build.sh first.
# shellcheck disable=SC2034  # For the scripts that source this file.

PACKAGES=$ROOT/dist/packages
PACKAGE_DIR=${QBANK_PACKAGE_DIR:-$ROOT/build-packages}
[[ $PACKAGE_DIR == /* ]] || PACKAGE_DIR=$PWD/$PACKAGE_DIR

# Each row is a release of Debian, its package with the headers and the licence, and the source
# package that cmake/libraries compiles for a system that Debian has no static archive for.
LIBRARIES='
bookworm fonts-katex
bookworm libbz2-1.0
bookworm libbz2-dev          bzip2
bookworm libcli11-dev
bookworm libcmark-gfm-dev    cmark-gfm
bookworm libcmark-gfm-extensions-dev
trixie   libcpp-httplib-dev  cpp-httplib
bookworm libfmt-dev          fmtlib
trixie   libgumbo-dev        gumbo-parser
bookworm libjs-highlight.js
bookworm libjs-katex
bookworm libmimalloc-dev     mimalloc
bookworm libpugixml-dev      pugixml
bookworm libre2-9
bookworm libre2-dev          re2
bookworm libsqlite3-dev      sqlite3
bookworm libuchardet-dev     uchardet
bookworm libutf8proc-dev     utf8proc
bookworm libvalijson-dev
bookworm libyaml-cpp-dev     yaml-cpp
bookworm libyaml-dev         libyaml
bookworm libzip-dev          libzip
bookworm nettle-dev          nettle
bookworm nlohmann-json3-dev
bookworm unicode-data
bookworm zlib1g-dev          zlib
'

# Unpacks the packages into debian/ and the source packages into sources/.
download_libraries() {
  local suite file packages sources
  for suite in bookworm trixie; do
    mapfile -t packages < <(awk -v suite=$suite '$1 == suite { print $2 }' <<<"$LIBRARIES")
    mapfile -t sources < <(awk -v suite=$suite '$1 == suite && $3 { print $3 }' <<<"$LIBRARIES")
    apt_from $suite download "${packages[@]}"
    apt_from $suite source --only-source --download-only "${sources[@]}"
  done
  mkdir sources
  for file in *.deb; do dpkg-deb --extract "$file" debian; done
  # apt has checked them.
  for file in *.dsc; do dpkg-source -q --no-check --no-copy -x "$file" "sources/${file%%_*}"; done
  rm -- *_*
}

# Writes the files that Debian's sources leave to the build, so that a system without Debian's tools
# can compile them.
generate_sources() {
  local table
  mkdir sources/iconv sources/sqlite3/whole
  "$PYTHON" "$ROOT/cmake/libraries/iconv/tables.py" sources/iconv/tables.inc
  make -s -C sources/sqlite3/whole -f ../Makefile.linux-gcc TOP=.. sqlite3.c >/dev/null
  (
    cd sources/re2/re2 || exit
    perl make_perl_groups.pl >perl_groups.cc
    sed -i 's|/usr/share/unicode|../../../debian&|' unicode.py
    for table in unicode_casefold unicode_groups; do "$PYTHON" "make_$table.py" >"$table.cc"; done
  )
  sed -n '/^# create zip_err_str/,$p' sources/libzip/lib/CMakeLists.txt >sources/libzip/errors.cmake
  (cd sources/libzip/lib && cmake -DPROJECT_SOURCE_DIR=.. -P ../errors.cmake)
  # Debian's header is half of the source's, and needs a library that links OpenSSL.
  rm -r debian/usr/share/unicode debian/usr/include/httplib.h
}

# Usage: copy_licenses FOLDER DOC-FOLDER...
copy_licenses() {
  local folder=$1 doc
  shift
  for doc in "$@"; do cp "$doc/copyright" "$folder/$(basename "$doc").txt"; done
}

# Fills the folder for cmake/libraries, unless this same recipe has filled it.
fetch_libraries() (
  folder=$1
  recipe=$(cat "$ROOT"/{scripts/lib/libraries.sh,cmake/libraries/iconv/tables.py} | cksum)
  [[ $(cat "$folder/recipe" 2>/dev/null) != "$recipe" ]] || return 0
  install_packages gcc libc6-dev make cmake dpkg-dev bzip2 xz-utils python3 python3-six tcl
  rm -rf "$folder" && mkdir -p "$folder/licenses" && cd "$folder" || return
  download_libraries
  generate_sources
  # iconv has glibc's tables on every system. The copyright files refer to the common texts.
  copy_licenses licenses debian/usr/share/doc/* /usr/share/doc/libc6-dev
  cp -RL /usr/share/common-licenses licenses/
  echo "$recipe" >recipe
)
