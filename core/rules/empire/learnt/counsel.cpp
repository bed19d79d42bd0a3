#include "core/rules/empire/learnt/counsel.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "core/game/files.hpp"
#include "core/game/game.hpp"
#include "core/game/weight_text.hpp"
#include "core/rules/empire/action.hpp"
#include "core/rules/empire/learnt/gambits.hpp"
#include "core/rules/empire/learnt/posting.hpp"

namespace acies::empire::learnt {
namespace {

/// The network cares only for the win. This near to either result, the search plays for points.
constexpr int settled_chance = certain / 100;
/// So many gambits are followed further: of those at hand, and at each later step.
constexpr std::size_t first_breadth = 5;
constexpr std::size_t later_breadth = 2;
constexpr int gambits_ahead = 3;
/// It costs nothing, so the least error of the network's would otherwise move it.
constexpr int worth_a_capital = certain / 1000;

using Finalists = ShortList<Choice, 1 + first_breadth>;

/// Resting, and then the likeliest gambits, each with its chance of a win.
Finalists finalists_of(Reader& reader, const State& state, int ahead) {
  const auto worth = [&](const State& after) {
    const Finalists next = finalists_of(reader, after, ahead - 1);
    // The network's errors partly cancel between its own opinion and that of a further look.
    const int further = std::ranges::max(next, {}, &Choice::score).score;
    return ((4 * further) + reader.prospects(after).best) / 5;
  };
  Finalists finalists;
  finalists.push_back({make(Verb::end), reader.prospects(state).resting});
  Choices gambits;
  weigh_gambits(reader, state, gambits);
  const std::size_t breadth = ahead == gambits_ahead ? first_breadth : later_breadth;
  for (std::size_t rank = 0; rank < std::min(breadth, gambits.size()); ++rank) {
    Choice& next = *std::ranges::max_element(gambits, {}, &Choice::score);
    int score = std::exchange(next.score, -1);
    if (ahead > 1) score = mean_after(reader.setup, state, next.action, worth);
    if (verb_of(next.action) == Verb::capital) score -= worth_a_capital;
    finalists.push_back({next.action, score});
  }
  return finalists;
}

Course course_of(Reader& reader, const State& state, Action gambit) {
  Course course;
  if (verb_of(gambit) == Verb::end) {
    const Posting posting(reader, state);
    posting.give_orders(posting.best(), course);
  } else {
    for (const Action order : opening_of(state, gambit)) course.push_back(order);
  }
  return course;
}

/// The worst first. Of equals, the earlier comes later, as it is the one chosen.
void report(Reader reader, const State& state, const Finalists& finalists,
            std::vector<Weighing>& weighed) {
  std::multimap<int, Action, std::greater<>> ranks;
  for (const Choice& each : finalists) ranks.emplace(each.score, each.action);
  for (const auto& [chance, gambit] : std::views::reverse(ranks)) {
    weighed.push_back({.course = course_of(reader, state, gambit),
                       .doctrine = "learnt",
                       .round = 1,
                       .value = (2000 * chance / certain) - 1000});
  }
}

/// By their seals.
std::map<std::string_view, WholeNetwork> read_networks() {
  std::map<std::string_view, WholeNetwork> all;
  for (const File& file : shipped_files()) {
    if (!file.name.starts_with("judgements/empire/")) continue;
    const std::string_view seal = file.bytes.substr(0, file.bytes.find_first_of("\r\n"));
    [[maybe_unused]] const bool sound =
        read_weights(file.bytes.substr(seal.size()), heaviest, all[seal]);
    assert(sound);
  }
  return all;
}

}  // namespace

std::string seal_of(const Setup& setup) {
  return fmt::format("{:x}", setup.start(nullptr)->hash());
}

const WholeNetwork* network_for(const Setup& setup) {
  static const auto shipped = read_networks();
  const auto found = shipped.find(seal_of(setup));
  return found == shipped.end() ? nullptr : &found->second;
}

Work counsel(const Setup& setup, const WholeNetwork& network, const State& state, Course& course,
             std::vector<Weighing>* weighed) {
  Reader reader(setup, network);
  const int chance = reader.prospects(state).best;
  if (std::min(chance, certain - chance) < settled_chance) return reader.work;
  const Finalists finalists = finalists_of(reader, state, gambits_ahead);
  course = course_of(reader, state, std::ranges::max(finalists, {}, &Choice::score).action);
  if (weighed != nullptr) report(reader, state, finalists, *weighed);
  return reader.work;
}

}  // namespace acies::empire::learnt
