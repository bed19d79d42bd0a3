# Finds other people's code: in a folder that the user names, in the cache of tools/setup, on the
# system, or at its upstream tag.

include(FetchContent)

if(NOT PROJECT_IS_TOP_LEVEL)
  set(default_cache "")
elseif(NOT "$ENV{ACIES_CACHE}" STREQUAL "")
  set(default_cache "$ENV{ACIES_CACHE}")
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(default_cache "$ENV{XDG_CACHE_HOME}/acies")
else()
  set(default_cache "$ENV{HOME}/.cache/acies")
endif()
set(ACIES_CACHE "${default_cache}" CACHE PATH "Where tools/setup installs; empty to ignore it")

# acies_locate(NAME FILE file CACHED folder GIT url TAG tag [SUBDIR folder] [SYSTEM suffix])
#
# Sets NAME_DIR to the folder that holds FILE. CACHED is its place in the cache and SUBDIR its
# place in the upstream repository. With SYSTEM, a native build also looks in the system's include
# folders; Emscripten never does, since they hold another C library.
function(acies_locate name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FILE;CACHED;GIT;TAG;SUBDIR;SYSTEM" "")
  string(TOUPPER "ACIES_${name}" prefix)
  set(${prefix}_DIR "$ENV{${prefix}_DIR}" CACHE PATH "The folder that holds ${arg_FILE}")
  set(${prefix}_GIT "${arg_GIT}" CACHE STRING "Where to fetch ${name} if it is not found")
  set(${prefix}_TAG "${arg_TAG}" CACHE STRING "The revision of ${name} to fetch")

  unset(found)
  if(${prefix}_DIR)
    set(found "${${prefix}_DIR}")
  elseif(ACIES_CACHE AND EXISTS "${ACIES_CACHE}/${arg_CACHED}/${arg_FILE}")
    set(found "${ACIES_CACHE}/${arg_CACHED}")
  elseif(DEFINED arg_SYSTEM AND NOT EMSCRIPTEN)
    find_path(found "${arg_FILE}" PATH_SUFFIXES "${arg_SYSTEM}" NO_CACHE)
  endif()

  if(NOT found)
    message(STATUS "Fetching ${name} ${${prefix}_TAG} from ${${prefix}_GIT}")
    # Only the files are wanted: a subfolder that does not exist keeps upstream's build out.
    FetchContent_Declare(acies_${name}
      GIT_REPOSITORY "${${prefix}_GIT}" GIT_TAG "${${prefix}_TAG}" GIT_SUBMODULES ""
      SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(acies_${name})
    set(found "${acies_${name}_SOURCE_DIR}/${arg_SUBDIR}")
  endif()

  if(NOT EXISTS "${found}/${arg_FILE}")
    message(FATAL_ERROR "${found} does not hold ${arg_FILE}: set ${prefix}_DIR to a folder that does")
  endif()
  get_filename_component(found "${found}" ABSOLUTE)
  set(${prefix}_USED "${found}" CACHE INTERNAL "Where ${name} was found")
  set(${name}_DIR "${found}" PARENT_SCOPE)
endfunction()

# acies_header_library(NAME [DEFINE definition...] arguments of acies_locate...)
#
# Makes the target acies::NAME.
function(acies_header_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEFINE")
  acies_locate(${name} CACHED libraries/include SUBDIR include SYSTEM . ${arg_UNPARSED_ARGUMENTS})
  add_library(acies::${name} INTERFACE IMPORTED)
  target_include_directories(acies::${name} INTERFACE "${${name}_DIR}")
  target_compile_definitions(acies::${name} INTERFACE ${arg_DEFINE})
  set(${name}_DIR "${${name}_DIR}" PARENT_SCOPE)
endfunction()

# Locales and exceptions are left out because each adds much to the WebAssembly download.
acies_header_library(fmt FILE fmt/format.h
  GIT https://github.com/fmtlib/fmt.git TAG 12.2.0
  DEFINE FMT_USE_LOCALE=0)
acies_header_library(toml FILE toml++/toml.h
  GIT https://github.com/marzer/tomlplusplus.git TAG v3.3.0
  DEFINE TOML_HEADER_ONLY=1 TOML_EXCEPTIONS=0)
acies_header_library(json FILE nlohmann/json.hpp
  GIT https://github.com/nlohmann/json.git TAG v3.12.0)

# Header-only {fmt} adds two seconds to every file, so the pinned version is compiled once, with the
# core. What that takes differs from version to version, and the others stay header-only.
set(fmt_12 "")
if(EXISTS "${fmt_DIR}/fmt/base.h")
  file(STRINGS "${fmt_DIR}/fmt/base.h" fmt_12 REGEX "^#define FMT_VERSION 12[0-9][0-9][0-9][0-9]$")
endif()
if(fmt_12)
  set(fmt_sources "${CMAKE_CURRENT_LIST_DIR}/fmt.cpp")
else()
  set(fmt_sources "")
  target_compile_definitions(acies::fmt INTERFACE FMT_HEADER_ONLY=1)
endif()

if(ACIES_COMMAND OR (ACIES_GUI AND NOT EMSCRIPTEN))
  acies_header_library(cli11 FILE CLI/CLI.hpp GIT https://github.com/CLIUtils/CLI11.git TAG v2.7.2)
  find_package(Threads REQUIRED)
endif()
if(ACIES_TESTS)
  acies_header_library(doctest FILE doctest/doctest.h SUBDIR .
    GIT https://github.com/doctest/doctest.git TAG v2.5.2)
endif()

if(EMSCRIPTEN)
  acies_locate(zlib FILE inflate.c CACHED sources/zlib
    GIT https://github.com/madler/zlib.git TAG v1.3.1)
  set(zlib_sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
  list(TRANSFORM zlib_sources REPLACE ".+" "${zlib_DIR}/\\0.c")
  add_library(acies_zlib STATIC ${zlib_sources})
  target_include_directories(acies_zlib SYSTEM PUBLIC "${zlib_DIR}")
  add_library(ZLIB::ZLIB ALIAS acies_zlib)
else()
  find_package(ZLIB REQUIRED)
endif()
