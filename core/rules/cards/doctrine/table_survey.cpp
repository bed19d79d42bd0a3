#include "core/rules/cards/doctrine/table_survey.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "core/rules/cards/doctrine/manoeuvres.hpp"
#include "core/rules/cards/table/bases.hpp"

namespace acies::cards::doctrine {
namespace {

constexpr int half_width = base_width / 2;
/// Between the centres of units that may support or hinder each other.
constexpr int neighbourhood = 12 * inch;
/// What the corners of two bases may add to a reach measured between their centres.
constexpr int corners = 6 * inch;

/// The square of the distance from a point to a base.
Wide squared_gap(Pose pose, int half_depth, Place point) {
  const Bearing seen = bearing(pose, point);
  return squared(std::max<Wide>(0, (std::abs(seen.right) / unity) - half_width)) +
         squared(std::max<Wide>(0, (std::abs(seen.ahead) / unity) - half_depth));
}

}  // namespace

TableSurvey::TableSurvey(const Battle& battle, const Doctrine& doctrine)
    : Survey(battle, doctrine) {
  for (const PieceId unit : units(Side::first) | units(Side::second)) {
    half_depths_[index(unit)] = battle.muster(unit).depth() / 2;
    if (battle.troop(unit).light_foot()) light_foot_.add(unit);
  }
  for (std::size_t at = 0; at < battle.setup().columns; ++at) {
    const Column& column = battle.columns[at];
    if (column.size() > 0) followers_ = followers_ | (column.members() - only(column.units[0]));
  }
  spend(60);
}

PieceSet TableSurvey::passable(const Post& post) const {
  const PieceSet own = units(post.muster->side);
  if (light_foot_.has(post.unit)) return own;
  return (own & light_foot_) | (post.in_column ? battle().file_of(post.unit) : PieceSet{});
}

bool TableSurvey::barred(Place from, Place to, PieceSet among, int width) const {
  const Wide east = to.x - from.x;
  const Wide south = to.y - from.y;
  const Wide length = squared(east) + squared(south);
  for (const PieceId other : among) {
    const Place at = battle().at(other);
    const Wide along = ((at.x - from.x) * east) + ((at.y - from.y) * south);
    const Wide aside = ((at.x - from.x) * south) - ((at.y - from.y) * east);
    if (along > length / 8 && along < length * 7 / 8 && squared(aside) < squared(width) * length) {
      return true;
    }
  }
  return false;
}

bool TableSurvey::alongside(const Post& post, PieceId other) const {
  const Pose theirs = battle().pose(other);
  const Slope angle = slope_of(theirs.heading, post.pose.heading);
  const int along = std::abs(angle.cosine);
  const int across = std::abs(angle.sine);
  const Bearing seen = bearing(post.pose, theirs.at);
  const Wide aside = std::abs(seen.right) - (half_width * along) - (half_depth(other) * across);
  const Wide ahead = std::abs(seen.ahead) - (half_width * across) - (half_depth(other) * along);
  return squared(std::max<Wide>(0, (aside / unity) - half_width)) +
             squared(std::max<Wide>(0, (ahead / unity) - half_depth(post.unit))) <=
         squared(adjacent_gap);
}

int TableSurvey::room(const Post& post) const {
  const Place at = post.pose.at;
  const bool south = rearwards(battle(), post.muster->side) == Heading::south;
  const Place own = footprint(battle(), post.unit, post.pose).extent();
  int free = (south ? battle().setup().table->depth - at.y : at.y) - own.y;
  for (const PieceId other : post.near - passable(post)) {
    const Place theirs = battle().at(other);
    const int behind = south ? theirs.y - at.y : at.y - theirs.y;
    if (behind <= inch) continue;
    const Place size = footprint(battle(), other).extent();
    const int gap = std::max(0, behind - own.y - size.y);
    // A retreat may lean by 30 degrees.
    if (std::abs(theirs.x - at.x) + (gap * 4 / 7) < own.x + size.x) free = std::min(free, gap);
  }
  return std::clamp(free, 0, post.troop().retreat);
}

PieceSet TableSurvey::vicinity(const Post& post) const {
  const Reach own = reach(post.unit);
  const auto within = [&](PieceId other, int distance) {
    return squared_distance(post.pose.at, battle().at(other)) <= squared(own.move + distance);
  };
  const Side side = post.muster->side;
  return those(units(side), [&](PieceId other) { return within(other, neighbourhood); }) |
         those(units(opponent(side)), [&](PieceId enemy) {
           const Reach theirs = reach(enemy);
           return within(enemy,
                         corners + std::max({own.move, own.range, theirs.move, theirs.range}));
         });
}

void TableSurvey::find_quarry(Post& post, PieceSet enemies) const {
  const auto nearest = [&](PieceSet among) {
    std::pair found{std::numeric_limits<Wide>::max(), PieceId::none};
    for (const PieceId enemy : among) {
      const Wide apart = squared_distance(post.pose.at, battle().at(enemy));
      if (apart < found.first) found = {apart, enemy};
    }
    return found;
  };
  const auto [least, closest] = nearest(enemies);
  post.nearest = post.quarry = closest;
  int way = closest == PieceId::none ? 0 : square_root(least);
  if (const PieceSet shy = elusive(post); shy.has(closest)) {
    way += weight(Weight::elusive) * base_width / 100;
    if (const auto [apart, other] = nearest(enemies - shy); apart < squared(way)) {
      post.quarry = other;
      way = square_root(apart);
    }
  }
  const int wanted = half_width + (stands_off(post) ? reach(post.unit).range : inch);
  post.to_go = std::max(0, way - wanted) * 100 / base_width;
}

void TableSurvey::look_at_enemy(Post& post, PieceSet enemies) const {
  const Reach own = reach(post.unit);
  post.strikers = post.shooters = post.prey = post.marks = {};
  for (const PieceId enemy : enemies) {
    const Wide apart = squared_distance(post.pose.at, battle().at(enemy));
    const Reach theirs = reach(enemy);
    const auto within = [&](int distance) {
      return apart <= squared(distance) ? only(enemy) : PieceSet{};
    };
    post.near = post.near | within(neighbourhood);
    post.strikers = post.strikers | within(theirs.move + corners);
    post.shooters = post.shooters | within(theirs.range + half_width);
    post.prey = post.prey | within(own.move + corners);
    post.marks = post.marks | within(own.range + half_width);
  }
  post.strikers = post.strikers - followers_;
  post.shooters = post.shooters & armed();
  if (own.range == 0) post.marks = {};
}

void TableSurvey::locate(Post& post) {
  spend(6);
  const Side side = post.muster->side;
  PieceSet enemies = units(opponent(side));
  const Wide gone = squared_distance(post.pose.at, battle().at(post.unit));
  if (post.nearest == PieceId::none || gone > squared(reach(post.unit).move + slide_step)) {
    post.vicinity = vicinity(post);
  } else {
    enemies = (enemies & post.vicinity) | only(post.nearest) | only(post.quarry);
  }
  const PieceSet file = post.in_column ? battle().file_of(post.unit) : only(post.unit);
  post.near =
      centred_near(battle(), post.pose.at, neighbourhood, (post.vicinity & units(side)) - file);
  post.friends = (file - only(post.unit)) |
                 those(post.near, [&](PieceId other) { return alongside(post, other); });
  find_quarry(post, enemies);
  look_at_enemy(post, enemies & post.vicinity);
  const int retreat = post.troop().retreat;
  const int free = (post.strikers | post.shooters).empty() ? retreat : room(post);
  post.toll = free < retreat ? battle().field().toll(post.troop(), retreat - free) : 0;
  post.hemmed = free < base_width;
}

bool TableSurvey::keeps_up(PieceId other, Pose from, Pose to) const {
  return bearing(from, to.at).ahead > 0 && std::abs(turn_between(from.heading, to.heading)) <= 1 &&
         squared_distance(from.at, to.at) <= squared(battle().troop(other).move + slide_step);
}

bool TableSurvey::closes_with(PieceId unit, PieceSet enemies) const {
  if (followers_.has(unit)) return false;
  const Wide most = squared(reach(unit).move + half_width);
  for (const PieceId enemy : enemies) {
    if (squared_distance(battle().at(unit), battle().at(enemy)) <= most) return true;
  }
  return false;
}

PieceSet TableSurvey::hindered(const Post& post) const {
  return those(post.near - passable(post) - followers_, [&](PieceId other) {
    const Place at = battle().at(other);
    if (std::abs(post.pose.at.x - at.x) >= base_width - inch) return false;
    const bool south = rearwards(battle(), battle().side(other)) == Heading::south;
    const int behind = south ? post.pose.at.y - at.y : at.y - post.pose.at.y;
    return behind > inch && behind < battle().troop(other).retreat;
  });
}

std::optional<Onset> TableSurvey::onset(const Post& from, const Post& to) {
  constexpr int corner = inch;
  constexpr int lane = 4 * inch;
  const int stretch = reach(from.unit).move + half_depth(from.unit) + corner;
  if (followers_.has(from.unit) ||
      squared_gap(to.pose, half_depth(to.unit), from.pose.at) > squared(stretch) ||
      bearing(from.pose, to.pose.at).ahead < -Wide{corner} * unity) {
    return {};
  }
  if (followers_.has(to.unit)) {
    const Bearing seen = bearing(to.pose, from.pose.at);
    if (seen.ahead > 0 && std::abs(seen.right) < Wide{base_width} * unity) return {};
  }
  const PieceSet others = (from.near | to.near) - passable(from) - only(from.unit) - only(to.unit);
  if (barred(from.pose.at, to.pose.at, others, lane)) return {};
  return Onset{.aspect = zone_of(to.pose, 2 * half_depth(to.unit), from.pose.at)};
}

Aspect TableSurvey::aspect(const Post& from, const Post& to) const {
  const int depth = 2 * half_depth(to.unit);
  return std::min(
      zone_of(to.pose, depth, from.pose.at),
      zone_of(battle().opening_pose(to.unit), depth, battle().opening_pose(from.unit).at));
}

bool TableSurvey::in_view(const Post& from, const Post& to) const {
  const PieceSet others = (from.near | to.near) - only(from.unit) - only(to.unit);
  return squared_gap(from.pose, half_depth(from.unit), battle().at(from.nearest)) >
             squared(half_depth(from.nearest) + inch) &&
         !barred(from.pose.at, to.pose.at, others, 2 * inch);
}

PieceSet TableSurvey::contacts(PieceId unit, Pose pose) const {
  return reached(battle(), unit, pose);
}

bool TableSurvey::masks_a_friend(const Post& post) const {
  if (squared_distance(post.pose.at, battle().at(post.nearest)) > squared(base_width + inch)) {
    return false;
  }
  for (const PieceId other : (post.near & units(post.muster->side)) - light_foot_) {
    const Bearing seen = bearing(battle().pose(other), post.pose.at);
    if (seen.ahead > 0 && std::abs(seen.right) < Wide{base_width - inch} * unity) return true;
  }
  return false;
}

int TableSurvey::posture(const Post& post) const {
  if (post.nearest == PieceId::none) return 0;
  const PieceSet file = post.in_column ? battle().file_of(post.unit) : PieceSet{};
  bool linked = false;
  bool dressed = false;
  for (const PieceId other : post.friends - file) {
    linked = linked || battle().muster(other).command == post.muster->command;
    dressed = dressed || battle()[other].heading == post.pose.heading;
  }
  const Heading towards = heading_towards(post.pose.at, battle().at(post.quarry));
  const int away = std::max(0, std::abs(turn_between(post.pose.heading, towards)) - 2);
  return (linked ? weight(Weight::link) : 0) + (dressed ? weight(Weight::dress) : 0) -
         (away * weight(Weight::facing)) -
         (post.screens() && masks_a_friend(post) ? weight(Weight::mask) : 0);
}

void TableSurvey::add_moves(const Battle& ordered, PieceId piece, bool thorough, Options& options) {
  if (battle().is_leader(piece)) {
    add_rides(*this, ordered, piece, options);
  } else if (!followers_.has(piece)) {
    add_manoeuvres(*this, ordered, piece, thorough, options);
  }
}

}  // namespace acies::cards::doctrine
