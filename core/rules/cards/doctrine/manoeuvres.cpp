#include "core/rules/cards/doctrine/manoeuvres.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/rules/cards/movement.hpp"
#include "core/rules/cards/planning/planning.hpp"
#include "core/rules/cards/table/bases.hpp"
#include "core/rules/cards/table/slide.hpp"

namespace acies::cards::doctrine {
namespace {

class Manoeuvres {
 public:
  Manoeuvres(Survey& survey, const Battle& ordered, PieceId unit, Options& options)
      : survey_(&survey),
        ordered_(&ordered),
        post_(&survey.post(unit)),
        pace_(pace_of(ordered, unit)),
        march_(post_->troop().warband() ? std::min(pace_.distance, post_->troop().move)
                                        : pace_.distance),
        near_(full_surroundings(ordered, unit, pace_.distance)),
        options_(&options) {}

  void add_chief() {
    add_charges();
    const int onward = wheel_towards(ordered_->at(post_->quarry));
    advance(0, march_);
    advance(0, march_ / 2);
    if (march_ > table_length(2)) advance(0, table_length(1));
    if (std::abs(onward) > 1) {
      advance(onward, 0);
      advance(onward, march_ / 2);
      advance(onward, march_);
    }
    if (!post_->strikers.empty() && post_->nearest != post_->quarry) {
      advance(wheel_towards(ordered_->at(post_->nearest)), 0);
    }
    if (ordered_->can_shoot(post_->unit)) advance(onward, (post_->to_go * 6) + (inch / 2));
    if (!post_->strikers.empty()) step_back();
    if (!post_->strikers.empty() && post_->blocks <= 2 && !post_->in_column) {
      for (const int wheel : {-most_wheel, most_wheel}) advance(wheel, march_);
    }
    if (ordered_->moving()) add_places_in_line();
  }

  void add_others() {
    for (int wheel = -most_wheel; wheel <= most_wheel; ++wheel) {
      if (has_prey_ahead(wheel)) charge(wheel);
    }
    advance(0, march_ / 4);
    advance(0, march_ * 3 / 4);
    for (const int side : {-1, 1}) {
      for (const int wheel : {1, 2}) advance(side * wheel, march_);
      if (march_ <= table_length(1) && post_->strikers.empty()) continue;
      for (const int wheel : {4, 6}) advance(side * wheel, march_);
      advance(side * 3, march_ / 2);
    }
  }

 private:
  [[nodiscard]] Pose wheeled(int wheel) const {
    return {post_->pose.at, turned(post_->pose.heading, wheel)};
  }
  [[nodiscard]] int wheel_towards(Place point) const {
    return std::clamp(turn_between(post_->pose.heading, heading_towards(post_->pose.at, point)),
                      -most_wheel, most_wheel);
  }
  const Slide& way(int wheel) {
    const int slot = wheel + most_wheel;
    std::optional<Slide>& known = ways_[static_cast<std::size_t>(slot)];
    if (!known) {
      survey_->spend(post_->in_column ? 25 : 10);
      known.emplace(*ordered_, post_->unit, Stride{Verb::forward, wheel, pace_.distance}, near_);
    }
    return *known;
  }

  [[nodiscard]] Pose tail_after(Stride stride) const {
    const Stations stations = stations_after(*ordered_, post_->unit, stride);
    return stations[stations.size() - 1].pose;
  }

  void add(Stride stride, Pose end, PieceSet contacts) {
    const Action action = make(stride);
    if (std::ranges::find(*options_, action, &Option::action) != options_->end()) return;
    const bool forward = stride.gait == Verb::forward;
    const bool charges = forward && stride.distance > march_;
    if ((charges || pace_.weaving) && ordered_->moving() &&
        !ordered_move(*ordered_, post_->unit, action)) {
      return;
    }
    options_->push_back({.action = action,
                         .pose = end,
                         .contacts = contacts,
                         .tail = post_->in_column ? tail_after(stride) : Pose{},
                         .battles = Survey::has_breath(*ordered_, post_->troop(), stride.distance),
                         .charge = charges});
  }

