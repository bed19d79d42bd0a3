#include "core/scenario/cards/switches.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/scenario/cards/armies.hpp"
#include "core/scenario/heading.hpp"

namespace acies::cards {
namespace {

template <typename Value>
struct Named {
  std::string_view name;
  Value Switches::* member;
};

constexpr std::array<Named<bool>, 7> plain_switches{{
    {"marian_deck", &Switches::marian_deck},
    {"helmet_limit", &Switches::helmet_limit},
    {"rally_swords", &Switches::rally_swords},
    {"short_line", &Switches::short_line},
    {"cliffs", &Switches::cliffs},
    {"no_horse_in_broken", &Switches::no_horse_in_broken},
    {"outflanking", &Switches::outflanking},
}};

constexpr std::array<Named<Side>, 7> side_switches{{
    {"coast", &Switches::coast},
    {"sea", &Switches::sea},
    {"ship_machines", &Switches::ship_machines},
    {"ship_archers", &Switches::ship_archers},
    {"reserves", &Switches::reserves},
    {"redraw", &Switches::redraw},
    {"cold", &Switches::cold},
}};

constexpr std::array<Named<std::string>, 2> troop_switches{{
    {"chariot_skirmish", &Switches::chariot_skirmish},
    {"doubles_spend", &Switches::doubles_spend},
}};

constexpr std::array<std::string_view, 9> for_hexes{
    "cliffs",        "no_horse_in_broken", "outflanking", "coast",           "sea",
    "ship_machines", "ship_archers",       "reserves",    "chariot_skirmish"};
constexpr std::array<std::string_view, 2> for_the_table{"cold", "doubles_spend"};

bool is_on(const Entry& entry) { return entry && !entry.is_false(); }

void refuse(const Entry& table, std::span<const std::string_view> names, std::string_view where) {
  for (const std::string_view name : names) {
    if (is_on(table[name])) {
      table[name].fault(fmt::format("the rule '{}' works only {}", name, where));
    }
  }
}

void read_great_leader(const Entry& entry, Setup& setup) {
  std::vector<std::string_view> names;
  std::vector<PieceId> leaders;
  for (std::size_t at = 0; at < setup.muster.size(); ++at) {
    if (setup.muster[at].leader) {
      names.emplace_back(setup.muster[at].name);
      leaders.push_back(static_cast<PieceId>(at));
    }
  }
  if (const auto at = entry.choice(names, "leader")) {
    setup.switches.great_leader = leaders[*at];
  }
}

}  // namespace

void read_switches(const Entry& table, Setup& setup) {
  Switches& switches = setup.switches;
  std::vector<std::string_view> keys{"great_leader", "rally_limits"};
  for (const auto& [name, member] : plain_switches) {
    keys.push_back(name);
    switches.*member = table[name].flag();
  }
  for (const auto& [name, member] : side_switches) {
    keys.push_back(name);
    if (is_on(table[name])) {
      switches.*member = read_side(table[name], setup.words).value_or(Side::nobody);
    }
  }
  for (const auto& [name, member] : troop_switches) {
    keys.push_back(name);
    if (is_on(table[name])) {
      switches.*member = read_troop_name(table[name], setup).value_or(Troop{}).name;
    }
  }
  table.allow(keys);
  if (setup.table) {
    refuse(table, for_hexes, "on hexes");
  } else {
    refuse(table, for_the_table, "on the table");
  }
  if (const Entry leader = table["great_leader"]; is_on(leader)) {
    read_great_leader(leader, setup);
  }
  if (const Entry limits = table["rally_limits"]; is_on(limits)) {
    for (const Entry& limit : limits.members()) {
      if (const auto side = read_side_key(limit, setup.words)) {
        switches.rally_limits[index(*side)] = limit.number(1, 8, 0);
      }
    }
  }
}

std::string write_switches(const Setup& setup) {
  const Switches& switches = setup.switches;
  const auto side_name = [&](std::size_t side) {
    return toml_string(setup.words.sides[side].name);
  };
  std::string text = "\n[rules]\n";
  for (const auto& [name, member] : plain_switches) {
    text += switches.*member ? fmt::format("{} = true\n", name) : "";
  }
  for (const auto& [name, member] : side_switches) {
    if (switches.*member != Side::nobody) {
      text += fmt::format("{} = {}\n", name, side_name(index(switches.*member)));
    }
  }
  if (switches.great_leader != PieceId::none) {
    text += fmt::format("great_leader = {}\n",
                        toml_string(setup.muster[index(switches.great_leader)].name));
  }
  for (const auto& [name, member] : troop_switches) {
    if (!(switches.*member).empty()) {
      text += fmt::format("{} = {}\n", name, toml_string(switches.*member));
    }
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (switches.rally_limits[side] > 0) {
      text += fmt::format("rally_limits.{} = {}\n", side_name(side), switches.rally_limits[side]);
    }
  }
  return text;
}

}  // namespace acies::cards
