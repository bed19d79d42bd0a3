# Compiles files into a program, so that it needs nothing beside it.

# acies_embed(TARGET FUNCTION name HEADER header FILES name=path...)
#
# Defines `std::span<const acies::File> FUNCTION()`, which HEADER declares: the files by name.
function(acies_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;HEADER" "FILES")
  string(MAKE_C_IDENTIFIER "${arg_FUNCTION}" stem)
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${stem}")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write-embedded.cmake")

  # The list is a file of its own so that removing an entry also rebuilds the source.
  file(GENERATE OUTPUT "${stem}.list" CONTENT "${arg_FILES}")
  list(TRANSFORM arg_FILES REPLACE "^[^=]+=(.*)$" "\\1" OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT "${stem}.cpp"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${arg_FUNCTION}" "-DHEADER=${arg_HEADER}"
            "-DLIST=${stem}.list" "-DOUTPUT=${stem}.cpp" -P "${script}"
    DEPENDS ${paths} "${stem}.list" "${script}"
    COMMENT "Embedding the files of ${arg_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE "${stem}.cpp")
  set_source_files_properties("${stem}.cpp" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

# acies_name_files(VARIABLE FOLDER PATH...)
#
# Appends entries for acies_embed to VARIABLE, each named by its path from FOLDER.
function(acies_name_files variable folder)
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH name "${folder}" "${path}")
    list(APPEND ${variable} "${name}=${path}")
  endforeach()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()
