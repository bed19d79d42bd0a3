// The `[[troop]]` and `[army]` tables of a battle, as far as they are the same in every system.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/scenario.hpp"
#include "core/game/troop_type.hpp"
#include "core/game/view.hpp"
#include "core/scenario/entry.hpp"

namespace acies {

/// The `[[troop]]` tables, up to their limit. Notes a name that comes twice.
std::vector<Entry> list_troops(const Entry& list);

/// The troop that a value names: one of the scenario's `own`, or else a `standard` one.
template <typename Troop, typename Standard>
std::optional<Troop> choose_troop(const Entry& entry, const std::vector<Troop>& own,
                                  const Standard& standard) {
  std::vector<std::string_view> names(own.size());
  std::ranges::transform(own, names.begin(), &Troop::name);
  names.insert(names.end(), troop_type_names.begin(), troop_type_names.end());
  const auto at = entry.choice(names, "troop");
  if (!at) return std::nullopt;
  return *at < own.size() ? own[*at] : standard(static_cast<TroopType>(*at - own.size()));
}

struct ListedPiece {
  Entry entry;
  Side side;
};

/// Every piece of `[army]` in order of id, up to their limit.
std::vector<ListedPiece> list_pieces(const Entry& table, const ScenarioInfo& info);

/// What a unit is called if the file does not say: "Roman archers".
std::string usual_name(const SideInfo& side, std::string_view troop);

/// What an `at` says of a piece. It is present unless the value is one of the words for absence.
PieceView::Status read_status(const Entry& entry);
std::string_view status_word(PieceView::Status status);

/// `keys_of` gives what stands between a piece's braces.
std::string write_army_table(const ScenarioInfo& info, const std::array<PieceSet, 2>& armies,
                             const std::function<std::string(PieceId)>& keys_of);

}  // namespace acies
