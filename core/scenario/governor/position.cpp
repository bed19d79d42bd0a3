#include "core/scenario/governor/position.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::governor {
namespace {

constexpr Table<Cup, std::string_view, 3> cup_keys{{"friendly", "unfriendly", "hostile"}};
constexpr int largest_sum = 999999;

/// The names of all the members of a set that starts at 0, so that a position in them is a member.
template <typename Key, typename Bits>
std::vector<std::string_view> names(Set<Key, Bits> all, std::string_view (*name)(Key)) {
  std::vector<std::string_view> found;
  for (const Key key : all) found.push_back(name(key));
  return found;
}

Space read_space(const Entry& entry) {
  const auto at = entry.choice(names(all_spaces, name_of), "place");
  return at ? static_cast<Space>(*at) : Space::none;
}

/// `what` is the thing that a camp may not hold (GV-2).
Space read_box(const Entry& entry, std::string_view what) {
  const Space space = read_space(entry);
  if (!camps.has(space)) return space;
  entry.fault(fmt::format("{} is a camp, and cannot hold {}", name_of(space), what));
  return Space::none;
}

/// Hands out each chit and each cohort's piece once. What a fault concerns is left out.
class Reader {
 public:
  explicit Reader(const State& usual) : usual_(usual) {}

  State read(const Entry& table) {
    read_tribes(table["tribes"]);
    read_leaders(table["leaders"]);
    read_legions(table["legions"]);
    read_garrisons(table["garrisons"]);
    read_settlements(table["settlements"], state_.complete);
    read_settlements(table["begun"], state_.begun);
    read_dead(table);
    read_cups(table);
    return state_;
  }

 private:
  bool claim(const Entry& entry, Chit chit) {
    if (named_.has(chit)) {
      entry.fault(
          fmt::format("there is only one '{}', and line {} has it too", id_of(chit), lines_[chit]));
      return false;
    }
    named_.add(chit);
    lines_[chit] = entry.line();
    return true;
  }

  Chit read_chit(const Entry& entry, bool leader_too = false) {
    const auto at = entry.choice(names(all_chits, id_of), "chit");
    if (!at) return Chit::none;
    const auto chit = static_cast<Chit>(*at);
    if (leaders.has(chit) && !leader_too) {
      entry.fault(fmt::format("'{}' is a leader, and '{}' takes only tribal units", id_of(chit),
                              entry.key()));
      return Chit::none;
    }
    return claim(entry, chit) ? chit : Chit::none;
  }

  /// Whether a piece is free for one more cohort of this rank (LN-5).
  [[nodiscard]] bool piece_for(const Entry& entry, int rank) const {
    if ((rank == 1 ? state_.free_recruits() : state_.free_veterans()) > 0) return true;
    entry.fault(fmt::format("there are only {} {}", pieces_of_a_kind,
                            rank == 1 ? "rank 1 pieces for legions, garrisons and the dead"
                                      : "pieces of rank 2 or 3 for legions and the dead"));
    return false;
  }

  void read_tribes(const Entry& list) {
    for (const Entry& entry : list.items()) {
      const Chit unit = read_chit(entry);
      if (unit != Chit::none) state_.stacks[unit_of(unit).box].push(unit);
    }
  }

  void read_leaders(const Entry& table) {
    table.allow(names(leaders, id_of));
    std::vector<std::string_view> places = names(all_spaces, name_of);
    places.emplace_back("defeated");
    for (const Chit leader : leaders) {
      const Entry entry = table[id_of(leader)];
      const auto at = entry.choice(places, "place");
      if (!at || !claim(entry, leader)) continue;
      const auto box = static_cast<Space>(*at);
      const Leader& facts = leader_of(leader);
      if (*at == space_count) {
        state_.defeated.add(leader);
      } else if (!boxes_of(facts.region).has(box)) {
        entry.fault(fmt::format("{} can stand only among the tribes of his own region, {}",
                                facts.name, region_names[facts.region]));
      } else if (state_.units_in(box) < 2) {
        entry.fault(fmt::format("{} needs at least 2 units of the {} in 'tribes'", facts.name,
                                name_of(box)));
      } else {
        state_.risen[facts.region] = box;
      }
    }
  }

