file(GLOB_RECURSE sources CONFIGURE_DEPENDS acies/*.cpp)

add_executable(acies ${sources})
target_link_libraries(acies PRIVATE acies::core acies::cli11 acies::fmt acies::json Threads::Threads)
target_compile_definitions(acies PRIVATE "ACIES_VERSION=\"${PROJECT_VERSION}\"")
acies_warnings(acies)
acies_unite(acies ${sources})
install(TARGETS acies)

file(GLOB sources CONFIGURE_DEPENDS tune/*.cpp)
add_executable(acies-tune EXCLUDE_FROM_ALL ${sources})
target_link_libraries(acies-tune PRIVATE acies::core acies::cli11 acies::fmt)
acies_warnings(acies-tune)
acies_unite(acies-tune ${sources})
