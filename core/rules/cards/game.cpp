#include "core/rules/cards/game.hpp"

#include <bit>
#include <cstddef>
#include <cstring>
#include <typeinfo>

#include "core/rules/cards/doctrine/advice.hpp"
#include "core/rules/cards/doctrine/luck.hpp"
#include "core/rules/cards/doctrine/outlook.hpp"
#include "core/rules/cards/doctrine/reasons.hpp"
#include "core/rules/cards/doctrine/school.hpp"
#include "core/rules/cards/forecasts.hpp"
#include "core/rules/cards/forgetting.hpp"
#include "core/rules/cards/invariants.hpp"
#include "core/rules/cards/losses.hpp"
#include "core/rules/cards/notation.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/refusals.hpp"
#include "core/rules/cards/rolls.hpp"
#include "core/rules/cards/steps.hpp"
#include "core/rules/cards/tactics/judgement.hpp"
#include "core/rules/cards/turn.hpp"
#include "core/rules/cards/views.hpp"
#include "core/rules/cards/wording.hpp"

namespace acies::cards {
namespace {

std::size_t count(const Events* events) { return events == nullptr ? 0 : events->size(); }

/// Deals the words of a battle out to several hashes, which a processor can stir side by side.
/// `head` stands for all that comes before its columns.
template <std::size_t Lanes>
std::array<std::uint64_t, Lanes> stirred(const Battle& battle, const void* head) {
  static_assert(std::endian::native == std::endian::little);
  constexpr std::size_t stride = sizeof(std::uint64_t);
  std::array<std::uint64_t, Lanes> hashes{battle.setup().fingerprint};
  const auto stir_in = [&hashes](const void* start, std::size_t size) {
    const auto stir_word = [start](std::uint64_t& hash, std::size_t at) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const std::byte*>(start) + at, stride);
      hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
      hash ^= hash >> 32U;
    };
    std::size_t at = 0;
    for (; at + (Lanes * stride) <= size; at += Lanes * stride) {
#pragma GCC unroll 4
      for (std::size_t lane = 0; lane < Lanes; ++lane) {
        stir_word(hashes[lane], at + (lane * stride));
      }
    }
    for (; at < size; at += stride) stir_word(hashes[0], at);
  };
  static_assert((offsetof(State, columns) | sizeof(Column) | sizeof(Piece)) % stride == 0);
  stir_in(head, offsetof(State, columns));
  stir_in(battle.columns.data(), battle.setup().columns * sizeof(Column));
  stir_in(battle.pieces.data(), battle.setup().muster.size() * sizeof(Piece));
  return hashes;
}

std::uint64_t digest_of(const Roll& roll) {
  std::array<std::uint64_t, 3> words{};
  static_assert(sizeof(Roll) <= sizeof(words));
  std::memcpy(words.data(), &roll, sizeof(Roll));
  return mix(mix(mix(0, words[0]), words[1]), words[2]);
}

}  // namespace

CardsGame::CardsGame(const Setup& setup, Events* events) : battle_(setup) {
  start_game(battle_);
  settle(battle_, events);
}

const Battle& CardsGame::battle_of(const Game& game) {
  assert(typeid(game) == typeid(CardsGame));
  return static_cast<const CardsGame&>(game).battle_;
}

std::unique_ptr<Game> CardsGame::clone() const { return std::make_unique<CardsGame>(*this); }

std::uint64_t CardsGame::hash() const {
  return mix(stirred<1>(battle_, static_cast<const State*>(&battle_))[0], 0);
}

std::optional<std::string> CardsGame::flaw() const { return find_flaw(battle_); }

Side CardsGame::to_act() const { return side_to_act(battle_); }

std::optional<Result> CardsGame::result() const {
  if (battle_.phase != Phase::over) {
    return std::nullopt;
  }
  return Result{battle_.winner, verdict(battle_)};
}

View CardsGame::view(Side viewer) const { return view_of(battle_, viewer); }

void CardsGame::legal(ActionList& actions) const { list_actions(battle_, actions); }

std::optional<Refusal> CardsGame::refusal(Action action) const {
  return refusal_of(battle_, action);
}

std::optional<Refusal> CardsGame::refusal_at(Place place) const {
  return refusal_of_tap(battle_, place);
}

void CardsGame::apply(Action action, Events* events) {
  const std::size_t first = count(events);
  act(battle_, action, events);
  run_on(events, first);
}

void CardsGame::run_on(Events* events, std::size_t first) {
  settle(battle_, events);
  if (events != nullptr) {
    cite_board(battle_, *events, first);
  }
}

Plan CardsGame::plan(const Wish& wish) const { return plan_move(*this, battle_, wish); }

std::vector<Region> CardsGame::regions(PieceId piece) const { return regions_of(battle_, piece); }

std::string CardsGame::write(Action action) const { return write_action(battle_, action); }

std::expected<Action, std::string> CardsGame::read(std::string_view text) const {
  return read_action(battle_, text);
}

