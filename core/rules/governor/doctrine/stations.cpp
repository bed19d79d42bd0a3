#include "core/rules/governor/doctrine/stations.hpp"

namespace acies::governor {
namespace {

/// For a move after which the last chance of meeting Calgacus in full strength is gone.
constexpr int too_late = 10'000;

}  // namespace

Stations::Stations(const Appraisal& appraisal, const Province& province)
    : appraisal_(appraisal),
      posts_(posts_of(appraisal.state)),
      restless_(appraisal.state.holding(1)) {
  const State& state = appraisal.state;
  for (const Region region : {Region::wales, Region::north}) {
    if (state.risen[region] != Space::none) lairs_.add(state.risen[region]);
  }
  int promotion = 0;
  for (const Legion legion : all_legions) {
    promotion = std::max(promotion, appraisal.promotion(legion));
    const Space post = posts_[legion];
    if (restless_.has(post)) guards_[legion] = -province.gain(post, state.units_in(post), false);
  }
  for (const Space box : restless_) {
    const int task = province.gain(box, 0, true) + (state.units_in(box) > 1 ? promotion : 0);
    lures_[box] = task * appraisal.aims.foresight / 100;
  }
  worth_ = worth(posts_);
  if (appraisal.later > 1 || state.defeated.has(Chit::calgacus)) return;
  marches_ = expedition_.emplace(state).marches(posts_);
  gathering_ = appraisal.later == 0 &&
               marches_ + all_legions.size() <= actions_to_hand(appraisal.setup, state);
}

int Stations::gain(Legions party, Space space, int actions) {
  Posts posts = posts_;
  for (const Legion legion : party) posts[legion] = space;
  int gain = posts == posts_ ? 0 : worth(posts) - worth_;
  Spaces manned;
  for (const Space post : posts) manned.add(post);
  for (const Legion legion : party) {
    if (!manned.has(posts_[legion])) gain -= guards_[legion];
    manned.add(posts_[legion]);
  }
  if (!expedition_) return gain;
  const int marches = expedition_->marches(posts);
  const Aims& aims = appraisal_.aims;
  gain += (marches_ - marches) * (appraisal_.later == 0 ? aims.drive : aims.approach);
  return gathering_ && marches + all_legions.size() > actions ? gain - too_late : gain;
}

const Stations::Station& Stations::station(Space space) {
  // All the spaces on the roads have the same reach.
  if (paved.has(space)) space = Space::deva;
  Station& station = stations_[space];
  if (known_.has(space)) return station;
  known_.add(space);
  const Aims& aims = appraisal_.aims;
  station.near = appraisal_.state.reach(space);
  station.far = appraisal_.state.reach(station.near);
  station.worth = appraisal_.later > 0 ? aims.roam * station.near.size() : 0;
  if (!(station.near & lairs_).empty()) {
    station.worth += aims.hunt * aims.leader * (appraisal_.later + 1) / 100;
  }
  return station;
}

int Stations::worth(const Posts& posts) {
  Station all;
  for (const Space post : posts) {
    const Station& one = station(post);
    all.near |= one.near;
    all.far |= one.far;
    all.worth += one.worth;
  }
  for (const Space box : restless_& all.far) {
    all.worth += all.near.has(box) ? lures_[box] : lures_[box] / 3;
  }
  return all.worth;
}

}  // namespace acies::governor