  void read_cohorts(const Entry& list, Force& force) {
    const std::vector<Entry> entries = list.items();
    if (entries.empty() || std::ssize(entries) > most_cohorts) {
      list.fault(fmt::format("a legion has 1 to {} cohorts, not {}", most_cohorts, entries.size()));
      return;
    }
    for (const Entry& entry : entries) {
      const int rank = entry.number(1, top_rank, 0);
      if (rank > 0 && piece_for(entry, rank)) force.add(cohort(rank));
    }
  }

  void read_auxiliaries(const Entry& list, Force& force) {
    const std::vector<Entry> entries = list.items();
    if (std::ssize(entries) > most_auxiliaries) {
      list.fault(fmt::format("a legion has at most {} auxiliaries, not {}", most_auxiliaries,
                             entries.size()));
      return;
    }
    for (const Entry& entry : entries) {
      if (const Chit unit = read_chit(entry); unit != Chit::none) force.add(auxiliary(unit));
    }
  }

  void read_legions(const Entry& table) {
    table.allow(numerals);
    // The usual cohorts take their pieces first, so that a shortage falls on a line of the file.
    for (const Legion legion : all_legions) {
      if (!table[numerals[legion]]["cohorts"]) state_.legions[legion] = usual_.legions[legion];
    }
    for (const Legion legion : all_legions) {
      const Entry entry = table[numerals[legion]];
      entry.allow({"at", "cohorts", "auxiliaries"});
      Force& force = state_.legions[legion];
      force.at = entry["at"] ? read_space(entry["at"]) : usual_.legions[legion].at;
      if (entry["cohorts"]) read_cohorts(entry["cohorts"], force);
      read_auxiliaries(entry["auxiliaries"], force);
    }
  }

  void read_garrisons(const Entry& list) {
    for (const Entry& entry : list.items()) {
      const Space box = read_box(entry, "a garrison");
      if (state_.garrisons.has(box)) {
        entry.fault(fmt::format("the {} already have a garrison", name_of(box)));
      } else if (box != Space::none && piece_for(entry, 1)) {
        state_.garrisons.add(box);
      }
    }
  }

  void read_settlements(const Entry& list, Spaces& kind) const {
    for (const Entry& entry : list.items()) {
      const Space box = read_box(entry, "a settlement");
      if (box == Space::none) continue;
      const Spaces others = (state_.complete | state_.begun) & boxes_of(region_of(box));
      if (others.empty()) {
        kind.add(box);
      } else {
        entry.fault(fmt::format("a region has one settlement at most, and the {} already have it",
                                name_of(others.front())));
      }
    }
  }

  void read_dead(const Entry& table) {
    for (const Entry& entry : table["dead"].items()) {
      if (const Chit unit = read_chit(entry); unit != Chit::none) state_.pool.add(unit);
    }
    for (const Entry& entry : table["dead_cohorts"].items()) {
      const int rank = entry.number(1, top_rank, 0);
      if (rank == 0 || !piece_for(entry, rank)) continue;
      ++(rank == 1 ? state_.dead_recruits : state_.dead_veterans);
    }
  }

  void read_cups(const Entry& table) {
    for (const Cup cup : all_cups) {
      for (const Entry& entry : table[cup_keys[cup]].items()) {
        const Chit chit = read_chit(entry, cup != Cup::friendly);
        if (chit != Chit::none) state_.cups[cup].add(chit);
      }
    }
    const auto others = table["others"].choice(cup_keys, "cup");
    for (const Cup usual : all_cups) {
      for (const Chit chit : usual_.cups[usual] - named_) {
        const Cup cup = others ? static_cast<Cup>(*others) : usual;
        state_.cups[cup == Cup::friendly && leaders.has(chit) ? Cup::unfriendly : cup].add(chit);
      }
    }
  }

