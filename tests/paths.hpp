// Where the build put things.
#pragma once

#include <filesystem>

namespace acies::tests {

/// The root of the checkout.
std::filesystem::path source_folder();
/// The `acies` program.
std::filesystem::path command_path();

}  // namespace acies::tests
