// All that a holder of a `Battle` needs in order to fight it. Each function is the one of `Game`
// with the same name, and none takes a battle whose step is `Step::none`.
#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "core/game/chance.hpp"
#include "core/game/event.hpp"
#include "core/game/forecast.hpp"
#include "core/game/view.hpp"
#include "core/rules/line/action.hpp"
#include "core/rules/line/battle.hpp"

namespace acies::line {

/// A new battle, at its first chance step or choice. `terms` must hold a unit.
Battle begin(const Terms& terms, Events* events);
/// Opens a battle that has been laid out by hand, and runs on to its first chance step or choice.
void open(Battle& battle, Events* events);

/// `Side::first`, chance, or nobody once the battle is over.
Side to_act(const Battle& battle);
void legal(const Battle& battle, ActionList& actions);
Bar refusal(const Battle& battle, Action action);
Bar refusal_at(const Battle& battle, Place place);
void apply(Battle& battle, Action action, Events* events);
Chance chance(const Battle& battle);
void resolve(Battle& battle, std::uint8_t value, Events* events);

/// Makes the outcomes those of the eight-sided die.
void list_faces(Chance& chance);

/// Leaves `turn`, `clock` and `sides` to the holder.
View view(const Battle& battle);
std::string write(const Battle& battle, Action action);
std::expected<Action, std::string> read(const Battle& battle, std::string_view text);
std::optional<std::string> flaw(const Battle& battle);

std::optional<Forecast> forecast(const Battle& battle, Action action);
/// A chosen attack awaits its die. Nobody has a choice meanwhile.
bool settling(const Battle& battle);
/// What a chosen attack came to, once its die has been rolled.
Upshot upshot(const Battle& before, Action action, const Battle& after);

int score(const Battle& battle, Action action);

}  // namespace acies::line
