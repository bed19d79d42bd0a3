# How Acies's own code is compiled.

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

  # The build without a type is optimised and keeps its assertions.
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
    if(EMSCRIPTEN)
      add_compile_options(-Os)
      add_link_options(-Os)
    elseif(ACIES_SANITIZE)
      add_compile_options(-Og -g1)
    else()
      add_compile_options(-O2)
    endif()
  endif()

  find_program(ACIES_CCACHE ccache)
  if(ACIES_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_C_COMPILER_LAUNCHER "${ACIES_CCACHE}")
    set(CMAKE_CXX_COMPILER_LAUNCHER "${ACIES_CCACHE}")
  endif()
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(ACIES_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# acies_warnings(TARGET)
function(acies_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wpedantic)
  # Designated initialisers that leave members to their defaults are deliberate.
  target_compile_options(${target} PRIVATE -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports an overlap inside `"text" + std::string` that cannot happen.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(ACIES_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# acies_unite(TARGET FILE...)
#
# Compiles the files of each folder as one, which is several times faster than parsing the same
# headers for each. So the private names of a folder's files must differ. A build with
# -DCMAKE_UNITY_BUILD=OFF reads each file by itself.
function(acies_unite target)
  if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(file IN LISTS ARGN)
    get_filename_component(path "${file}" ABSOLUTE)
    get_filename_component(folder "${path}" DIRECTORY)
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  # Assertions name files from the root, so that clones in different folders share compiled files.
  target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
endfunction()

# acies_compile_quickly(TARGET)
#
# For code that mostly waits for the core or the screen: the native build without a type spends
# little time on optimising it.
function(acies_compile_quickly target)
  if(NOT EMSCRIPTEN AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS MATCHES "-O")
    target_compile_options(${target} PRIVATE -Og)
  endif()
endfunction()

# acies_tune_site(TARGET PATTERN OPTION...)
#
# Adds compiler options to the groups of acies_unite that match PATTERN, in the site's build without
# a type. That build is -Os.
function(acies_tune_site target pattern)
  if(NOT EMSCRIPTEN OR CMAKE_BUILD_TYPE)
    return()
  endif()
  get_target_property(files ${target} SOURCES)
  set(groups "")
  foreach(file IN LISTS files)
    get_source_file_property(group "${file}" UNITY_GROUP)
    list(APPEND groups ${group})
  endforeach()
  list(REMOVE_DUPLICATES groups)
  list(FILTER groups INCLUDE REGEX "${pattern}")
  list(TRANSFORM groups REPLACE ".+"
    "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_\\0_cxx.cxx")
  set_property(SOURCE ${groups} APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()
