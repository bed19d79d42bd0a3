# The libraries that only the application needs: acies::imgui, with GLFW and OpenGL, and acies::stb.

acies_locate(imgui FILE backends/imgui_impl_glfw.cpp CACHED sources/imgui
  GIT https://github.com/ocornut/imgui.git TAG v1.92.2b)
file(STRINGS "${imgui_DIR}/imgui.h" imgui_version REGEX "^#define IMGUI_VERSION +\"1\\.92")
if(NOT imgui_version)
  message(FATAL_ERROR "The Dear ImGui in ${imgui_DIR} is not version 1.92")
endif()

set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets misc/cpp/imgui_stdlib
  backends/imgui_impl_glfw backends/imgui_impl_opengl3)
list(TRANSFORM imgui_sources REPLACE ".+" "${imgui_DIR}/\\0.cpp")
add_library(acies_imgui STATIC ${imgui_sources})
add_library(acies::imgui ALIAS acies_imgui)
target_include_directories(acies_imgui SYSTEM PUBLIC "${imgui_DIR}" "${imgui_DIR}/backends")
target_compile_features(acies_imgui PUBLIC cxx_std_11)
target_compile_definitions(acies_imgui PUBLIC IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS)
# OpenGL ES has no vertex offset, so 16-bit indices would end a draw list at 65,535 vertices.
target_compile_definitions(acies_imgui PUBLIC ImDrawIdx=unsigned)

if(EMSCRIPTEN)
  target_compile_definitions(acies_imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_FILE_FUNCTIONS)
  # Dear ImGui's own assertions and font are weight that a visitor has no use for.
  target_compile_definitions(acies_imgui PRIVATE NDEBUG IMGUI_DISABLE_DEFAULT_FONT)
  set_source_files_properties("${imgui_DIR}/imgui.cpp" "${imgui_DIR}/imgui_tables.cpp"
    "${imgui_DIR}/imgui_widgets.cpp" PROPERTIES COMPILE_OPTIONS -Oz)
  target_link_options(acies_imgui INTERFACE
    -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
elseif(APPLE)
  # macOS has no OpenGL ES.
  find_package(glfw3 3.3 REQUIRED)
  find_package(OpenGL REQUIRED)
  target_link_libraries(acies_imgui PUBLIC glfw OpenGL::GL)
else()
  find_package(glfw3 3.3 REQUIRED)
  find_library(ACIES_GLES_LIBRARY GLESv2 REQUIRED)
  target_compile_definitions(acies_imgui PUBLIC IMGUI_IMPL_OPENGL_ES3)
  target_link_libraries(acies_imgui PUBLIC glfw "${ACIES_GLES_LIBRARY}" ${CMAKE_DL_LIBS})
  # From 1.92.3 the GLFW back end calls Xlib unless told not to.
  target_compile_definitions(acies_imgui PRIVATE IMGUI_IMPL_GLFW_DISABLE_X11)
endif()

# stb has no tags.
acies_locate(stb FILE stb_image.h CACHED sources/stb SYSTEM stb
  GIT https://github.com/nothings/stb.git TAG f58f558c120e9b32c217290b80bad1a0729fbb2c)

# Each half is its own object, so the site carries the PNG writer only if it calls it.
set(stb_reader "${CMAKE_CURRENT_BINARY_DIR}/stb_image.c")
set(stb_writer "${CMAKE_CURRENT_BINARY_DIR}/stb_image_write.c")
file(CONFIGURE OUTPUT "${stb_reader}" CONTENT
  "#define STB_IMAGE_IMPLEMENTATION\n#define STBI_ONLY_PNG\n#include <stb_image.h>\n")
file(CONFIGURE OUTPUT "${stb_writer}" CONTENT
  "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_library(acies_stb STATIC "${stb_reader}" "${stb_writer}")
add_library(acies::stb ALIAS acies_stb)
target_include_directories(acies_stb SYSTEM PUBLIC "${stb_DIR}")
