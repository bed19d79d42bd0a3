// What a system tells the odds walk about an action that leads to dice.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/event.hpp"
#include "core/game/types.hpp"

namespace acies {

/// What became of one party to a fight.
struct Fate {
  enum class Harm : std::uint8_t { none, driven_back, hurt, destroyed };

  Harm harm = Harm::none;
  int losses = 0;
  bool driven_back = false;
  bool leader_lost = false;
  bool departed = false;  ///< Left the field without being destroyed, which counts as driven back.
  bool disordered = false;  ///< Fell into disorder, which counts as hurt.

  friend auto operator<=>(const Fate&, const Fate&) = default;
};

struct Upshot {
  Fate target;
  Fate own;

  friend auto operator<=>(const Upshot&, const Upshot&) = default;
};

/// One way in which the defender may openly answer.
struct Stance {
  Action answer;           ///< Taken wherever it is legal during the walk.
  std::string label;       ///< "If they stand", "If they evade".
  std::string assumption;  ///< A sentence on what is assumed of the defender's choices.
};

struct Forecast {
  std::string title;                   ///< "Attack the warriors: 3 dice".
  std::vector<Reason> reasons;         ///< The sum behind those dice.
  std::vector<std::string_view> hits;  ///< The faces of those dice that can hit.
  std::string reply;                   ///< "They battle back with 4 dice", or empty.
  std::vector<Reason> reply_reasons;
  std::string target;           ///< "the warriors"; empty when the action has none.
  std::string own;              ///< "the Tenth Legion".
  std::vector<Stance> stances;  ///< Never empty. Standing to fight comes first.
  /// The system's own words for what becomes of the target, by `Fate::Harm`. Any may be empty.
  std::array<std::string_view, 4> fates{};
  std::string_view unit = "block";  ///< What `Fate::losses` counts.
};

}  // namespace acies
