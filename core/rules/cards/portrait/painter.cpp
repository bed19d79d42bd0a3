#include "core/rules/cards/portrait/painter.hpp"

#include <algorithm>

#include "core/rules/cards/doctrine/boards.hpp"
#include "core/rules/cards/doctrine/signs.hpp"
#include "core/rules/cards/doctrine/staff.hpp"
#include "core/rules/cards/portrait/prospects.hpp"

namespace acies::cards::doctrine {
namespace {

namespace trait {

// An army's circumstances.
constexpr Traits viewing{0, 1};
constexpr Traits needs = viewing.then(8);  ///< Its own and the enemy's.
constexpr Traits command = needs.then(3);

// The army as a whole.
constexpr Traits army = command.then(6);
constexpr Traits hand = army.then(static_cast<int>(card_kinds) - 6);
constexpr Traits stray = hand.then(4);

// A unit by itself.
constexpr Traits type = stray.then(16);
constexpr Traits blocks = type.then(5);
constexpr Traits build = blocks.then(16);
constexpr Traits support = build.then(4);
constexpr Traits steady = support.then(3);
constexpr Traits gap = steady.then(5);
constexpr Traits backed = gap.then(4);
constexpr Traits fate = backed.then(8);

// Each unit near it.
constexpr Traits comrade = fate.then(18);
constexpr Traits foe = comrade.then(24);
constexpr Traits threat = foe.then(32);
constexpr Traits worst = threat.then(4);
constexpr Traits opening = worst.then(32);
constexpr Traits best = opening.then(4);
constexpr Traits shots = best.then(4);
static_assert(shots.first + shots.count <= static_cast<int>(most_traits));

}  // namespace trait

int flag(bool holds) { return holds ? in_full : 0; }
int of_chance(int chance) { return chance * in_full / sure; }
int of_worth(int worth) { return 2 * worth * in_full / banner_worth; }

class Painter {
 public:
  Painter(Survey& survey, Side viewer, bool moved, Portrait& portrait)
      : survey_(survey),
        battle_(survey.battle()),
        appraisal_(survey),
        viewer_(viewer),
        moved_(moved),
        portrait_(portrait),
        prospects_(appraisal_, moved) {
    for (const Card card : battle_.hand(viewer).kinds()) {
      for (const PieceId unit : within_scope(battle_, card) & battle_.units(viewer)) {
        cards_[index(unit)] += battle_.hand(viewer).count(card);
      }
    }
  }

  void paint() {
    portrait_.begin(battle_.active, moved_, 500 * banner_worth / victory_worth(battle_));
    for (const Side side : {Side::first, Side::second}) add_circumstances(side);
    for (const Side side : {Side::first, Side::second}) {
      add_army(side);
      for (const PieceId unit : battle_.units(side)) add_unit(survey_.post(unit));
      for (const PieceId leader : battle_.stands(side) - battle_.units(side)) add_stray(leader);
    }
  }

 private:
  void add_circumstances(Side side) {
    if (side == viewer_) likeness_.add(trait::viewing, 0);
    for (const Side one : {side, opponent(side)}) {
      const int left = battle_.setup().banners_to_win[index(one)] - battle_.banners[index(one)];
      const int first = one == side ? 0 : 4;
      if (left <= 3) likeness_.add(trait::needs, first + std::max(0, left - 1));
      likeness_.add(trait::needs, first + 3, in_full * left / 8);
    }
    likeness_.add(
        trait::command, 0,
        {in_full * battle_.command(side) / 6, in_full * battle_.command(opponent(side)) / 6,
         flag(battle_.switches().cold == side)});
    portrait_.add(side, likeness_);
  }

