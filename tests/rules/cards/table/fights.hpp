// Positions and questions that the tests of the open table share.
#pragma once

#include <string>

#include "tests/rules/cards/trial.hpp"

namespace acies::trial {

Trial on_table(Position position);
bool loads_on_table(Position position);

/// S1 and N1 stand front to front at 72x36. The pieces of `rest` come after them.
Trial face_to_face(const std::string& roman, const std::string& briton, Position rest = {});
/// S1 has then attacked, and N1 stands.
Trial melee(const std::string& attacker, const std::string& defender, const Position& rest = {});
/// S1 is about to roll a shot at N1, which is 6 inches in front of it.
Trial shot(const std::string& shooter, const std::string& target, Position rest = {});

/// Takes this way to fall back, if there is a choice.
Trial fall_back(Trial game, const std::string& way = "straight");
/// Gives orders for as long as there are any.
Trial order_all(Trial game);
/// The ordered units that get to fight when each in turn tries to, and every die misses.
std::string fighters(Trial game);
/// A side's bodies: "S1 S2, S3".
std::string bodies(const Trial& game, Side side = south);

}  // namespace acies::trial
