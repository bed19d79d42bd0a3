// A small position in a few words, and the scenario text that it stands for.
#pragma once

#include <string>
#include <vector>

#include "core/game/types.hpp"

namespace acies::trial {

inline constexpr Side south = Side::first;   ///< The Romans, who take the odd turns.
inline constexpr Side north = Side::second;  ///< The Britons.

struct Position {
  /// "heavy-foot G6 led, warband G7 left=3, leader F7". A unit takes `blocks=N`, `left=N`, and
  /// `led` or `Caesar` for its leader. "Caesar G8" is alone, and "reserve" stands for a hex.
  std::string south{};
  std::string north{};
  std::string ground{};              ///< "hill G5 G4, forest F4", on the board of 113 hexes.
  std::string edges{};               ///< More lines for `[map]`.
  std::string card = "four-centre";  ///< The cards of the active side; the first is to be played.
  std::string held{};                ///< The cards of the other side.
  Side active = trial::south;
  int round = 1;    ///< Which of the active side's turns this is.
  int command = 4;  ///< The south's. The north's is 5.
  /// Takes the map, troops, sides and switches of Caesar's landing.
  bool landing = false;
  std::string off{};    ///< The switches that the landing does without.
  std::string rules{};  ///< Lines for `[rules]`.
  std::string more{};   ///< More lines for `[position]`. Each side needs 6 banners.
  /// Leaves out the medium foot in the far corners that keep an army from being wiped out.
  bool bare = false;
  /// On the open table a piece is "heavy-foot 72x35", or "heavy-foot ^72x36" by the middle of its
  /// front edge. It may add `facing=DEGREES`, `size=N`, `blocks=N`, `left=N`, `pilum` and
  /// `veteran`. Each unit is a command of the centre unless it says `in=NAME`. The first unit of a
  /// command, or a leader, may say `left` or `right`, and the first unit `column`. A leader in a
  /// unit's base is with it.
  bool table = false;
};

std::string scenario_text(const Position& position);

/// The parts of `text` between separators, without empty ones.
std::vector<std::string> split(const std::string& text, char separator = ' ');

}  // namespace acies::trial