Chance CardsGame::chance() const {
  assert(to_act() == Side::chance);
  Chance chance;
  if (const Roll& roll = battle_.roll; roll.dice > 0) {
    chance.purpose = static_cast<std::uint8_t>(roll.purpose);
    chance.subject =
        static_cast<std::uint8_t>(roll.roller == PieceId::none ? roll.target : roll.roller);
    for (std::size_t face = 0; face < face_names.size(); ++face) {
      chance.outcomes.push_back({static_cast<std::uint8_t>(face + 1), 1, face_names[face]});
    }
    return chance;
  }
  chance.kind = Chance::Kind::card;
  chance.purpose = static_cast<std::uint8_t>(Purpose::none);
  chance.subject = static_cast<std::uint8_t>(drawing_side(battle_));
  for (const Card card : battle_.deck.kinds()) {
    const auto copies = static_cast<std::uint16_t>(battle_.deck.count(card));
    chance.outcomes.push_back({static_cast<std::uint8_t>(card), copies, facts(card).id});
  }
  return chance;
}

void CardsGame::resolve(std::uint8_t value, Events* events) {
  const std::size_t first = count(events);
  if (battle_.roll.dice > 0) {
    roll_die(battle_, static_cast<Face>(value - 1), events);
  } else {
    draw(battle_, static_cast<Card>(value), events);
  }
  run_on(events, first);
}

int CardsGame::estimate(Side side) const { return doctrine::estimate_for(battle_, side); }

int CardsGame::lead(Side side) const { return doctrine::lead_of(battle_, side); }

Assessor::Verdict CardsGame::judge(Side side) const { return doctrine::verdict_for(battle_, side); }

int CardsGame::luck(std::uint8_t value) const { return doctrine::luck_of(battle_, value); }

int CardsGame::leverage() const { return doctrine::leverage_in(battle_); }

int CardsGame::score(Action action) const { return score_of(battle_, action); }

void CardsGame::score_all(Choices& choices) const { score_each(battle_, choices); }

const School& CardsGame::school() const {
  return doctrine::school_for(battle_.setup().table.has_value());
}

Work CardsGame::advise(const Doctrine& doctrine, Choices& choices) const {
  return doctrine::advise(battle_, doctrine, choices);
}

Effort CardsGame::effort(Work whole) const { return doctrine::effort_for(battle_, whole); }

std::string CardsGame::reason(std::span<const Action> plan) const {
  return doctrine::reason_for(battle_, plan);
}

void CardsGame::redeal(Side viewer, Random& random) {
  std::array<int, 2> owed{};
  for (const Side side : {Side::first, Side::second}) {
    if (viewer != side && viewer != Side::everyone) {
      owed[index(side)] = battle_.hand(side).size();
      battle_.deck.take_all(battle_.hand(side));
    }
  }
  for (const Side side : {Side::first, Side::second}) {
    for (int dealt = 0; dealt < owed[index(side)]; ++dealt) {
      const auto size = static_cast<std::uint32_t>(battle_.deck.size());
      const Card card = battle_.deck.nth(static_cast<int>(random.below(size)));
      battle_.deck.remove(card);
      battle_.hand(side).add(card);
    }
  }
}

std::optional<Forecast> CardsGame::forecast(Action action) const {
  return forecast_of(battle_, action);
}

bool CardsGame::settling() const { return is_settling(battle_); }

std::uint64_t CardsGame::tally(std::uint8_t value) {
  assert(battle_.roll.dice > 0 && battle_.roll.target != PieceId::none);
  roll_die(battle_, static_cast<Face>(value - 1), nullptr);
  forget_dice(battle_.roll);
  return digest_of(battle_.roll);
}

bool CardsGame::follow_up() {
  const bool over = battle_.roll.dice == 0;
  settle_tasks(battle_, nullptr);
  return over;
}

Action CardsGame::assumed(const Stance& stance) const { return assumed_choice(battle_, stance); }

std::optional<std::uint8_t> CardsGame::sparing(const Game& before, Action action) const {
  // No roll against a bystander counts flags.
  constexpr auto flag = static_cast<std::uint8_t>(index(Face::flag) + 1);
  return rolls_at_bystander(battle_of(before), action, battle_) ? std::optional(flag)
                                                                : std::nullopt;
}

Upshot CardsGame::upshot(const Game& before, Action action) const {
  return upshot_of(battle_of(before), action, battle_);
}

std::size_t CardsGame::forget(const Game& before, Action action) {
  return static_cast<std::size_t>(forget_details(battle_of(before), action, battle_));
}

Forgetful::Digest CardsGame::digest() const {
  std::array<std::byte, offsetof(State, columns)> head;
  std::memcpy(head.data(), static_cast<const State*>(&battle_), head.size());
  std::memset(&head[offsetof(State, roll)], 0, sizeof(Roll));
  Digest digest{.roll = digest_of(battle_.roll)};
  for (const std::uint64_t hash : stirred<4>(battle_, head.data())) stir(digest.rest, hash);
  return digest;
}

}  // namespace acies::cards
