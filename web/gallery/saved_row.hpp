// The gallery's "Continue" row.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/game/scenario.hpp"
#include "web/ui/column.hpp"

namespace acies::web {

/// A game that the platform has kept, in the words that its tile shows.
struct SavedGame {
  std::string id;
  std::string title;
  std::string seats;
  std::string turn;
  std::string when;
  SideInfo::Colour colour = SideInfo::Colour::red;
  bool finished = false;
  bool removed = false;  ///< Its tile stays, to offer Undo.
};

class SavedRow {
 public:
  void list(std::vector<SavedGame> games) { games_ = std::move(games); }
  /// Sets nothing if there are no games.
  void set(Column& column, bool cramped);

 private:
  std::vector<SavedGame> games_;
  bool unfolded_ = false;
};

}  // namespace acies::web
