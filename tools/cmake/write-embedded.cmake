# Writes the source file for acies_embed. Takes FUNCTION, HEADER, LIST and OUTPUT.
cmake_minimum_required(VERSION 3.25)

file(READ "${LIST}" entries)
list(TRANSFORM entries REPLACE "^([^=]+)=.*$" "\\1" OUTPUT_VARIABLE names)
list(TRANSFORM entries REPLACE "^[^=]+=(.*)$" "\\1" OUTPUT_VARIABLE paths)
set(sorted ${names})
list(SORT sorted)
list(LENGTH sorted count)

set(rows "")
foreach(name IN LISTS sorted)
  list(FIND names "${name}" index)
  list(GET paths ${index} path)
  file(SIZE "${path}" size)
  file(READ "${path}" hex HEX)
  # A string literal compiles many times faster than a list of numbers, and ends in a null.
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
  string(APPEND rows "      {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Written by tools/cmake/write-embedded.cmake.
#include <array>

#include \"${HEADER}\"

std::span<const acies::File> ${FUNCTION}() {
  static constexpr std::array<acies::File, ${count}> files{{
${rows}  }};
  return files;
}
")
