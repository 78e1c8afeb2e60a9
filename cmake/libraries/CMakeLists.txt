# Fills the prefix QBANK_LIBRARIES from the folder FETCHED, which scripts/lib/libraries.sh makes.
# The libraries' own build systems would take several times as long, mostly for parts we never call.
cmake_minimum_required(VERSION 3.21)
project(qbank_libraries C CXX)
set(CMAKE_INSTALL_PREFIX "${QBANK_LIBRARIES}")
set(debian "${FETCHED}/debian/usr")
set(generated "${PROJECT_BINARY_DIR}/generated")
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_STANDARD 11)
add_compile_options(-O2 -DNDEBUG -w)

# Installs libNAME.a, and MODULE.pc for pkg-config. Linux takes Debian's archive, if there is one.
#   FROM     The source package. Its files match SOURCES, but not the regex EXCEPT.
#   PRIVATE  Flags to compile it with; PUBLIC flags are for its users too.
#   NEEDS    What it links.
#   OWN      Compile it for Linux too, since Debian's archive would not do, or for speed.
#   CONFIG   The macros that its config.h defines.
function(library name module)
  cmake_parse_arguments(PARSE_ARGV 2 its OWN "FROM;EXCEPT" "SOURCES;PRIVATE;PUBLIC;NEEDS;CONFIG")
  list(JOIN its_PUBLIC " " flags)
  list(JOIN its_NEEDS " " needs)
  file(CONFIGURE OUTPUT "${generated}/${module}.pc" @ONLY CONTENT [[
Name: @module@
Description: Static, for the packages of qbank
Version: 0
Cflags: -I@QBANK_LIBRARIES@/include @flags@
Libs: -L@QBANK_LIBRARIES@/lib -l@name@ @needs@
]])
  install(FILES "${generated}/${module}.pc" DESTINATION lib/pkgconfig)
  set(archive "${debian}/lib/x86_64-linux-gnu/lib${name}.a")
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT its_OWN AND EXISTS "${archive}")
    install(FILES "${archive}" DESTINATION lib)
    return()
  endif()

  set(root "${FETCHED}/sources/${its_FROM}")
  list(TRANSFORM its_SOURCES PREPEND "${root}/")
  file(GLOB sources ${its_SOURCES})
  if(its_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "(${its_EXCEPT})[^/]*$")
  endif()
  list(TRANSFORM its_CONFIG REPLACE "(.+)" "#define \\1\n")
  string(JOIN "" config ${its_CONFIG})
  file(CONFIGURE OUTPUT "${generated}/${name}/config.h" CONTENT "${config}")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE "${generated}/${name}" "${root}" "${debian}/include")
  target_compile_options(${name} PRIVATE ${its_PRIVATE} ${its_PUBLIC})
  install(TARGETS ${name} DESTINATION lib)
endfunction()

if(WIN32)
  set(zip_for_others "unix|mkstempm|stdio_named")
  set(zip_config HAVE__CLOSE HAVE__DUP HAVE__FDOPEN HAVE__FILENO "SIZEOF_OFF_T 4")
else()
  set(zip_for_others win32)
  set(zip_config HAVE_LOCALTIME_R "SIZEOF_OFF_T 8")
endif()

# Only Linux lets a static library replace malloc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  library(mimalloc mimalloc FROM mimalloc SOURCES src/static.c
          PRIVATE -O3 -DMI_MALLOC_OVERRIDE -fno-builtin-malloc -ftls-model=initial-exec
                  -I${FETCHED}/sources/mimalloc/include)
endif()

library(bz2 bzip2 FROM bzip2
        SOURCES blocksort.c bzlib.c compress.c crctable.c decompress.c huffman.c randtable.c)
library(cmark-gfm libcmark-gfm FROM cmark-gfm SOURCES src/*.c EXCEPT main
        PUBLIC -DCMARK_GFM_STATIC_DEFINE PRIVATE -includestdbool.h
        CONFIG "CMARK_INLINE inline" "CMARK_ATTRIBUTE(list)" HAVE___BUILTIN_EXPECT)
library(fmt fmt FROM fmtlib SOURCES src/format.cc)
library(gumbo gumbo FROM gumbo-parser SOURCES src/*.c OWN)  # Debian 13's needs a newer glibc.
library(nettle nettle FROM nettle SOURCES base16-*code.c base64-*code.c sha1*.c sha256*.c write-be32.c
        EXCEPT meta PRIVATE -I${debian}/include/nettle)
library(pugixml pugixml FROM pugixml SOURCES src/pugixml.cpp)
library(re2 re2 FROM re2 SOURCES re2/*.cc util/rune.cc util/strutil.cc EXCEPT filter NEEDS -pthread
        OWN)
library(sqlite3 sqlite3 FROM sqlite3 SOURCES whole/sqlite3.c OWN  # Debian's calls dlopen.
        PRIVATE -O1 -fno-lto -DSQLITE_OMIT_LOAD_EXTENSION)
library(uchardet uchardet FROM uchardet SOURCES src/*.cpp src/LangModels/*.cpp
        PUBLIC -I${QBANK_LIBRARIES}/include/uchardet)
library(utf8proc libutf8proc FROM utf8proc SOURCES utf8proc.c PUBLIC -DUTF8PROC_STATIC)
library(yaml yaml-0.1 FROM libyaml SOURCES src/*.c OWN PUBLIC -DYAML_DECLARE_STATIC
        PRIVATE -DHAVE_CONFIG_H
        CONFIG "YAML_VERSION_STRING \"0.2\"" "YAML_VERSION_MAJOR 0" "YAML_VERSION_MINOR 2"
               "YAML_VERSION_PATCH 0")
library(yaml-cpp yaml-cpp FROM yaml-cpp
        SOURCES src/binary.cpp src/emitter*.cpp src/null.cpp src/ostream_wrapper.cpp src/regex_yaml.cpp)
library(z zlib FROM zlib SOURCES *.c EXCEPT gz)
library(zip libzip FROM libzip SOURCES lib/*.c EXCEPT "crypto|aes|xz|uwp|${zip_for_others}"
        PUBLIC -DZIP_STATIC PRIVATE -I${FETCHED}/sources/libzip/lib NEEDS -lbz2 -lz
        CONFIG HAVE_LIBBZ2 HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_SNPRINTF HAVE_STDBOOL_H
               HAVE_STRCASECMP HAVE_STRDUP HAVE_STRINGS_H HAVE_UNISTD_H "SIZEOF_SIZE_T 8" ${zip_config})

add_library(iconv STATIC iconv/iconv.cpp)
target_include_directories(iconv PRIVATE "${FETCHED}/sources/iconv")
target_compile_features(iconv PRIVATE cxx_std_20)
install(TARGETS iconv DESTINATION lib)
install(FILES iconv/iconv.h DESTINATION include)

install(FILES "${FETCHED}/sources/cpp-httplib/httplib.h" DESTINATION include/cpp-httplib)
install(FILES httplib/httplib.h DESTINATION include)

install(DIRECTORY "${debian}/include" DESTINATION .)
install(DIRECTORY "${debian}/share/" DESTINATION share PATTERN doc EXCLUDE)
install(FILES fmt-config.cmake DESTINATION lib/cmake/fmt)
