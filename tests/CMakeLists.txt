file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^(package/|browser/|fuzz/target)")

if(NOT ACIES_GUI)
  list(FILTER sources EXCLUDE REGEX "^chart/")
endif()

# Only tools/fuzz builds this, since it needs clang. Being a target lets clang-tidy read it.
add_executable(acies-fuzz EXCLUDE_FROM_ALL fuzz/target.cpp fuzz/promises.cpp fuzz/slips.cpp)
target_link_libraries(acies-fuzz PRIVATE acies::core)
target_link_options(acies-fuzz PRIVATE -fsanitize=fuzzer)
acies_warnings(acies-fuzz)

if(ACIES_SANITIZE)
  # The tests' own files are compiled as in the plain build, so that ccache has them already.
  set_directory_properties(PROPERTIES COMPILE_OPTIONS -O2)
endif()

# Only the seeded suite and the drill run long enough to repay the time that optimising takes.
set(seeded ${sources})
list(FILTER seeded INCLUDE REGEX "^suite/")
set(brief ${sources})
list(FILTER brief EXCLUDE REGEX "^suite/")
foreach(name IN ITEMS cadet drill omens pupil)
  list(APPEND seeded "${PROJECT_SOURCE_DIR}/tools/tune/${name}.cpp")
endforeach()
add_library(acies_suite OBJECT ${seeded} "${PROJECT_SOURCE_DIR}/tools/bench/allocations.cpp")
add_executable(acies-tests ${brief})
target_compile_options(acies-tests PRIVATE -O0)
target_link_libraries(acies-tests PRIVATE acies_suite)
if(ACIES_SANITIZE)
  # The linker keeps the first copy of each inline function, which must be the sanitized one.
  target_link_options(acies-tests PRIVATE "$<TARGET_OBJECTS:acies_core>")
endif()

target_sources(acies-tests PRIVATE "${PROJECT_SOURCE_DIR}/web/platform/native/line_editor.cpp")
if(ACIES_GUI)
  # The chart's tests need Dear ImGui and the fonts, but no window.
  set(drawing board/camera chart/layout chart/placing chart/projection chart/replay
    render/fonts render/shapes)
  list(TRANSFORM drawing REPLACE ".+" "${PROJECT_SOURCE_DIR}/web/\\0.cpp")
  target_sources(acies-tests PRIVATE ${drawing})
  list(APPEND brief ${drawing})
  target_link_libraries(acies-tests PRIVATE acies::imgui acies_bundle)
endif()
target_link_libraries(acies_suite PUBLIC
  acies::core acies::doctest acies::cli11 acies::fmt acies::json Threads::Threads)
target_compile_definitions(acies_suite PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # From Clang 22, doctest names its cases by their lines, which clash within a folder.
  target_compile_definitions(acies_suite PUBLIC DOCTEST_COUNTER=__COUNTER__)
  target_compile_options(acies_suite PUBLIC -Wno-unknown-warning-option -Wno-c2y-extensions)
endif()
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "ACIES_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";ACIES_COMMAND_PATH=\"$<TARGET_FILE:acies>\"")
add_dependencies(acies-tests acies)
acies_warnings(acies_suite)
acies_warnings(acies-tests)
acies_unite(acies_suite ${seeded})
acies_unite(acies-tests ${brief})

# Each file is a test of its own, so that ctest can run them side by side.
list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
foreach(source IN LISTS sources)
  string(REGEX REPLACE "_test\\.cpp$" "" name "${source}")
  add_test(NAME ${name} COMMAND acies-tests "--source-file=*tests/${source}")
  set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 \\|")
  if(ACIES_SANITIZE)
    # Sanitizers make a game several times slower, and add nothing to a count of wins.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ACIES_SUITE_SCALE=0.25)
    if(name MATCHES "strength$")
      set_tests_properties(${name} PROPERTIES DISABLED ON)
    endif()
  endif()
endforeach()
add_test(NAME other-files COMMAND acies-tests "--source-file-exclude=*_test.cpp")
