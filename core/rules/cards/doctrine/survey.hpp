// A quick look over the field, made afresh for each piece of advice. It guesses where the rules
// would measure, and each board has its own way of doing so.
#pragma once

#include <array>
#include <optional>

#include "core/rules/cards/doctrine/post.hpp"
#include "core/rules/cards/doctrine/school.hpp"

namespace acies::cards::doctrine {

/// How one unit would come to blows with another.
struct Onset {
  Aspect aspect = Aspect::front;
  Cover cover{};  ///< Of the ground from which it would attack.
};

/// A move worth weighing, or staying put.
struct Option {
  Action action{};
  Pose pose{};
  PieceSet contacts{};           ///< The enemies that a unit could attack from there.
  PieceId host = PieceId::none;  ///< The piece that it would join.
  Pose tail{};                   ///< Where it leaves the last unit of a column.
  int risk = 0;                  ///< Dice for marshes.
  bool battles = true;           ///< The move leaves it free to attack or shoot.
  bool charge = false;           ///< A warband must then attack.
};

using Options = ShortList<Option, 200>;

/// In turns, counting each side's.
struct Timetable {
  int to_close = 0;
  int for_a_banner = 0;
};

/// By how many turns the battle has gone on for longer than its banners account for.
int turns_behind(const Battle& battle, Timetable timetable);
/// The same by a generous timetable. It is never below 0, and is 0 if the turn began with the
/// armies in contact.
int turns_overdue(const Battle& battle);

class Survey {
 public:
  Survey(const Battle& battle, const Doctrine& doctrine);
  Survey(const Survey&) = delete;
  Survey(Survey&&) = delete;
  Survey& operator=(const Survey&) = delete;
  Survey& operator=(Survey&&) = delete;
  virtual ~Survey() = default;

  [[nodiscard]] const Battle& battle() const { return *battle_; }
  [[nodiscard]] int weight(Weight which) const {
    return doctrine_->weights[static_cast<std::size_t>(which)];
  }
  [[nodiscard]] int share(Weight percent, int whole) const { return whole * weight(percent) / 100; }
  /// As much of a loss as is still minded, once the fighting is overdue.
  [[nodiscard]] int minded(int loss) const { return loss * qualms_ / 16; }
  /// The work done so far.
  [[nodiscard]] Work work() const { return work_; }
  void spend(Work work) { work_ += work; }

  /// A unit on the board, where it stands.
  const Post& post(PieceId unit) {
    return known_.has(unit) ? posts_[slots_[index(unit)]] : find(unit);
  }
  /// The unit in another pose. Its neighbours among `company` are trusted to keep up if they can.
  Post post_at(PieceId unit, Pose pose, PieceSet company = {});
  [[nodiscard]] int leader_worth(PieceId leader) const;
  /// Whether so long a move leaves a unit free to battle (CH-8).
  [[nodiscard]] static bool has_breath(const Battle& ordered, const Troop& troop, int distance);

  /// How `from` could attack `to` on its next move, if it could.
  virtual std::optional<Onset> onset(const Post& from, const Post& to) = 0;
  /// From where a unit that has come to `from` this turn attacks `to`.
  [[nodiscard]] virtual Aspect aspect(const Post& from, const Post& to) const = 0;
  /// Whether a shot looks possible, short of asking the rules.
  [[nodiscard]] virtual bool in_view(const Post& from, const Post& to) const = 0;
  /// The enemy units and lone leaders that a unit could attack in that pose.
  [[nodiscard]] virtual PieceSet contacts(PieceId unit, Pose pose) const = 0;
  /// What a unit's facing and its place in the line are worth.
  [[nodiscard]] virtual int posture(const Post& post) const = 0;
  /// The units of either side whose retreat it would cut short.
  [[nodiscard]] virtual PieceSet hindered(const Post& post) const = 0;
  /// How many of the enemy's heavier units are within a move of a side's, up to `most`.
  [[nodiscard]] int pressure(Side side, int most) const;
  /// Whether the unit would rather shoot than close.
  [[nodiscard]] bool stands_off(const Post& post) const;
  /// Adds a piece's purposeful moves under the card of `ordered`, a battle with the same places.
  /// They are legal if pieces are being moved there.
  virtual void add_moves(const Battle& ordered, PieceId piece, bool thorough, Options& options) = 0;

 protected:
  /// Sets all that depends on `post.pose`, but for what follows from its friends.
  virtual void locate(Post& post) = 0;
  /// Whether `other` could make the move that takes its neighbour from one pose to another.
  [[nodiscard]] virtual bool keeps_up(PieceId other, Pose from, Pose to) const = 0;
  /// Whether `unit` is within a move of one of `enemies`, by their places alone.
  [[nodiscard]] virtual bool closes_with(PieceId unit, PieceSet enemies) const = 0;

  /// What every loop over the enemy needs of a unit.
  struct Reach {
    int move = 0;   ///< A charge included.
    int range = 0;  ///< 0 if it cannot shoot.
  };

  [[nodiscard]] const Reach& reach(PieceId unit) const { return reaches_[index(unit)]; }
  [[nodiscard]] PieceSet units(Side side) const { return units_[index(side)]; }
  [[nodiscard]] PieceSet lone_leaders(Side side) const { return lone_[index(side)]; }
  [[nodiscard]] PieceSet armed() const { return armed_; }
  /// The units that could evade one that wants to close with them.
  [[nodiscard]] PieceSet elusive(const Post& post) const;

 private:
  const Post& find(PieceId unit);
  [[nodiscard]] Post enlist(PieceId unit) const;
  void brace(Post& post) const;
  [[nodiscard]] int banners_worth(PieceId piece) const;

  const Battle* battle_;
  const Doctrine* doctrine_;
  int qualms_;  ///< In sixteenths.
  Work work_ = 0;
  std::array<PieceSet, 2> units_;
  std::array<PieceSet, 2> lone_;
  PieceSet leading_;             ///< Lone leaders, and units that have one.
  std::array<int, 2> banner_{};  ///< What a side loses with each unit.
  std::array<Reach, max_pieces> reaches_;
  PieceSet armed_;                   ///< Units that can shoot.
  std::array<PieceSet, 4> evaders_;  ///< By `Evades`.
  PieceSet known_;
  std::array<std::uint8_t, max_pieces> slots_{};  ///< Each known unit's place in `posts_`.
  ShortList<Post, max_pieces> posts_;
};

}  // namespace acies::cards::doctrine
