# Read by find_package(Acies); gives the target acies::core.

include(CMakeFindDependencyMacro)
find_dependency(ZLIB)
include("${CMAKE_CURRENT_LIST_DIR}/AciesTargets.cmake")
