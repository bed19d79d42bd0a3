#include "core/scenario/army_file.hpp"

#include <iterator>

#include <fmt/format.h>

#include "core/game/text.hpp"
#include "core/scenario/heading.hpp"

namespace acies {
namespace {

/// Indexed by `PieceView::Status`.
constexpr std::array<std::string_view, 4> status_words{"", "reserve", "lost", "departed"};

}  // namespace

std::vector<Entry> list_troops(const Entry& list) {
  std::vector<Entry> entries;
  std::vector<std::string> names;
  for (const Entry& entry : list.items()) {
    if (entries.size() == max_pieces) {
      entry.fault(fmt::format("too many troops: the limit is {}", max_pieces));
      break;
    }
    const std::string name = entry["name"].is_text() ? entry["name"].text() : "";
    if (!name.empty() && std::ranges::find(names, fold(name)) != names.end()) {
      entry.fault(fmt::format("the troop '{}' is defined twice", name));
    }
    names.push_back(fold(name));
    entries.push_back(entry);
  }
  return entries;
}

std::vector<ListedPiece> list_pieces(const Entry& table, const ScenarioInfo& info) {
  std::array<std::vector<Entry>, 2> lists;
  for (const Entry& army : table.required().members()) {
    if (const auto side = read_side_key(army, info)) {
      std::ranges::copy(army.items(), std::back_inserter(lists[index(*side)]));
    }
  }
  std::vector<ListedPiece> pieces;
  for (const Side side : {Side::first, Side::second}) {
    for (const Entry& entry : lists[index(side)]) {
      if (pieces.size() == max_pieces) {
        entry.fault(fmt::format("too many pieces: the limit is {} in all", max_pieces));
        return pieces;
      }
      pieces.push_back({entry, side});
    }
  }
  return pieces;
}

std::string usual_name(const SideInfo& side, std::string_view troop) {
  return fmt::format("{}{}{}", side.adjective, side.adjective.empty() ? "" : " ", troop);
}

PieceView::Status read_status(const Entry& entry) {
  const std::string word = entry.is_text() ? fold(entry.text()) : "";
  const std::span words(status_words);
  const auto found = std::ranges::find(words, word);
  return static_cast<PieceView::Status>(found == words.end() ? 0 : found - words.begin());
}

std::string_view status_word(PieceView::Status status) {
  return status_words[static_cast<std::size_t>(status)];
}

std::string write_army_table(const ScenarioInfo& info, const std::array<PieceSet, 2>& armies,
                             const std::function<std::string(PieceId)>& keys_of) {
  std::string text = "\n[army]\n";
  for (std::size_t side = 0; side < 2; ++side) {
    text += toml_string(info.sides[side].name) + " = [\n";
    for (const PieceId piece : armies[side]) text += fmt::format("  {{ {} }},\n", keys_of(piece));
    text += "]\n";
  }
  return text;
}

}  // namespace acies
