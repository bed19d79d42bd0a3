// The one interface through which every system is played, searched and drawn.
#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/chance.hpp"
#include "core/game/event.hpp"
#include "core/game/forecast.hpp"
#include "core/game/plan.hpp"
#include "core/game/random.hpp"
#include "core/game/scenario.hpp"
#include "core/game/school.hpp"
#include "core/game/types.hpp"
#include "core/game/view.hpp"

namespace acies {

struct Result {
  Side winner = Side::nobody;  ///< Nobody in a draw.
  std::string text;            ///< Who won and why.
};

/// One moment of one game. Copying it is the snapshot, and acting without a sink allocates nothing.
class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual const Scenario& scenario() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
  /// Becomes a copy of `other`, a game of the same scenario, without allocating.
  virtual void assign(const Game& other) = 0;
  /// Identifies the state, hidden cards included. The same on every platform.
  [[nodiscard]] virtual std::uint64_t hash() const = 0;
  /// The first broken invariant, such as a lost card or two units in a hex.
  [[nodiscard]] virtual std::optional<std::string> flaw() const = 0;

  // Where the game stands.

  /// A player, chance, or nobody once the game is over.
  [[nodiscard]] virtual Side to_act() const = 0;
  [[nodiscard]] virtual int turn() const = 0;
  /// True at a turn's first decision: the positions that can be written as a scenario.
  [[nodiscard]] virtual bool at_turn_start() const = 0;
  [[nodiscard]] virtual std::optional<Result> result() const = 0;
  [[nodiscard]] virtual View view(Side viewer) const = 0;

  // A player's step. Steps with one choice are taken at once, except the start of a turn, an
  // attack (so that its odds are seen), and a step whose absence would betray a hand.

  /// Replaces the list with the legal actions; empty unless a player is to act. Where pieces move
  /// freely (`View::movers`), it holds a useful choice of the moves, and `refusal` passes the rest.
  virtual void legal(ActionList& actions) const = 0;
  /// Nothing if `action` is legal. Any value is safe to ask about.
  [[nodiscard]] virtual std::optional<Refusal> refusal(Action action) const = 0;
  /// Why a tap on `place` does nothing now; nothing if it does something.
  [[nodiscard]] virtual std::optional<Refusal> refusal_at(Place place) const = 0;
  /// A sentence to follow a refusal, naming what stands in the way; or nothing.
  [[nodiscard]] virtual std::string particulars(Action /*refused*/) const { return {}; }
  /// On a campaign's map: the enemy sites that keep troops at `from` from `to`, if any do.
  [[nodiscard]] virtual std::optional<Blockade> blockade(Place /*from*/, Place /*to*/) const {
    return std::nullopt;
  }
  /// `action` must be legal.
  virtual void apply(Action action, Events* events) = 0;
  /// One word, such as "move:E5". It is read against the state that it was written in.
  [[nodiscard]] virtual std::string write(Action action) const = 0;
  /// Takes any letter case, and a space for the colon. The action may still be illegal.
  [[nodiscard]] virtual std::expected<Action, std::string> read(std::string_view text) const = 0;

  // Moving by hand, where pieces have a facing.

  /// The legal move that comes nearest to a wish. Any wish is safe to ask about.
  [[nodiscard]] virtual Plan plan(const Wish& /*wish*/) const { return {}; }
  /// The ground that matters to a piece where it stands: its range, its flanks and the like.
  [[nodiscard]] virtual std::vector<Region> regions(PieceId /*piece*/) const { return {}; }

  // A chance step.

  [[nodiscard]] virtual Chance chance() const = 0;
  /// `value` must be that of a listed outcome.
  virtual void resolve(std::uint8_t value, Events* events) = 0;

  // For computer players. None of these depends on what the side in question cannot see.

  /// Who is ahead, from -1000 (`side` has lost) to 1000 (it has won). 500 is about three wins in
  /// four. A game that is over is worth -1000, 1000 or, if drawn, 0.
  [[nodiscard]] virtual int estimate(Side side) const = 0;
  /// The lead in whatever decides the game, where 1000 is a crushing one. It still tells a narrow
  /// result from a wide one when the game is over.
  [[nodiscard]] virtual int lead(Side side) const { return estimate(side); }
  /// How good a legal action looks to `greedy`. Only the order within a step matters.
  [[nodiscard]] virtual int score(Action action) const = 0;
  /// Replaces the list with `legal`, in its order, and each action's `score`. One that is not among
  /// the best may be given any score below theirs.
  virtual void score_all(Choices& choices) const;
  [[nodiscard]] virtual const School& school() const;
  /// Replaces the list with legal actions, listed or not, that a sensible player might take, as
  /// `doctrine` scores them. There is at least one, and no run of them goes on for ever. The work
  /// returned includes that of applying one and of its dice.
  virtual Work advise(const Doctrine& doctrine, Choices& choices) const;
  /// This step's share of `whole`, which is the work allowed for one side's whole turn.
  [[nodiscard]] virtual Effort effort(Work whole) const;
  /// In a scenario that its system has learnt by play, sets what the side to act should do, and
  /// returns the work done. If it leaves the course empty, the choice is the search's. `weighed`,
  /// if set, gains the courses that were compared, with the best last.
  virtual Work learnt_course(Course& course, std::vector<Weighing>* weighed) const;
  /// One short sentence on why the first of `plan` is a good move. The rest are what would follow.
  [[nodiscard]] virtual std::string reason(std::span<const Action> plan) const;
  /// Deals again, at random, everything that `viewer` cannot see.
  virtual void redeal(Side viewer, Random& random) = 0;

  // For exact odds.

  /// What a legal action stakes, or nothing if it leads to no dice against a piece.
  [[nodiscard]] virtual std::optional<Forecast> forecast(Action action) const = 0;
  /// True while such an action's losses and retreats are still being settled.
  [[nodiscard]] virtual bool settling() const = 0;
  /// Half of `resolve`: it may count a die and leave what follows to `follow_up`. Rolls that give
  /// the same digest count their other dice alike. One may end early if those could add nothing.
  virtual std::uint64_t tally(std::uint8_t value);
  /// The other half, which need go no further than the fight. False if the same roll goes on.
  virtual bool follow_up() { return true; }
  /// The choice that a forecast assumes at a player's step while settling.
  [[nodiscard]] virtual Action assumed(const Stance& stance) const = 0;
  /// At a chance step that threatens only a bystander to `action`, an outcome that spares him.
  [[nodiscard]] virtual std::optional<std::uint8_t> sparing(const Game& before,
                                                            Action action) const = 0;
  /// What `action`, applied to `before`, has come to in this state.
  [[nodiscard]] virtual Upshot upshot(const Game& before, Action action) const = 0;

 protected:
  Game() = default;
  Game(const Game&) = default;
  Game(Game&&) = default;
  Game& operator=(const Game&) = default;
  Game& operator=(Game&&) = default;
};

}  // namespace acies
