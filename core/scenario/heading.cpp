#include "core/scenario/heading.hpp"

#include <array>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/game/typing.hpp"

namespace acies {
namespace {

constexpr std::array<std::string_view, 2> edge_names{"north", "south"};
constexpr std::array<std::string_view, 2> colour_names{"red", "blue"};
constexpr std::size_t longest_name = 80;

std::vector<std::string_view> side_names(const ScenarioInfo& info) {
  std::vector<std::string_view> names;
  names.reserve(info.sides.size());
  for (const SideInfo& side : info.sides) {
    names.emplace_back(side.name);
  }
  return names;
}

std::optional<Side> as_side(std::optional<std::size_t> at) {
  return at ? std::optional(static_cast<Side>(*at)) : std::nullopt;
}

/// What is not said about the second side is the opposite of the first.
SideInfo read_one_side(const Entry& entry, const SideInfo* first) {
  const bool north = first != nullptr && first->edge == SideInfo::Edge::south;
  const bool blue = first != nullptr && first->colour == SideInfo::Colour::red;
  SideInfo side;
  side.name = read_name(entry["name"].required());
  side.adjective = read_name(entry["adjective"]);
  side.briefing = entry["briefing"].text();
  side.edge =
      static_cast<SideInfo::Edge>(entry["edge"].choice(edge_names, "edge").value_or(north ? 0 : 1));
  side.colour = static_cast<SideInfo::Colour>(
      entry["colour"].choice(colour_names, "colour").value_or(blue ? 1 : 0));
  if (entry["name"].is_text() && side.name.empty()) {
    entry["name"].fault("a side needs a name");
  }
  if (first != nullptr && !side.name.empty() && fold(side.name) == fold(first->name)) {
    entry["name"].fault("the two sides have the same name");
  }
  if (first != nullptr && side.edge == first->edge) {
    entry["edge"].fault("the two sides have the same edge");
  }
  if (first != nullptr && side.colour == first->colour) {
    entry["colour"].fault("the two sides have the same colour");
  }
  return side;
}

std::string optional_line(std::string_view key, const std::string& text) {
  return text.empty() ? "" : fmt::format("{} = {}\n", key, toml_string(text));
}

}  // namespace

ScenarioInfo read_heading(const Entry& root, std::vector<std::string_view> own_keys,
                          std::vector<std::string_view> side_keys) {
  own_keys.insert(own_keys.end(),
                  {"format", "extends", "id", "revision", "system", "board", "title", "short_title",
                   "date", "hook", "history", "minutes", "start_here", "side"});
  root.allow(own_keys);
  ScenarioInfo info;
  info.title = root["title"].text("A battle");
  info.short_title = root["short_title"].text(info.title);
  info.id = root["id"].text("custom");
  info.revision = root["revision"].number(1, 9999, 1);
  info.date = root["date"].text();
  info.hook = root["hook"].text();
  info.history = root["history"].text();
  info.minutes = root["minutes"].number(0, 9999, 0);
  info.start_here = root["start_here"].flag();

  side_keys.insert(side_keys.end(), {"name", "adjective", "edge", "colour", "briefing"});
  for (const Entry& entry : root["side"].items()) {
    entry.allow(side_keys);
    info.sides.push_back(read_one_side(entry, info.sides.empty() ? nullptr : info.sides.data()));
  }
  return info;
}

std::vector<Entry> two_sides(const Entry& root) {
  std::vector<Entry> sides = root["side"].items();
  if (sides.size() != 2) {
    root["side"].fault(fmt::format("a battle needs two [[side]] tables, not {}", sides.size()));
    sides.clear();
  }
  return sides;
}

void keep_to_romans(const Entry& root, ScenarioInfo& info, std::string_view game) {
  if (info.sides.size() > 1) {
    root["side"].items()[1].fault(fmt::format("{} has one [[side]]: the Romans", game));
  }
  if (info.sides.empty()) {
    info.sides.emplace_back().name = "Romans";
    info.sides[0].adjective = "Roman";
  }
}

std::optional<Side> read_side(const Entry& entry, const ScenarioInfo& info) {
  return as_side(entry.choice(side_names(info), "side"));
}

std::optional<Side> read_side_key(const Entry& entry, const ScenarioInfo& info) {
  return as_side(entry.key_choice(side_names(info), "side"));
}

std::string read_name(const Entry& entry, std::string_view fallback) {
  std::string name = entry.text(fallback);
  if (name.size() > longest_name) {
    entry.fault(fmt::format("'{}' is too long: the limit is {} bytes", entry.key(), longest_name));
    return abridged(name);
  }
  return name;
}

std::string write_heading(const ScenarioInfo& info) {
  std::string text = fmt::format("format = {}\n", scenario_format);
  text += optional_line("id", info.id) + optional_line("system", info.system) +
          optional_line("board", info.board) + optional_line("title", info.title) +
          optional_line("short_title", info.short_title) + optional_line("date", info.date) +
          optional_line("hook", info.hook) + optional_line("history", info.history);
  return info.minutes > 0 ? text + fmt::format("minutes = {}\n", info.minutes) : text;
}

std::string write_extends(const ScenarioInfo& info) {
  return fmt::format("format = {}\nextends = {}\nrevision = {}\n", scenario_format,
                     toml_string(info.id), info.revision);
}

std::string write_side(const SideInfo& side) {
  return fmt::format("\n[[side]]\nname = {}\n{}edge = \"{}\"\ncolour = \"{}\"\n{}",
                     toml_string(side.name), optional_line("adjective", side.adjective),
                     edge_names[static_cast<std::size_t>(side.edge)],
                     colour_names[static_cast<std::size_t>(side.colour)],
                     optional_line("briefing", side.briefing));
}

}  // namespace acies
