file(GLOB_RECURSE sources CONFIGURE_DEPENDS acies/*.cpp)
if(NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/acies/main.cpp") # BOOTSTRAP
  return()
endif()

add_executable(acies ${sources})
target_link_libraries(acies PRIVATE acies::core acies::cli11 acies::fmt acies::json Threads::Threads)
acies_warnings(acies)
install(TARGETS acies)
