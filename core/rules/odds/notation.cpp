#include "core/rules/odds/notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/rules/odds/action.hpp"

namespace acies::odds {
namespace {

constexpr int degrees_per_step = 15;

using Reading = std::expected<Action, std::string>;

template <typename... Values>
std::unexpected<std::string> mistake(fmt::format_string<Values...> pattern, Values&&... values) {
  return std::unexpected(fmt::format(pattern, std::forward<Values>(values)...));
}

/// A word, with an example of its argument on each board: null where it is unknown.
struct Form {
  std::string_view word;
  Verb verb;
  const char* on_hexes;
  const char* on_table;
};

constexpr std::array<Form, 11> forms{{
    {"select", Verb::select, "H7", "5"},
    {"move", Verb::move, "H5", "-30/50"},
    {"face", Verb::face, "3", nullptr},
    {"forward", Verb::march, nullptr, "50"},
    {"wheel", Verb::march, nullptr, "-30"},
    {"about", Verb::about, nullptr, ""},
    {"lead", Verb::lead, "H7", "5"},
    {"fire", Verb::fire, "I6", "21"},
    {"attack", Verb::attack, "H6", "21"},
    {"done", Verb::done, "", ""},
    {"resign", Verb::resign, "", ""},
}};

std::optional<int> whole_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  int number = 0;
  const char* const end = std::to_address(word.end());
  const auto read = std::from_chars(std::to_address(word.begin()), end, number);
  return read.ec == std::errc{} && read.ptr == end ? std::optional(number) : std::nullopt;
}

std::expected<Place, std::string> read_hex(const Battle& battle, std::string_view word) {
  if (const auto hex = battle.setup().map.grid.find(word)) return *hex;
  return mistake("there is no hex '{}' on this map", word);
}

Reading read_unit(const Battle& battle, Verb verb, std::string_view word) {
  if (battle.setup().on_table) {
    const auto number = whole_number(word);
    const auto pieces = std::ssize(battle.setup().muster);
    if (number && *number >= 1 && *number <= pieces) {
      return make(verb, static_cast<PieceId>(*number - 1));
    }
    return mistake("there is no piece '{}': they are numbered from 1 to {}", word, pieces);
  }
  const auto hex = read_hex(battle, word);
  if (!hex) return std::unexpected(hex.error());
  const PieceId unit = battle.unit_at(*hex);
  if (unit != PieceId::none) return make(verb, unit);
  return mistake("there is no unit in {}", battle.setup().map.grid.name(*hex));
}

Reading read_face(std::string_view word) {
  const auto facing = whole_number(word);
  if (facing && *facing >= 1 && *facing <= 6) {
    return make_face(static_cast<Heading>((*facing - 1) * 4));
  }
  return mistake("'{}' is no facing: use 1 (north) to 6, clockwise", word);
}

Reading read_move(const Battle& battle, std::string_view word) {
  const std::size_t slash = word.find('/');
  const auto hex = read_hex(battle, word.substr(0, slash));
  if (!hex) return std::unexpected(hex.error());
  if (slash == std::string_view::npos) return make_move(*hex);
  const Reading face = read_face(word.substr(slash + 1));
  const bool stays = battle.exists(battle.selected) && battle.at(battle.selected) == *hex;
  return !face || stays ? face : make_move(*hex, heading_of(*face));
}

Reading read_march(const Battle& battle, std::string_view wheel, std::string_view length) {
  const auto degrees = whole_number(wheel);
  if (!degrees || *degrees % degrees_per_step != 0 || *degrees < -360 || *degrees > 360) {
    return mistake("'{}' is no wheel: use a multiple of 15 degrees, from -360 to 360", wheel);
  }
  const auto units = battle.setup().table.measure.read(length);
  if (!units) return mistake("'{}' is no distance in millimetres", length);
  return make_march(*degrees / degrees_per_step, *units);
}

Reading read_argument(const Battle& battle, const Form& form, std::string_view word) {
  if (form.word == "forward") return read_march(battle, "0", word);
  if (form.word == "wheel") return read_march(battle, word, "0");
  if (form.verb == Verb::face) return read_face(word);
  if (form.verb != Verb::move) return read_unit(battle, form.verb, word);
  if (!battle.setup().on_table) return read_move(battle, word);
  const std::size_t slash = word.find('/');
  if (slash == std::string_view::npos) {
    return mistake("'move' needs a wheel and a distance, as in move:{}", form.on_table);
  }
  return read_march(battle, word.substr(0, slash), word.substr(slash + 1));
}

std::string hex_word(const Battle& battle, Place hex) {
  const HexGrid& grid = battle.setup().map.grid;
  return grid.contains(hex) ? grid.name(hex) : "?";
}

std::string unit_word(const Battle& battle, PieceId unit) {
  if (!battle.exists(unit)) return "?";
  return battle.setup().on_table ? std::to_string(index(unit) + 1)
                                 : hex_word(battle, battle.at(unit));
}

}  // namespace

std::string write_action(const Battle& battle, Action action) {
  const Verb verb = verb_of(action);
  const std::size_t facing = (index(heading_of(action)) / 4) + 1;
  if (verb == Verb::face) return fmt::format("face:{}", facing);
  if (verb == Verb::move) {
    const std::string word = "move:" + hex_word(battle, action.place);
    return heading_of(action) == Heading::none ? word : fmt::format("{}/{}", word, facing);
  }
  if (verb == Verb::march) {
    const int degrees = wheel_of(action) * degrees_per_step;
    const std::string length = battle.setup().table.measure.number(action.value);
    if (degrees == 0) return "forward:" + length;
    return action.value == 0 ? fmt::format("wheel:{}", degrees)
                             : fmt::format("move:{}/{}", degrees, length);
  }
  const auto form = std::ranges::find(forms, verb, &Form::verb);
  if (form == forms.end()) return "?";
  if (*form->on_table == '\0') return std::string(form->word);
  return fmt::format("{}:{}", form->word, unit_word(battle, action.piece));
}

std::expected<Action, std::string> read_action(const Battle& battle, std::string_view text) {
  // `fold` would take a wheel's minus sign for a space.
  constexpr std::string_view gaps = ": \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(gaps)));
  const std::size_t end = std::min(text.size(), text.find_first_of(gaps));
  const std::string word = fold(text.substr(0, end));
  std::string argument(text.substr(end));
  std::erase_if(argument, [&](char letter) { return gaps.contains(letter); });

  const bool on_table = battle.setup().on_table;
  std::vector<std::string_view> known;
  for (const Form& form : forms) {
    const char* const example = on_table ? form.on_table : form.on_hexes;
    if (example != nullptr) known.push_back(form.word);
    if (word != form.word) continue;
    if (example == nullptr) {
      return mistake("there is no action '{}' {}", word, on_table ? "on a table" : "on hexes");
    }
    if (*example == '\0') {
      return argument.empty() ? Reading(make(form.verb))
                              : mistake("'{}' takes nothing after it", word);
    }
    if (argument.empty()) return mistake("'{0}' needs more, as in {0}:{1}", word, example);
    return read_argument(battle, form, argument);
  }
  return mistake("there is no action '{}'{}", word, suggestion(word, known));
}

}  // namespace acies::odds
