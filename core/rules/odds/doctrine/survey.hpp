// The field as one unit sees it, worked out once so that each place it might take is quick to
// judge.
#pragma once

#include <limits>
#include <optional>
#include <span>

#include "core/rules/odds/doctrine/onset.hpp"
#include "core/rules/odds/doctrine/route.hpp"
#include "core/rules/odds/doctrine/ruler.hpp"

namespace acies::odds {

inline constexpr int worthless = std::numeric_limits<int>::min() / 2;

/// A list's own iterators only read.
template <typename Item, std::size_t Capacity>
std::span<Item> editable(ShortList<Item, Capacity>& list) {
  return {&list[0], list.size()};
}

/// What a pose is worth to the unit.
struct Appraisal {
  int score = worthless;
  PieceId target = PieceId::none;  ///< Whom it would attack.
  Aspect aspect = Aspect::front;
  int distance = 0;  ///< To the nearest enemy, by the way that it would have to go.
  int hits = 0;      ///< The chances of the shots that it would draw, added up.
  int danger = 0;    ///< From the enemy's next attacks.
  int led_gain = 0;  ///< What a leader would add to its attack.
};

class Survey {
 public:
  Survey(const Battle& battle, const Prices& prices, PieceId unit);

  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] PieceId unit() const { return unit_; }
  /// Whether the unit has to go round something to reach the enemy.
  [[nodiscard]] bool detours() const { return route_.has_value(); }
  [[nodiscard]] Work work() const { return work_; }
  void charge(Work work) { work_ += work; }

  /// `barred`: the unit is not to attack from there. A pose that is sure to score
  /// `floor` or less may be called worthless.
  Appraisal appraise(Pose pose, bool barred, int floor = worthless);
  /// The heading that a unit in that pose should take: its own, if that will do.
  [[nodiscard]] Heading watch(Pose pose);

 private:
  struct Foe {
    PieceId id;
    Viewpoint view;
    int range = 0;    ///< As a length; 0 if it cannot shoot.
    int reach = 0;    ///< How far off it can attack after a move; 0 if it never will.
    int marks = 0;    ///< Friends whom it can shoot point-blank.
    int crowd = 0;    ///< Friends who have ended their moves within its reach.
    int helpers = 0;  ///< Friends who could still come up to attack it.
    bool pinned = false;
    Onset onset{};    ///< By the friends who are in contact.
    ByOrder front{};  ///< Its threat to the unit, by the unit's order.
    ByOrder flank{};
  };
  struct Friend {
    PieceId id;
    Place at;
    int move;   ///< The length that it may still go.
    int ahead;  ///< How far in front of the unit it belongs on the approach.
  };
  /// The chances of being hit by shots, added up.
  struct Fire {
    int share = 0;  ///< Those that would fall on this unit.
    int added = 0;  ///< Those that the army would otherwise be spared.
  };
  /// In hundredths.
  struct Cover {
    std::array<int, 2> sides{};
    int front = 0;
  };

  void list_troops();
  PieceSet relate_troops();
  void commit_attackers(PieceSet engaged);
  void weigh_threats();
  void set_pace();

  [[nodiscard]] int shot_from(const Foe& foe, PieceId target, Place at, int length) const;
  Route::Leg way_to_enemy(Place at);
  [[nodiscard]] int bearing_value(const Viewpoint& view, const Route::Leg& way) const;
  int attack_value(const Viewpoint& view, int shot, Appraisal& appraisal, int& shaken);
  [[nodiscard]] int line_value(const Viewpoint& view, Heading heading, Cover& cover) const;
  [[nodiscard]] int outlook_value(const Viewpoint& view, const Cover& cover, int shaken,
                                  Appraisal& appraisal) const;

  const Battle& battle_;
  Battle trial_;  ///< With the unit where it is being judged.
  const Prices& prices_;
  Creed creed_;
  PieceId unit_;
  Viewpoint start_;
  ShortList<Foe, max_pieces> foes_;
  ShortList<Friend, max_pieces> friends_;
  PieceSet strays_;  ///< Enemy leaders who are alone, and can be ridden down.
  std::optional<Route> route_;
  Place measured_ = nowhere;  ///< The place last asked about, which is often asked about again.
  Route::Leg way_{};
  ByOrder price_;
  bool last_;
  int urgency_;                 ///< In hundredths: how short time is.
  int station_ = 0;             ///< How far from the enemy it should wait.
  int closing_ = 0;             ///< The cost of each width beyond that.
  int gap_ = 0;                 ///< How far from the enemy it is now.
  int southward_;               ///< 1 if the unit's army advances south, or else -1.
  std::optional<int> pace_;     ///< How far that way it should go, until battle is joined.
  bool keeps_file_ = false;     ///< The enemy is in front.
  std::optional<int> led_bar_;  ///< What a leader must add to be spared for it, if one can be.
  Work work_ = 0;
};

}  // namespace acies::odds
