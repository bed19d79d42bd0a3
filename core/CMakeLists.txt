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
if(EMSCRIPTEN)
  # No search puts a position into words, so these files need not be as fast as their neighbours.
  set(words ${sources})
  list(FILTER words INCLUDE REGEX "/core/rules/[a-z]+/(notation|offers|prompts|views|wording)\\.cpp$")
  foreach(source IN LISTS words)
    get_source_file_property(group "${source}" UNITY_GROUP)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP words_${group})
  endforeach()
endif()
# The site is built for size, except where the computer player spends its time.
acies_tune_site(acies_core "^core_(rules|board|players|analysis)" -O2)
acies_tune_site(acies_core "^(words_|core_(draft|lab|lesson|manual|overlay|record|report|review|scenario))" -Oz)
acies_tune_site(acies_core "^core_scenario$" "-DTOML_CONFIG_HEADER=<tools/cmake/toml_config.hpp>")

set(assets "${PROJECT_SOURCE_DIR}/assets")
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${assets}/scenarios/*.toml" "${assets}/lessons/*.toml"
  "${assets}/manual/*.md" "${assets}/judgements/*.txt")
acies_name_files(files "${assets}" ${shipped})
acies_embed(acies_core FUNCTION acies::shipped_files HEADER core/game/files.hpp FILES ${files})

if(EMSCRIPTEN AND NOT DEFINED CMAKE_UNITY_BUILD)
  # Every simulated die and decision passes through these, so they are built as the players are.
  set_source_files_properties(record/chance_source.cpp simulation/simulation.cpp
    PROPERTIES UNITY_GROUP core_players)
endif()
