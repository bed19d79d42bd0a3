set(bench bench/allocations.cpp bench/armies.cpp bench/figures.cpp)

if(ACIES_SANITIZE)
  # Optimising these under the sanitizers takes minutes, and no game is played in them.
  add_compile_options(-O0)
endif()

if(EMSCRIPTEN)
  add_executable(acies-bench bench/main.cpp ${bench})
  target_link_libraries(acies-bench PRIVATE acies::core acies::fmt acies::json)
  set_target_properties(acies-bench PROPERTIES SUFFIX .cjs)
  target_link_options(acies-bench PRIVATE -sENVIRONMENT=node -sSINGLE_FILE -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -Wno-version-check)
  acies_warnings(acies-bench)
  acies_unite(acies-bench bench/main.cpp ${bench})
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS acies/*.cpp)
add_executable(acies ${sources} ${bench})
target_link_libraries(acies PRIVATE acies::core acies::cli11 acies::fmt acies::json Threads::Threads)
target_compile_definitions(acies PRIVATE "ACIES_VERSION=\"${PROJECT_VERSION}\"")
acies_warnings(acies)
acies_unite(acies ${sources} ${bench})
install(TARGETS acies)

file(GLOB sources CONFIGURE_DEPENDS tune/*.cpp)
add_executable(acies-tune ${sources})
target_link_libraries(acies-tune PRIVATE acies::core acies::cli11 acies::fmt)
acies_warnings(acies-tune)
acies_unite(acies-tune ${sources})
