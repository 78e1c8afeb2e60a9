cmake_minimum_required(VERSION 3.20)
project(qbank VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Check, import, export and analyse multiple-choice question banks kept as YAML")

option(QBANK_TESTS "Build the tests" OFF)
option(QBANK_BENCH "Build what the benchmark needs besides the commands" OFF)
option(QBANK_WERROR "Treat compiler warnings as errors" OFF)
option(QBANK_FUZZ "Build the fuzzer, which takes clang" OFF)
set(QBANK_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")
option(QBANK_FMT_HEADER_ONLY "Use fmt as headers, without its library" OFF)
option(QBANK_ONLY_QLINT "Build just qlint, which needs fewer libraries" OFF)
set(QBANK_REPOSITORY "" CACHE STRING "OWNER/NAME of this project on GitHub, for qbank init")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${QBANK_WERROR}>:-Werror>)
# Figures and bytes must come out on ARM as they do on x86.
add_compile_options(-ffp-contract=off -fsigned-char)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 raises it on any "literal" + std::string.
  add_compile_options(-Wno-restrict)
endif()

if(QBANK_SANITIZE)
  # More optimisation would cost more time in the build than it saves.
  set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1")
  add_compile_options(-fsanitize=${QBANK_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS
                      $<$<BOOL:${QBANK_FUZZ}>:-fsanitize=fuzzer-no-link>)
  add_link_options(-fsanitize=${QBANK_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Iconv REQUIRED)
# Only headers, so a copy of them anywhere will do.
find_path(QBANK_VALIJSON valijson/validator.hpp REQUIRED DOC "The folder that holds valijson/")
find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET libcmark-gfm libutf8proc nettle yaml-0.1 yaml-cpp)
# Not through pkg-config, which takes minutes over the web of Abseil's files on Debian 13.
find_package(re2 CONFIG QUIET)
if(NOT TARGET re2::re2)
  find_path(RE2_INCLUDE_DIR re2/re2.h REQUIRED)
  find_library(RE2_LIBRARY re2 REQUIRED)
  add_library(re2::re2 UNKNOWN IMPORTED GLOBAL)
  set_target_properties(re2::re2 PROPERTIES IMPORTED_LOCATION "${RE2_LIBRARY}"
                                            INTERFACE_INCLUDE_DIRECTORIES "${RE2_INCLUDE_DIR}")
endif()

# Compiles each folder of a target as one unit, which is several times faster than file by file.
function(qbank_unity_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    if(NOT folder MATCHES "/generated$")
      string(REGEX REPLACE ".*/(tools/lib|tests)/" "" group "${folder}")
      # A program takes all that a unit refers to, so each program's commands are a unit apart.
      if(source MATCHES "/cli/(import|export)_command")
        set(group "cli/${CMAKE_MATCH_1}")
      elseif(source MATCHES "/cli/.*_(commands?|run)\\.cpp$")
        set(group cli/commands)
      endif()
      string(MAKE_C_IDENTIFIER "${group}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Makes a source whose function NAME gives the files below ROOT that match the patterns, and sets
# the variable NAME to its path.
function(qbank_embed name root)
  list(TRANSFORM ARGN PREPEND "${root}/" OUTPUT_VARIABLE patterns)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${root}" ${patterns})
  list(TRANSFORM files PREPEND "${root}/" OUTPUT_VARIABLE paths)
  list(JOIN files "," file_list)
  set(output "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${root}" "-DFILES=${file_list}" "-DFUNCTION=${name}"
            "-DOUTPUT=${output}" -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
    DEPENDS ${paths} cmake/embed.cmake
    VERBATIM)
  set(${name} "${output}" PARENT_SCOPE)
endfunction()

# The commands carry their schemas, rules and templates inside.
qbank_embed(all_resources "${PROJECT_SOURCE_DIR}" schema/*.json lint-rules/*.yaml
            tools/qbank/templates/* tools/qexport/anki/* tools/site/*/*)
qbank_embed(word_lists "${PROJECT_SOURCE_DIR}/word-lists" *.txt scowl/*.txt)

# The library is built in two parts, so that a commit hook compiles and loads only qlint's.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS tools/lib/*.cpp)
set(other_sources ${core_sources})
set(in_core "/tools/lib/((support|markdown|yaml|schema|model|bank|lint|report)/|editor/(live_bank|lsp/)|cli/(console|baseline_update|fix_output|rewrites|lint_command))")
list(FILTER core_sources INCLUDE REGEX "${in_core}")
list(FILTER other_sources EXCLUDE REGEX "${in_core}")

# A result that one build has cached must not serve another.
file(GLOB_RECURSE digested CONFIGURE_DEPENDS tools/lib/*.h)
list(FILTER digested INCLUDE REGEX "${in_core}")
list(APPEND digested ${core_sources} "${all_resources}" "${word_lists}")
list(JOIN digested "\n" digested_lines)
set(source_digest "${PROJECT_BINARY_DIR}/generated/source_digest.cpp")
file(GENERATE OUTPUT "${source_digest}.txt" CONTENT "${digested_lines}")
add_custom_command(
  OUTPUT "${source_digest}"
  COMMAND "${CMAKE_COMMAND}" "-DLIST=${source_digest}.txt" "-DOUTPUT=${source_digest}"
          "-DBUILD=${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR} ${CMAKE_CXX_COMPILER_ID}"
          -P "${PROJECT_SOURCE_DIR}/cmake/source_digest.cmake"
  DEPENDS ${digested} cmake/source_digest.cmake
  VERBATIM)

add_library(qbank_core STATIC ${core_sources} "${source_digest}" "${all_resources}" "${word_lists}")
qbank_unity_by_folder(qbank_core)
target_include_directories(qbank_core PUBLIC tools/lib)
target_compile_definitions(qbank_core PUBLIC QBANK_VERSION="${PROJECT_VERSION}"
                                             QBANK_REPOSITORY="${QBANK_REPOSITORY}")
target_link_libraries(qbank_core
  PUBLIC CLI11::CLI11 $<IF:$<BOOL:${QBANK_FMT_HEADER_ONLY}>,fmt::fmt-header-only,fmt::fmt>
         nlohmann_json::nlohmann_json PkgConfig::libraries re2::re2 Threads::Threads
  PRIVATE Iconv::Iconv)
target_include_directories(qbank_core SYSTEM PRIVATE "${QBANK_VALIJSON}")
target_compile_definitions(qbank_core PRIVATE VALIJSON_USE_EXCEPTIONS=1)

# The parser and the validator allocate for every value; this allocator saves a seventh of a run.
# A sanitizer brings its own.
find_library(MIMALLOC mimalloc)
set(allocator "")
if(MIMALLOC AND NOT QBANK_SANITIZE AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(allocator "${MIMALLOC}")
endif()

# A command loads only the libraries that it uses, which keeps its start short.
if(NOT APPLE)
  add_link_options(LINKER:--as-needed)
endif()

# As much stack as on Linux, for which the limits on nesting are set.
if(WIN32)
  add_link_options(LINKER:--stack,8388608)
endif()

add_executable(qlint tools/qlint/main.cpp)
target_link_libraries(qlint PRIVATE ${allocator} qbank_core)
if(QBANK_ONLY_QLINT)
  return()
endif()

pkg_check_modules(format_libraries REQUIRED IMPORTED_TARGET gumbo libzip pugixml sqlite3 uchardet)
include(cmake/site_libraries.cmake)
add_library(qbank_lib STATIC ${other_sources} "${site_libraries}")
qbank_unity_by_folder(qbank_lib)
target_link_libraries(qbank_lib PUBLIC qbank_core PkgConfig::format_libraries)
include(cmake/http_library.cmake)

if(QBANK_FUZZ)
  add_executable(qbank_fuzz tests/fuzz/targets.cpp)
  target_include_directories(qbank_fuzz PRIVATE tests)
  target_link_libraries(qbank_fuzz PRIVATE qbank_lib -fsanitize=fuzzer)
endif()

foreach(command qexport qimport qbank)
  add_executable(${command} tools/${command}/main.cpp)
  target_link_libraries(${command} PRIVATE ${allocator} qbank_lib)
endforeach()
set(commands qlint qexport qimport qbank)

# -O3 is worth its time in the compiler only where qlint spends its own. A main only declares flags.
if(NOT QBANK_SANITIZE)
  target_compile_options(qbank_lib PRIVATE $<$<CONFIG:Release>:-O2>)
  foreach(command IN LISTS commands)
    target_compile_options(${command} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()

if(QBANK_BENCH)
  add_executable(read_floor tests/bench/floor.cpp)
  target_link_libraries(read_floor PRIVATE ${allocator} qbank_lib)
endif()

include(cmake/packaging.cmake)

if(QBANK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