  /// Goes as far as it can up to `most`, and meets any enemy who stops it there.
  void go(int wheel, int most) {
    const Slide& slid = way(wheel);
    const int distance = slid.last_clear(most);
    if (distance < (wheel == 0 ? slide_step : 0)) return;
    const bool meets = distance == slid.reach && slid.blocker != PieceId::none &&
                       ordered_->side(slid.blocker) != post_->muster->side;
    if (!meets && distance > march_) return;
    add({Verb::forward, wheel, distance},
        {point_at(wheeled(wheel), 0, distance), wheeled(wheel).heading},
        meets ? only(slid.blocker) : PieceSet{});
  }
  void advance(int wheel, int distance) { go(wheel, std::min(distance, march_)); }

  /// Says whom it would meet, if it can end its move there.
  PieceId charge(int wheel) {
    const Slide& slid = way(wheel);
    if (slid.blocker == PieceId::none || ordered_->side(slid.blocker) == post_->muster->side ||
        !slid.clear(slid.reach)) {
      return PieceId::none;
    }
    go(wheel, slid.reach);
    return slid.blocker;
  }

  void add_charges() {
    charge(0);
    const bool runs = pace_.distance > post_->troop().move;
    for (const PieceId enemy : runs ? post_->prey | post_->near : post_->prey) {
      const Place at = ordered_->at(enemy);
      if (ordered_->side(enemy) == post_->muster->side ||
          bearing(post_->pose, at).ahead < -Wide{inch} * unity) {
        continue;
      }
      const int wheel = wheel_towards(at);
      if (charge(wheel) != enemy && wheel != 0) charge(wheel > 0 ? wheel - 1 : wheel + 1);
    }
  }

  [[nodiscard]] bool has_prey_ahead(int wheel) const {
    for (const PieceId enemy : post_->prey) {
      const Bearing seen = bearing(wheeled(wheel), ordered_->at(enemy));
      if (seen.ahead > 0 && std::abs(seen.right) < Wide{base_width} * unity) return true;
    }
    return false;
  }

  void step_back() {
    Stride stride{Verb::back, 0, pace_.back};
    if (stride.distance <= 0) return;
    survey_->spend(10);
    stride.distance = Slide(*ordered_, post_->unit, stride, near_).last_clear(stride.distance);
    if (stride.distance > 0)
      add(stride, stations_after(*ordered_, post_->unit, stride)[0].pose, {});
  }

  /// Level with the front of each friend who has moved, and whom it would then stand beside.
  void add_places_in_line() {
    const Battle& battle = *ordered_;
    for (const PieceId other : battle.turn.stepped & battle.units(battle.active)) {
      const int wheel = turn_between(post_->pose.heading, battle[other].heading);
      if (std::abs(wheel) > most_wheel || battle.head_of(other) != other) continue;
      const Bearing seen = bearing(wheeled(wheel), battle.at(other));
      const int aside = std::abs(rounded(seen.right));
      const int ahead =
          rounded(seen.ahead) + ((battle.muster(other).depth() - post_->muster->depth()) / 2);
      if (aside >= base_width && aside <= base_width + adjacent_gap && ahead > 0) {
        advance(wheel, ahead + (slide_step / 2));
      }
    }
  }

  Survey* survey_;
  const Battle* ordered_;
  const Post* post_;
  Pace pace_;
  int march_;  ///< Its move short of a charge.
  Surroundings near_;
  Options* options_;
  std::array<std::optional<Slide>, (2 * most_wheel) + 1> ways_;
};

}  // namespace

void add_manoeuvres(Survey& survey, const Battle& ordered, PieceId unit, bool thorough,
                    Options& options) {
  if (survey.post(unit).nearest == PieceId::none) return;
  Manoeuvres manoeuvres(survey, ordered, unit, options);
  manoeuvres.add_chief();
  if (thorough) manoeuvres.add_others();
}

void add_rides(Survey& survey, const Battle& ordered, PieceId leader, Options& options) {
  const int most = pace_of(ordered, leader).distance;
  for (const PieceId unit : ordered.units(ordered.side(leader))) {
    const Place to = ordered.at(unit);
    if (ordered.paired(unit) || squared_distance(ordered.at(leader), to) > squared(most)) continue;
    survey.spend(3);
    if (!ordered.moving() || ordered_move(ordered, leader, make(Verb::move, to))) {
      options.push_back({.action = make(Verb::move, to), .pose = {to}, .host = unit});
    }
  }
  if (!options.empty() || ordered.paired(leader)) return;
  ActionList actions;
  chief_moves(ordered, leader, actions);
  survey.spend(50);
  for (const Action action : actions) options.push_back({.action = action, .pose = {action.place}});
}

}  // namespace acies::cards::doctrine
