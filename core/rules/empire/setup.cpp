#include "core/rules/empire/setup.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace acies::empire {

using enum Province;

State standard_set_up() {
  return {.friendly = {rome},
          .cities = {rome, hispania, cisalpine, sicily, carthage, greece, rhodes, asia, cilicia,
                     egypt, syria, palestine, mesopotamia},
          .capital = rome};
}

int Setup::par(int turn) const {
  int so_far = 0;
  int whole = 0;
  for (int each = first_turn; each <= last_turn; ++each) {
    whole += century(each).par;
    if (each <= turn) so_far = whole;
  }
  return benchmark() * so_far / std::max(whole, 1);
}

std::string_view Setup::grade(int points) const {
  return grade_names[static_cast<std::size_t>(std::ranges::lower_bound(grades, points) -
                                              grades.begin())];
}

std::string Setup::goal() const {
  return fmt::format("Score more than history's {}. You score 1 for each {} that you hold {}.",
                     benchmark(),
                     scoring == Scoring::cities ? "city" : "province of the old empire",
                     first_turn == last_turn ? "when the invasions are over" : "as each turn ends");
}

}  // namespace acies::empire
