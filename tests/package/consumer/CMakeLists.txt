# Another project that links the core: from the git URL ACIES_URL, or else from an installed copy.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(ACIES_URL)
  include(FetchContent)
  FetchContent_Declare(Acies GIT_REPOSITORY "${ACIES_URL}" GIT_TAG "${ACIES_TAG}")
  FetchContent_MakeAvailable(Acies)
else()
  find_package(Acies 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE acies::core)
