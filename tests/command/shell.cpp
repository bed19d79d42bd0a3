#include "tests/command/shell.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/paths.hpp"

namespace acies::tests {
namespace {

namespace fs = std::filesystem;

std::string for_shell(const std::string& word) {
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
  return text + "' ";
}

}  // namespace

Shell::Shell() {
  std::string name = (fs::temp_directory_path() / "acies test XXXXXX").string();
  REQUIRE(mkdtemp(name.data()) != nullptr);
  root_ = name;
  fs::create_directory(root_ / "work");
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Output Shell::run(const std::vector<std::string>& arguments, const std::string& input) const {
  write("../in", input);
  std::string line = "cd " + for_shell(root_ / "work") + "&& " + for_shell(command_path());
  for (const std::string& argument : arguments) line += for_shell(argument);
  const int status = std::system((line + "<../in >../out 2>../err").c_str());
  REQUIRE(WIFEXITED(status));
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

std::string Shell::answer(const std::vector<std::string>& arguments,
                          const std::string& input) const {
  const Output output = run(arguments, input);
  REQUIRE(output.err == std::string());
  REQUIRE(output.status == 0);
  return output.out;
}

void Shell::write(const std::string& name, const std::string& text) const {
  std::ofstream(root_ / "work" / name, std::ios::binary) << text;
}

std::string Shell::read(const std::string& name) const {
  std::ifstream file(root_ / "work" / name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<std::string> Shell::files(const std::string& folder) const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(root_ / "work" / folder)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace acies::tests
