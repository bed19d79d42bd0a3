// Running the built command as a process, in a folder of its own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace acies::tests {

struct Output {
  int status = -1;
  std::string out;
  std::string err;
};

/// The folder is removed with it.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  [[nodiscard]] Output run(const std::vector<std::string>& arguments,
                           const std::string& input = "") const;
  /// Standard output. The test stops unless the command succeeds with nothing on standard error.
  [[nodiscard]] std::string answer(const std::vector<std::string>& arguments,
                                   const std::string& input = "") const;

  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// Sorted.
  [[nodiscard]] std::vector<std::string> files(const std::string& folder = ".") const;

 private:
  std::filesystem::path root_;
};

}  // namespace acies::tests
