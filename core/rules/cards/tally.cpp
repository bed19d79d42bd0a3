#include "core/rules/cards/tally.hpp"

#include <fmt/format.h>

namespace acies::cards {

void Tally::record(std::string_view pattern, int number, std::string_view words,
                   RuleId rule) const {
  why_->push_back({fmt::format(fmt::runtime(pattern), number, words), rule});
}

}  // namespace acies::cards
