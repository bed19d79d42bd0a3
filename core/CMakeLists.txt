file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)

add_library(acies_core STATIC ${sources} ${fmt_sources})
add_library(acies::core ALIAS acies_core)
set_target_properties(acies_core PROPERTIES EXPORT_NAME core)
target_sources(acies_core PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES ${headers})
target_compile_features(acies_core PUBLIC cxx_std_23)
# No header of the core includes these libraries, so whoever links it does not need them.
target_link_libraries(acies_core PRIVATE
  "$<BUILD_INTERFACE:acies::fmt;acies::toml;acies::json>" ZLIB::ZLIB)
acies_warnings(acies_core)
acies_unite(acies_core ${sources})
if(EMSCRIPTEN AND NOT CMAKE_BUILD_TYPE)
  # The site is built for size, except where the computer player spends its time.
  foreach(source IN LISTS sources)
    get_source_file_property(group "${source}" UNITY_GROUP)
    if(group MATCHES "^core_(rules|board|players|analysis)")
      set_source_files_properties(
        "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/acies_core.dir/Unity/unity_${group}_cxx.cxx"
        PROPERTIES COMPILE_OPTIONS -O2)
    endif()
  endforeach()
endif()

set(assets "${PROJECT_SOURCE_DIR}/assets")
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${assets}/scenarios/*.toml" "${assets}/manual/*.md")
acies_name_files(files "${assets}" ${shipped})
acies_embed(acies_core FUNCTION acies::shipped_files HEADER core/game/files.hpp FILES ${files})

if(EMSCRIPTEN AND NOT DEFINED CMAKE_UNITY_BUILD)
  # Every simulated die and decision passes through these, so they are built as the players are.
  set_source_files_properties(record/chance_source.cpp simulation/simulation.cpp
    PROPERTIES UNITY_GROUP core_players)
endif()
