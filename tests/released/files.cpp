#include "tests/released/files.hpp"

#include <fstream>
#include <iterator>

#include <doctest/doctest.h>

#include "tests/paths.hpp"

namespace acies::tests {

std::vector<Released> released(std::string_view ending) {
  const std::filesystem::path folder = source_folder() / "tests/released";
  std::vector<Released> files;
  std::ifstream list(folder / "hashes.txt");
  for (Released file; list >> file.name >> file.hash >> file.moves;) {
    if (!file.name.ends_with(ending)) continue;
    std::ifstream stream(folder / file.name, std::ios::binary);
    file.text.assign(std::istreambuf_iterator<char>(stream), {});
    files.push_back(file);
  }
  REQUIRE_FALSE(files.empty());
  return files;
}

}  // namespace acies::tests