  void add_army(Side side) {
    int doomed = 0;
    for (const PieceId unit : battle_.units(side)) doomed += prospects_.fates[index(unit)].kills;
    const bool seen = side == viewer_;
    likeness_.add(
        trait::army, 0,
        {in_full, of_chance(doomed), in_full * battle_.reserves(side).size() / 2,
         in_full * battle_.leaders(side).size() / 2, wounds_dealt(battle_, side) * in_full / 2000,
         seen ? of_worth(Staff(appraisal_).hand_worth(side)) / 2 : 0});
    if (seen) {
      for (const Card card : battle_.hand(side).kinds()) {
        // The section cards are told apart by size alone.
        const int kind = static_cast<int>(index(card));
        likeness_.add(trait::hand, kind < 9 ? kind / 3 : kind - 6,
                      in_full * battle_.hand(side).count(card));
      }
    }
    portrait_.add(side, likeness_);
  }

  /// In hundredths of a hex.
  [[nodiscard]] int apart(Place one, Place other) const {
    return battle_.setup().table ? square_root(squared_distance(one, other)) * 100 / base_width
                                 : 100 * distance(one, other);
  }

  void add_stray(PieceId leader) {
    const Side side = battle_.side(leader);
    const int dice = dice_in_reach(battle_, side, battle_.at(leader));
    int nearest = 600;
    for (const PieceId unit : battle_.units(side)) {
      nearest = std::min(nearest, apart(battle_.at(unit), battle_.at(leader)));
    }
    likeness_.add(trait::stray, 0,
                  {in_full, flag(dice > 0), in_full * dice / 6, in_full * nearest / 300});
    portrait_.add(side, likeness_);
  }

  void add_unit(const Post& post) {
    const Troop& troop = post.troop();
    const PieceId unit = post.unit;
    const int full = post.muster->full_blocks;
    likeness_.add(trait::type, static_cast<int>(troop.type));
    likeness_.add(trait::blocks, post.blocks - 1);
    likeness_.add(
        trait::build, 0,
        {in_full * (full - post.blocks) / full, in_full * post.dice / 4, flag(post.led),
         flag(post.guided), flag(post.fresh), flag(post.in_column),
         flag(battle_.head_of(unit) != unit), flag(post.afloat), flag(post.cover.inward < 4),
         flag(battle_.loaded.has(unit)), flag(battle_.can_shoot(unit)), flag(post.muster->veteran),
         in_full * post.toll / 2, flag(post.hemmed), in_full * survey_.posture(post) / 40,
         flag(post.muster->ship_machine)});
    likeness_.add(trait::support, post.friends.size());
    if (post.steady > 0) likeness_.add(trait::steady, post.steady - 1);
    const int steps = std::min(post.to_go, 799) * in_full / 200;
    likeness_.add_between(trait::gap, steps);
    if (post.muster->side == viewer_) likeness_.add(trait::backed, cards_[index(unit)]);
    const Fate& fate = prospects_.fates[index(unit)];
    likeness_.add(
        trait::fate, 0,
        {flag(fate.fights), of_worth(fate.deals), of_chance(fate.wins), of_worth(fate.reply),
         in_full * fate.blows, of_worth(fate.harm), of_chance(fate.kills), of_worth(fate.gain)});
    add_neighbours(post);
    add_threats(post);
    add_openings(post);
    portrait_.add(post.muster->side, likeness_);
    survey_.spend(8);
  }

  /// 0 if a place is ahead of a unit, 1 if abreast, 2 if behind.
  [[nodiscard]] int sector(const Post& post, Place at) const {
    if (battle_.setup().table) {
      const Bearing seen = bearing(post.pose, at);
      return 2 * std::abs(seen.ahead) < std::abs(seen.right) ? 1 : seen.ahead > 0 ? 0 : 2;
    }
    const bool south =
        battle_.setup().words.sides[index(post.muster->side)].edge == SideInfo::Edge::south;
    const int rows = (at.y - post.pose.at.y) * (south ? -1 : 1);
    return rows == 0 ? 1 : rows > 0 ? 0 : 2;
  }

