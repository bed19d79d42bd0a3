// A game in progress, with everything that led to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/fault.hpp"
#include "core/game/game.hpp"
#include "core/record/chance_source.hpp"
#include "core/scenario/catalogue.hpp"

namespace acies {

/// One action, and the chance that followed it.
struct Move {
  Side side = Side::nobody;
  int turn = 0;
  Action action{};
  std::string word{};  ///< As `Game::write` gave it.
  std::vector<Outcome> outcomes{};
  std::size_t first_event = 0;  ///< Where its events start in `Session::events`.
};

/// Why an action was not applied.
struct Rejection {
  std::string text;
  RuleId rule{};  ///< Empty when no rule is the cause.
};

enum class Undo : std::uint8_t {
  impossible,  ///< The side has made no decision yet.
  free,
  take_back,  ///< A die or card has been revealed since, so the record will say "taken back".
};

/// The part of a record that today's rules cannot replay. It is kept as it was written.
struct Earlier {
  std::vector<std::string> lines{};
  int actions = 0;
};

/// Chance is resolved at once, so a player is to act or the game is over.
class Session {
 public:
  Session(ScenarioPtr scenario, std::uint64_t seed);
  /// As above, but the deal follows `script` too. It fails if the script names what cannot happen.
  static std::expected<Session, std::string> scripted(ScenarioPtr scenario, std::uint64_t seed,
                                                      Script script);

  [[nodiscard]] const ScenarioPtr& scenario() const { return scenario_; }
  [[nodiscard]] std::uint64_t seed() const { return source_.seed(); }
  /// The reference holds until the session is assigned to or destroyed.
  [[nodiscard]] const Game& game() const { return *game_; }
  /// The game before the last action; before any action, the game itself.
  [[nodiscard]] const Game& before() const { return *before_; }
  /// Secrets included: filter them with `Event::visible_to`.
  [[nodiscard]] const Events& events() const { return events_; }
  /// How many of them came before one of `moves`; past the last move, all of them.
  [[nodiscard]] std::size_t events_before(std::size_t move) const {
    return move < moves_.size() ? moves_[move].first_event : events_.size();
  }
  /// Those of the moves from `first` up to `end`.
  [[nodiscard]] std::span<const Event> events_of(std::size_t first, std::size_t end) const {
    return std::span(events_).first(events_before(end)).subspan(events_before(first));
  }
  /// The chance before the first action, such as the deal.
  [[nodiscard]] std::span<const Outcome> opening() const { return opening_; }
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }
  /// Every action of the game, `earlier` ones included.
  [[nodiscard]] int move_count() const;
  [[nodiscard]] bool taken_back() const { return taken_back_; }

  /// The latest start of a turn, or null if the game was over before it had one.
  [[nodiscard]] const Game* turn_start() const { return turn_start_.get(); }
  /// How many of `moves` came before it.
  [[nodiscard]] std::size_t moves_before_turn() const { return moves_before_turn_; }

  /// Set if the record that this was read from did not replay, and opened from its stored position.
  /// Show its text to the player.
  [[nodiscard]] const std::optional<Fault>& notice() const { return notice_; }
  [[nodiscard]] const Earlier& earlier() const { return earlier_; }

  /// A rejected action changes nothing.
  std::expected<void, Rejection> apply(Action action);
  std::expected<void, Rejection> apply(std::string_view word);

  /// Outcomes to use before the seed's. `script()` is what is left of them.
  void set_script(Script script);
  [[nodiscard]] const Script& script() const { return script_; }

  /// What `undo(side)` would be.
  [[nodiscard]] Undo undo_cost(Side side) const;
  /// Drops the last action of `side` and all that followed it, and says what that was.
  Undo undo(Side side);
  /// The same for one of `moves` and all that followed it.
  [[nodiscard]] Undo undo_cost_from(std::size_t move) const;
  Undo undo_from(std::size_t move);
  /// Drops one of `moves` and all that followed it, to go on with another seed. It is a take-back.
  void retry_from(std::size_t move, std::uint64_t seed);
  /// True if the last action only picked a piece up. Undoing that is always free.
  [[nodiscard]] bool just_selected() const;

  /// The same game so far, with another seed for what is to come.
  [[nodiscard]] Session fork(std::uint64_t seed) const;
  /// The source as it stands, for playing on without a session.
  [[nodiscard]] const ChanceSource& source() const { return source_; }

 private:
  friend class Replay;

  /// A word taken from the script, kept so that an undo can put it back.
  struct Spent {
    std::size_t moves;
    Chance::Kind kind;
    std::string word;
  };

  struct Unopened {};
  Session(ScenarioPtr scenario, std::uint64_t seed, Unopened tag);

  void act(Action action);
  void resolve(Outcome outcome);
  void resolve_as_recorded(Outcome outcome);
  void note_position();
  std::expected<void, std::string> settle();
  void follow(std::span<const Outcome> opening, std::span<const Move> moves);
  void rewind(std::size_t kept);
  [[nodiscard]] std::optional<std::size_t> last_move_of(Side side) const;

  ScenarioPtr scenario_;
  ChanceSource source_;
  Script script_;
  std::vector<Spent> spent_;
  Events events_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Game> before_;
  std::unique_ptr<Game> turn_start_;
  std::size_t moves_before_turn_ = 0;
  std::vector<Outcome> opening_;
  std::vector<Move> moves_;
  bool taken_back_ = false;
  std::optional<Fault> notice_;
  Earlier earlier_;
};

}  // namespace acies
