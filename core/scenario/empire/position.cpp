#include "core/scenario/empire/position.hpp"

#include <fmt/format.h>

#include "core/game/text.hpp"

namespace acies::empire {
namespace {

constexpr int most_points = 999999;

/// `none`, with a fault, for a homeland.
Province in_reach(const Entry& entry, std::optional<std::size_t> at) {
  if (!at) return Province::none;
  const auto province = static_cast<Province>(*at);
  if (known_world.has(province)) return province;
  entry.fault(
      fmt::format("{} is a barbarian homeland, where nothing may stand", name_of(province)));
  return Province::none;
}

/// `objection` gives what is wrong with a province in this list, after its name, or nothing.
template <typename Objection>
Provinces read_list(const Entry& list, const Objection& objection) {
  Provinces found;
  for (const Entry& entry : list.items()) {
    const Province province = in_reach(entry, entry.choice(province_names(), "province"));
    if (province == Province::none) continue;
    if (found.has(province)) {
      entry.fault(fmt::format("{} is in '{}' twice", name_of(province), list.key()));
    } else if (const std::string_view why = objection(province); !why.empty()) {
      entry.fault(fmt::format("{} {}", name_of(province), why));
    } else {
      found.add(province);
    }
  }
  return found;
}

void read_map(const Entry& table, State& state) {
  state.friendly = read_list(table["friendly"].required(), [](Province) { return ""; });
  if (table["friendly"] && table["friendly"].items().empty()) {
    table["friendly"].fault("'friendly' needs a province: without one the empire has fallen");
  }
  state.cities = read_list(table["cities"], [](Province at) {
    return city_price(at) == 0 ? "is a wilderness, and cannot hold a city" : "";
  });
  const auto no_room = [&](Province at) {
    if (state.friendly.has(at)) return "is friendly, and cannot hold a barbarian army";
    return state.civilised.has(at) ? "cannot hold both a civilised and an uncivilised army" : "";
  };
  state.civilised = read_list(table["civilised"], no_room);
  state.held = state.civilised | read_list(table["uncivilised"], no_room);
}

void read_legions(const Entry& table, State& state) {
  Provinces seen;
  for (const Entry& entry : table.members()) {
    const Province at = in_reach(entry, entry.key_choice(province_names(), "province"));
    const int count = entry.number(0, most_legions, 0);
    if (at == Province::none) continue;
    if (seen.has(at)) {
      entry.fault(fmt::format("{} is in 'legions' twice", name_of(at)));
    } else if (count > 0 && !state.friendly.has(at)) {
      entry.fault(fmt::format("{} has legions, so it must be in 'friendly'", name_of(at)));
    } else {
      state.legions[at] = static_cast<std::uint8_t>(count);
    }
    seen.add(at);
  }
}

/// A province among `allowed`, or "none". `needs` says what is allowed.
Province read_seat(const Entry& entry, Province usual, Provinces allowed, std::string_view needs) {
  if (!entry) return usual;
  if (entry.is_text() && fold(entry.text()) == "none") return Province::none;
  const auto at = entry.choice(province_names(), "province");
  if (!at) return Province::none;
  if (allowed.has(static_cast<Province>(*at))) return static_cast<Province>(*at);
  entry.fault(fmt::format("'{}' must be {}, or \"none\"", entry.key(), needs));
  return Province::none;
}

void read_leaders(const Entry& table, const Options& options, State& state) {
  state.capital = read_seat(table["capital"], state.natural_capital(), seats & state.roman_cities(),
                            "Rome or Thrace, friendly and with a city");
  state.capital_moved = table["capital_moved"].flag();
  state.emperor = read_seat(table["emperor"], options.emperor ? state.capital : Province::none,
                            state.friendly, "a friendly province");
  if (state.emperor != Province::none && !options.emperor) {
    table["emperor"].fault("an Emperor needs 'emperor = true' under [options]");
  }
  state.general = table["general"].flag();
  if (state.general && !options.skilled_general) {
    table["general"].fault("a general needs 'skilled_general = true' under [options]");
  } else if (state.general && !table["talents"]) {
    table["general"].fault("a general needs 'talents': without it, the turn opens with his die");
  }
}

std::string list_line(std::string_view key, Provinces some) {
  std::string names;
  for (const Province at : some) names += (names.empty() ? "" : ", ") + toml_string(name_of(at));
  return some.empty() ? "" : fmt::format("{} = [{}]\n", key, names);
}

std::string seat_line(std::string_view key, Province at) {
  return fmt::format("{} = \"{}\"\n", key, at == Province::none ? "none" : name_of(at));
}

}  // namespace

State read_position(const Entry& table, const Setup& setup) {
  table.allow({"turn", "talents", "points", "friendly", "cities", "legions", "civilised",
               "uncivilised", "capital", "capital_moved", "emperor", "general"});
  State state;
  state.turn = table["turn"].number(setup.first_turn, setup.last_turn, setup.first_turn);
  state.talents = table["talents"].number(0, most_legions, 0);
  // Room is left for every point to come, so that each later turn can be written and read back.
  const int to_come = known_world.size() * (setup.last_turn - state.turn + 1);
  state.points = table["points"].number(0, most_points - to_come, 0);
  if (table["talents"]) state.step = Step::orders;
  read_map(table, state);
  read_legions(table["legions"], state);
  read_leaders(table, setup.options, state);

  int strength = state.all_legions() + state.talents;
  for (int turn = state.turn + (table["talents"] ? 1 : 0); turn <= setup.last_turn; ++turn) {
    strength += setup.income(turn);
  }
  if (strength > most_legions) {
    (table["legions"] ? table["legions"] : table["talents"])
        .fault(fmt::format("the legions, the talents and all income to come add up to {}: the "
                           "limit is {}",
                           strength, most_legions));
  }
  return state;
}

std::string write_position(const Setup& setup, const State& state) {
  std::string text = fmt::format("\n[position]\nturn = {}\ntalents = {}\npoints = {}\n", state.turn,
                                 state.talents, state.points);
  text += list_line("friendly", state.friendly) + list_line("cities", state.cities);
  std::string legions;
  for (const Province at : state.friendly) {
    if (state.legions[at] == 0) continue;
    legions +=
        fmt::format("{}{} = {}", legions.empty() ? "" : ", ", name_of(at), state.legions[at]);
  }
  if (!legions.empty()) text += "legions = { " + legions + " }\n";
  text += list_line("civilised", state.civilised);
  text += list_line("uncivilised", state.held - state.civilised);
  text += seat_line("capital", state.capital);
  if (state.capital_moved) text += "capital_moved = true\n";
  if (setup.options.emperor) text += seat_line("emperor", state.emperor);
  return state.general ? text + "general = true\n" : text;
}

}  // namespace acies::empire
