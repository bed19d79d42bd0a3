file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^(package|browser)/")

add_executable(acies-tests ${sources})
target_link_libraries(acies-tests PRIVATE
  acies::core acies::doctest acies::cli11 acies::fmt acies::json Threads::Threads)
target_compile_definitions(acies-tests PRIVATE
  "ACIES_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# The time goes in the core; optimising the cases themselves would only slow the build.
target_compile_options(acies-tests PRIVATE -O0)
acies_warnings(acies-tests)

add_test(NAME doctest COMMAND acies-tests)
