// Everything that changes in a battle, pending business included, as one flat value.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "core/game/piece_set.hpp"
#include "core/game/view.hpp"
#include "core/rules/cards/card.hpp"
#include "core/rules/cards/trail.hpp"
#include "core/rules/cards/troop.hpp"

namespace acies::cards {

using Status = PieceView::Status;

/// The owner's left, centre and right, as bits 0, 1 and 2.
using Sections = std::uint8_t;
inline constexpr Sections all_sections = 7;

struct Piece {
  Place at = nowhere;               ///< An attached leader's is his unit's.
  Heading heading = Heading::none;  ///< Only a unit on the table has one.
  std::uint8_t blocks = 0;
  Status status = Status::present;
  PieceId partner = PieceId::none;  ///< CH-21.

  // These last for one turn.
  Place from = nowhere;  ///< Where it stood when the card was played, if it has moved (TR-27).
  Heading from_heading = Heading::none;
  Sections sections = 0;          ///< Where its order may have come from.
  PieceId order = PieceId::none;  ///< Which of `Turn::orders` covers it.
  std::uint8_t unused = 0;
};

/// The steps of a turn (CH-11).
enum class Phase : std::uint8_t { card, redraw, order, rally, move, battle, move_again, over };

/// What a roll is for. Seeded dice depend on these numbers, so new ones go at the end.
enum class Purpose : std::uint8_t {
  none,
  attack,
  battle_back,
  first_strike,
  at_evader,
  fire,
  skirmish,
  rampage,
  marsh,
  leader_check,
  escape,
  orders,
  rally,
  pilum,  ///< TR-29.
  panic,  ///< Whether flags send elephants on the rampage (TR-44).
};

/// From where a unit is attacked, mildest first (TR-27).
enum class Aspect : std::uint8_t { front, flank, rear };

/// The roll in hand. It counts what the dice do and forgets their faces, so that the odds walk
/// meets few different states.
struct Roll {
  Purpose purpose = Purpose::none;
  PieceId roller = PieceId::none;
  PieceId target = PieceId::none;
  std::uint8_t dice = 0;  ///< Still to roll.
  Face symbol = Face::none;
  std::uint8_t helmets = 0;  ///< How many more may hit.
  bool swords_hit = false;
  bool swords_again = false;
  bool flags_count = false;
  std::uint8_t swords_ignored = 0;
  std::uint8_t symbols_ignored = 0;
  std::uint8_t enough = 0;  ///< The hits that finish the target.
  std::uint8_t hits = 0;
  std::uint8_t flags = 0;
  bool flags_hit = false;  ///< TR-28.
  /// The target may still ignore a sword, and so extra dice wait for its choice (TR-12).
  bool veteran = false;
  bool sword_hit = false;        ///< On a veteran, among the dice rolled since it last chose.
  std::uint8_t waiting = 0;      ///< Those extra dice.
  bool last_shot = false;        ///< The shot has shown only helmets and swords so far (TR-26).
  bool wary_of_doubles = false;  ///< TR-49. It ends with the first double.
  bool doubled = false;
  std::uint8_t shown = 0;  ///< The faces so far, as bits, while a double is looked for.
};

/// The attack or shot in hand.
struct Fight {
  Place attacker_at = nowhere;
  Place defender_at = nowhere;
  PieceId attacker = PieceId::none;
  PieceId defender = PieceId::none;
  bool attacker_fresh = false;  ///< Fixed when the attack is declared (CH-7).
  bool defender_fresh = false;
  bool bonus = false;
  bool struck_first = false;
  bool won = false;           ///< CH-36.
  bool simultaneous = false;  ///< Victory waits for the end of a rampage or trampling (CH-13).
  Aspect aspect = Aspect::front;
  std::uint8_t pila_for = 0;      ///< The swords of the attacker's pila (TR-29).
  std::uint8_t pila_against = 0;  ///< The defender's.
  bool sword_ignored = false;     ///< By a veteran, from the latest roll (TR-12).
};

/// Business that interrupts a turn. Those before `advance` settle the result of some dice.
enum class Step : std::uint8_t {
  answer,          ///< The defender stands, evades or strikes first.
  pilum,           ///< `piece` may throw.
  attack,          ///< The attacker rolls, if he still can.
  battle_back,     ///< The defender does, or has lost his ground.
  close_fight,     ///< Momentum may follow.
  veteran,         ///< `piece` may ignore a sword of the roll in hand.
  flags,           ///< `piece` faces `count` flags from `other`, rolled for `purpose`.
  relief,          ///< The head of a column, `piece`, is relieved or takes a flag from `other`.
  rampage,         ///< `piece` rampages into `Turn::menaced`.
  stampede,        ///< It is then lost (TR-46).
  retreat,         ///< `piece` owes a distance of `count`, towards `to` once that is chosen.
  evade,           ///< The same, for an evade.
  trample,         ///< `piece` loses `count` blocks under elephants.
  end_havoc,       ///< A rampage or trampling is over.
  leader_check,    ///< `piece` is rolled for.
  flee,            ///< The lone leader `piece` must evade.
  escape,          ///< He has passed `count` hazards on his way to `to`.
  advance,         ///< `piece` may advance to `to`; `count` is 1 after a bonus combat.
  extra_hex,       ///< `piece` may ride on.
  bonus_combat,    ///< `piece` may attack again.
  second_shot,     ///< `piece` may shoot again.
  draw,            ///< Side number `count` fills its hand.
  open_next_turn,  ///< The turn passes, unless `count` is 1 for the opening one.
  none,
};

struct Task {
  Step step = Step::none;
  PieceId piece = PieceId::none;
  PieceId other = PieceId::none;
  Purpose purpose = Purpose::none;
  std::int16_t count = 0;
  Place to = nowhere;
};

/// Orders or blocks from a roll: light, medium, heavy, and any (CH-16, CH-17).
using Gains = std::array<std::uint8_t, 4>;
inline constexpr std::size_t any_class = 3;

/// The die that would pay for a unit: one of its class if there is one, else a wild one.
constexpr std::size_t die_for(const Gains& gains, Face symbol) {
  return gains[index(symbol)] > 0 ? index(symbol) : any_class;
}

/// What lasts for one turn only.
struct Turn {
  PieceSet ordered;
  PieceSet orders;    ///< One piece for each order given; under Rally, the restored units.
  PieceSet moved;     ///< At any time this turn, momentum included.
  PieceSet stepped;   ///< May move no more in this step.
  PieceSet landed;    ///< BR-12.
  PieceSet winded;    ///< Moved too far to battle (CH-8).
  PieceSet backed;    ///< Stepped back, and may not attack (TR-19).
  PieceSet chargers;  ///< CH-8.
  PieceSet fought;
  PieceSet checked;  ///< Leaders who have been rolled for since the last roll began (CH-40).
  PieceSet fleeing;  ///< Leaders who evade once a rampage is over (CH-47).
  PieceSet menaced;  ///< Those whom a rampage has still to roll against.
  Gains gains{};
  Card played = Card::none;
  Card effect = Card::none;  ///< What `played` counts as (CH-18).
  bool one_unit = false;     ///< The card orders any one unit in place of its own effect.
  PieceId selected = PieceId::none;
  std::int32_t legs = 0;   ///< Of a weave, made by the selected unit so far (TR-20).
  std::int32_t woven = 0;  ///< Their length.
};

struct State {
  Turn turn;
  PieceSet present;
  PieceSet loaded;        ///< Units that have their pila still (TR-29).
  PieceSet empty_handed;  ///< Units that are out of ammunition (TR-26).
  Pile deck;
  Pile discards;
  std::array<Pile, 2> hands;
  std::array<Task, 16> tasks;  ///< A stack; unused slots stay blank so that equal states match.
  Fight fight;
  Roll roll;
  std::uint16_t turn_number = 1;
  std::array<std::uint8_t, 2> banners{};
  std::uint8_t depth = 0;
  Phase phase = Phase::card;
  Side active = Side::first;
  Side winner = Side::nobody;
  Card last_card = Card::none;  ///< What the previous turn's card counted as.
  std::uint8_t redraws = 0;
  bool just_redrew = false;  ///< On the redrawing side's last turn (BR-29).
  std::array<std::uint8_t, 3> unused{};
  // The hash reads only as many of these as the scenario has.
  std::array<Column, max_columns> columns;
  std::array<Piece, max_pieces> pieces;
};

// The hash reads the bytes, so none of them may be padding.
static_assert(std::has_unique_object_representations_v<State>);

/// What `Action::verb` holds.
enum class Verb : std::uint8_t {
  play,      ///< `value` is the card.
  redraw,    ///< BR-29.
  discard,   ///< `value` is the card.
  order,     ///< `piece`.
  rally,     ///< `piece` regains a block.
  select,    ///< `piece` is to move or battle next.
  move,      ///< To `place`.
  attack,    ///< `piece` is the target, here and in the next two.
  fire,      ///< CH-26.
  skirmish,  ///< BR-23.
  stand,
  evade,
  strike_first,
  ignore,   ///< `value` flags.
  retreat,  ///< To `place`, by a retreat or any evade; `nowhere` takes a leader off the field.
  advance,
  done,  ///< Ends the step, or declines it.
  // The rest are for the table. The first four hold a `Stride`.
  forward,
  weave,
  back,
  fall_back,  ///< A unit's retreat or evade.
  disband,    ///< Ends the column in hand.
  throw_pila,
  ignore_sword,
  relieve,  ///< The head goes back `value` places.
};

constexpr Verb verb_of(Action action) { return static_cast<Verb>(action.verb); }
constexpr Action make(Verb verb) { return {.verb = static_cast<std::uint8_t>(verb)}; }
constexpr Action make(Verb verb, PieceId piece) {
  return {.verb = static_cast<std::uint8_t>(verb), .piece = piece};
}
constexpr Action make(Verb verb, Place place) {
  return {.verb = static_cast<std::uint8_t>(verb), .place = place};
}
constexpr Action make(Verb verb, int value) {
  return {.verb = static_cast<std::uint8_t>(verb), .value = static_cast<std::int16_t>(value)};
}
constexpr Action make(Verb verb, Card card) { return make(verb, static_cast<int>(card)); }
constexpr Card card_of(Action action) { return static_cast<Card>(action.value); }

/// A unit's move on the table, as a player asks for it.
struct Stride {
  Verb gait = Verb::forward;  ///< `forward`, `weave`, `back` or `fall_back`.
  /// Steps of 15 degrees to the right. Falling back, it is -1, 0 or 1 for the owner's left,
  /// straight back and his right.
  int wheel = 0;
  int distance = 0;  ///< A multiple of `slide_step`. The action to fall back gives none.

  friend constexpr bool operator==(Stride, Stride) = default;
};

constexpr bool is_stride(Verb verb) { return verb >= Verb::forward && verb <= Verb::fall_back; }
constexpr Action make(Stride stride) {
  return {.verb = static_cast<std::uint8_t>(stride.gait),
          .value = static_cast<std::int16_t>(stride.distance),
          .place = place(stride.wheel, 0)};
}
constexpr Stride stride_of(Action action) {
  return {.gait = verb_of(action), .wheel = action.place.x, .distance = action.value};
}
constexpr bool is_attack(Verb verb) {
  return verb == Verb::attack || verb == Verb::fire || verb == Verb::skirmish;
}

}  // namespace acies::cards