  const State& usual_;
  State state_;
  Chits named_;
  Table<Chit, int, chit_count> lines_{};
};

/// A TOML list of what `word` makes of each member.
template <typename Members, typename Word>
std::string listed(const Members& members, const Word& word) {
  std::string text;
  for (const auto member : members) text += (text.empty() ? "" : ", ") + word(member);
  return '[' + text + ']';
}

std::string chit_word(Chit chit) { return toml_string(id_of(chit)); }
std::string space_word(Space space) { return toml_string(name_of(space)); }
std::string rank_word(int rank) { return std::to_string(rank); }

std::string list_line(std::string_view key, const std::string& list) {
  return list == "[]" ? "" : fmt::format("{} = {}\n", key, list);
}

std::string write_legion(Legion legion, const Force& force) {
  std::vector<int> ranks;
  for (int rank = top_rank; rank > 0; --rank) {
    ranks.insert(ranks.end(), static_cast<std::size_t>(force.of_rank(rank)), rank);
  }
  return fmt::format("legions.{} = {{ at = {}, cohorts = {}, auxiliaries = {} }}\n",
                     numerals[legion], space_word(force.at), listed(ranks, rank_word),
                     listed(force.auxiliaries, chit_word));
}

std::string write_leaders(const State& state) {
  std::string text;
  for (const Chit leader : state.defeated | state.active_leaders()) {
    const Space box = state.risen[leader_of(leader).region];
    text += fmt::format("leaders.{} = {}\n", id_of(leader),
                        box == Space::none ? toml_string("defeated") : space_word(box));
  }
  return text;
}

}  // namespace

State read_position(const Entry& table, const Setup& setup) {
  table.allow({"turn", "spring", "actions", "coins", "points", "agricola", "legions", "tribes",
               "leaders", "garrisons", "settlements", "begun", "dead", "dead_cohorts", "friendly",
               "unfriendly", "hostile", "others"});
  State state = Reader(setup.opening).read(table);
  state.turn = table["turn"].number(1, setup.turns(), 1);
  state.coins = table["coins"].number(0, largest_sum, setup.opening.coins);
  state.points = table["points"].number(0, largest_sum, 0);
  if (const auto legion = table["agricola"].choice(numerals, "legion")) {
    state.agricola = static_cast<Legion>(*legion);
  }
  if (table["spring"].flag()) {
    if (table["actions"]) table["actions"].fault("spring sets 'actions', so give only one of them");
    state.agenda.next({{Step::spring}});
  } else {
    const Numbers& numbers = setup.numbers;
    state.actions = table["actions"].number(
        0, 99, std::min(numbers.actions + state.garrisons.size(), numbers.most_actions));
    state.agenda.next({{Step::action}});
  }
  return state;
}

std::string write_position(const State& state) {
  std::string text = fmt::format(
      "\n[position]\nturn = {}\nactions = {}\ncoins = {}\npoints = {}\nagricola = {}\n", state.turn,
      state.actions, state.coins, state.points, toml_string(numerals[state.agricola]));
  for (const Legion legion : all_legions) text += write_legion(legion, state.legions[legion]);
  std::vector<Chit> risen;
  for (const Stack& stack : state.stacks) {
    std::ranges::copy(std::span(stack.units).first(stack.size), std::back_inserter(risen));
  }
  std::vector<int> dead(state.dead_veterans, 2);
  dead.insert(dead.end(), state.dead_recruits, 1);
  text += list_line("tribes", listed(risen, chit_word)) + write_leaders(state);
  text += list_line("garrisons", listed(state.garrisons, space_word));
  text += list_line("settlements", listed(state.complete, space_word));
  text += list_line("begun", listed(state.begun, space_word));
  text += list_line("dead", listed(state.pool, chit_word));
  text += list_line("dead_cohorts", listed(dead, rank_word));
  for (const Cup cup : all_cups)
    text += list_line(cup_keys[cup], listed(state.cups[cup], chit_word));
  return text;
}

}  // namespace acies::governor
