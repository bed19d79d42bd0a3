#include "core/rules/odds/forecasts.hpp"

#include <fmt/format.h>

#include "core/rules/odds/action.hpp"
#include "core/rules/odds/combat.hpp"
#include "core/rules/odds/fight.hpp"
#include "core/rules/odds/wording.hpp"

namespace acies::odds {
namespace {

/// The faces that would harm the attackers, or nothing if none would.
std::string risks(const Battle& battle, Column column) {
  const std::string repulse = faces(column, Blow::attacker_hit);
  if (battle.disordered.has(battle.selected)) {
    return repulse.empty() ? "" : fmt::format("On {}, the attackers are destroyed", repulse);
  }
  const std::string melee = faces(column, Blow::melee);
  return repulse.empty()
             ? fmt::format("On {}, a melee leaves both in disorder", melee)
             : fmt::format("On {}, only the attackers are disordered; on {}, both", repulse, melee);
}

Fate fate_of(const Battle& before, const Aftermath& after, PieceId unit) {
  Fate fate;
  fate.disordered = after.disordered.has(unit) && !before.disordered.has(unit);
  fate.leader_lost = before.paired(unit) && !after.present.has(before[unit].partner);
  if (!after.present.has(unit)) {
    fate.harm = Fate::Harm::destroyed;
  } else if (fate.disordered) {
    fate.harm = Fate::Harm::hurt;
  }
  return fate;
}

}  // namespace

std::optional<Forecast> forecast_of(const Battle& battle, Action action) {
  if (!is_blow(verb_of(action))) return std::nullopt;
  const bool shot = verb_of(action) == Verb::fire;
  Forecast forecast;
  const Stakes staked = stakes(battle, shot ? Purpose::shot : Purpose::attack, battle.selected,
                               action.piece, &forecast.reasons);
  for (int die = 1; die <= 6; ++die) {
    if (shot ? die <= staked.needs
             : harms_defender(battle, action.piece, blow_of(staked.column, die))) {
      forecast.hits.push_back(face_names[static_cast<std::size_t>(die - 1)]);
    }
  }
  forecast.target = the(battle, action.piece);
  forecast.own = the(battle, battle.selected);
  forecast.title =
      shot ? fmt::format("Shoot at {}: hits on {}", forecast.target, faces(1, staked.needs))
           : fmt::format("Attack {}: {}", forecast.target, column_name(staked.column));
  if (!shot) forecast.reply = risks(battle, staked.column);
  forecast.stances = {{make(Verb::done), "With one die",
                       battle.disordered.has(action.piece)
                           ? "They are in disorder, so a hit destroys them."
                           : "They are in good order, so a hit only disorders them."}};
  return forecast;
}

Upshot upshot_of(const Battle& before, Action action, const Aftermath& after) {
  if (!is_blow(verb_of(action))) return {};
  return {.target = fate_of(before, after, action.piece),
          .own = fate_of(before, after, before.selected)};
}

}  // namespace acies::odds
