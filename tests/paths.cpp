#include "tests/paths.hpp"

namespace acies::tests {

std::filesystem::path source_folder() { return ACIES_SOURCE_DIR; }
std::filesystem::path command_path() { return ACIES_COMMAND_PATH; }

}  // namespace acies::tests
