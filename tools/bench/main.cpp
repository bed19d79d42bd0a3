// The benchmark as WebAssembly, which `acies bench` runs in Node.js.
#include <cstdio>
#include <string_view>

#include "tools/bench/figures.hpp"

int main(int count, char** arguments) {
  const bool brief = count > 1 && std::string_view(arguments[1]) == "--brief";
  return std::puts(acies::bench::measure(brief).c_str()) < 0 ? 1 : 0;
}
