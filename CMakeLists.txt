cmake_minimum_required(VERSION 3.25)
project(Acies VERSION 0.1.0 DESCRIPTION "Ancient battles" LANGUAGES C CXX)

include(CMakeDependentOption)
include(GNUInstallDirs)

# Inside another project, Acies is the core library and nothing more.
cmake_dependent_option(ACIES_COMMAND "Build the acies command"
  ${PROJECT_IS_TOP_LEVEL} "NOT EMSCRIPTEN" OFF)
cmake_dependent_option(ACIES_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} ACIES_COMMAND OFF)
cmake_dependent_option(ACIES_GUI "Build the application" OFF "NOT EMSCRIPTEN" ON)
option(ACIES_WERROR "Treat warnings in Acies's own code as errors" OFF)
option(ACIES_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
set(ACIES_SITE_DIR "${PROJECT_BINARY_DIR}/site" CACHE PATH
  "Where Emscripten's build puts the site, and where `cmake --install` looks for it")
set(ACIES_PUBLIC_URL "" CACHE STRING "The address at which the site is published, if it is")

include(tools/cmake/compiler.cmake)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/embed.cmake)

add_subdirectory(core)
if(ACIES_COMMAND OR (EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL))
  add_subdirectory(tools)
endif()
if(ACIES_GUI)
  add_subdirectory(web)
endif()
if(ACIES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(tools/cmake/install.cmake)
endif()