  void add_neighbours(const Post& post) {
    const Side side = post.muster->side;
    for (const PieceId other :
         (battle_.units(side) | battle_.units(opponent(side))) - only(post.unit)) {
      const Place at = battle_.at(other);
      const int limit = battle_.setup().table ? 9 * base_width / 2 : 4;
      if (std::abs(at.x - post.pose.at.x) > limit || std::abs(at.y - post.pose.at.y) > limit)
        continue;
      const int ring = std::max(0, (apart(post.pose.at, at) - 45) / 100);
      const bool own = battle_.side(other) == side;
      if (ring > (own ? 2 : 3)) continue;
      const Post& near = survey_.post(other);
      const int force =
          in_full * near.dice * (near.troop().swords ? 2 : 1) * (2 + near.blocks) / 48;
      likeness_.add(own ? trait::comrade : trait::foe, 2 * ((3 * ring) + sector(post, at)),
                    {in_full / 2, force});
    }
  }

  /// The chance that a unit is there, and has an order, when its side next moves.
  [[nodiscard]] int readiness(PieceId unit) const {
    const int lives = sure - prospects_.fates[index(unit)].kills;
    if (battle_.side(unit) != viewer_) return lives;
    return lives * std::min(5, 2 + (3 * cards_[index(unit)] / 2)) / 4;
  }

  /// `share` is out of `sure`.
  void add_menace(Traits run, const Menace& menace, int share) {
    const Clash& met = menace.clash;
    const int place = (menace.touches ? 0 : 4) + (met.evades                       ? 3
                                                  : menace.aspect != Aspect::front ? 2
                                                  : met.value() > 0                ? 1
                                                                                   : 0);
    likeness_.add(
        run, 4 * place,
        {of_chance(share) / 2, of_worth((met.evades ? met.chase : met.harm) * share / sure),
         of_chance(met.kills * share / sure), of_worth(met.reply * share / sure)});
  }

  void add_threats(const Post& post) {
    Greatest worst;
    for (const Menace& menace : prospects_.menaces) {
      if (menace.to != post.unit) continue;
      const int share = readiness(menace.from);
      add_menace(trait::threat, menace, share);
      const bool favourite = prospects_.favourites[index(menace.from)] == post.unit;
      worst.add(of_worth(menace.clash.value() * share / sure), !favourite);
    }
    worst.enter(likeness_, trait::worst);
    for (const PieceId enemy : post.shooters) {
      const Post& from = survey_.post(enemy);
      if (!survey_.in_view(from, post)) continue;
      likeness_.add(trait::shots, 0,
                    {in_full / 2, 2 * of_worth(volley(survey_, post, from.troop().shot_dice))});
    }
  }

  void add_openings(const Post& post) {
    Greatest best;
    for (const Menace& menace : prospects_.menaces) {
      if (menace.from != post.unit) continue;
      const int share = sure - prospects_.fates[index(menace.to)].kills;
      add_menace(trait::opening, menace, share);
      const bool shared = !(survey_.post(menace.to).strikers - only(post.unit)).empty();
      best.add(of_worth(menace.clash.value() * share / sure), shared);
    }
    best.enter(likeness_, trait::best);
    likeness_.add(trait::shots, 2,
                  {2 * of_worth(appraisal_.aim(post)), in_full * post.marks.size() / 3});
  }

  Survey& survey_;
  const Battle& battle_;
  Appraisal appraisal_;
  Side viewer_;
  bool moved_;
  Portrait& portrait_;
  Prospects prospects_;
  std::array<int, max_pieces> cards_{};  ///< Those in the viewer's hand that could order each unit.
  Likeness likeness_;
};

}  // namespace

Work paint(const Battle& battle, Side viewer, bool moved, Portrait& portrait) {
  return with_survey(battle, [&](Survey& survey) {
    Painter(survey, viewer, moved, portrait).paint();
    return survey.work();
  });
}

}  // namespace acies::cards::doctrine
