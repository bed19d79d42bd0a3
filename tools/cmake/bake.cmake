# Bakes the icon atlas, the fonts and the charts.

# acies_bake(VARIABLE)
#
# Appends the baked files to VARIABLE as entries for acies_embed.
function(acies_bake variable)
  set(tools "${PROJECT_SOURCE_DIR}/tools")
  find_program(ACIES_NODE node HINTS "${ACIES_CACHE}/node/bin" REQUIRED)
  if(NOT EXISTS "${tools}/node_modules")
    message(FATAL_ERROR "The art comes from npm packages: run tools/setup, or `npm ci` in tools/")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/baked")
  set(outputs title title-ext text text-ext text-greek text-polytonic
    bold bold-ext bold-greek bold-polytonic)
  list(TRANSFORM outputs REPLACE ".+" "fonts/\\0.ttf")
  list(APPEND outputs art/atlas.png art/atlas.txt charts/britain.bin charts/mediterranean.bin)
  list(TRANSFORM outputs PREPEND "${folder}/")

  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS "${tools}/bake/*" "${PROJECT_SOURCE_DIR}/assets/art/*")
  # The list is a file of its own so that removing an input also bakes again.
  file(GENERATE OUTPUT "${folder}.list" CONTENT "${inputs}")
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${ACIES_NODE}" "${tools}/bake/bake.mjs" "${folder}"
    DEPENDS ${inputs} "${folder}.list" "${tools}/package-lock.json"
    COMMENT "Baking the atlas, the fonts and the charts"
    VERBATIM)

  acies_name_files(${variable} "${folder}" ${outputs})
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()
