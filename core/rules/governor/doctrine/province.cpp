#include "core/rules/governor/doctrine/province.hpp"

#include "core/rules/line/clash.hpp"

namespace acies::governor {

Province::Province(const Appraisal& appraisal, int point)
    : appraisal_(appraisal),
      point_(point * appraisal.aims.quiet / 100),
      spare_(std::clamp(actions_to_hand(appraisal.setup, appraisal.state) - 1, 0, 3)),
      building_(building_sites(appraisal.state) &
                (appraisal.state.begun | appraisal.state.garrisons)) {
  const State& state = appraisal.state;
  prizes_[Region::south] = point_;
  for (const Region region : all_regions - Regions{Region::south}) {
    const bool held = !(state.garrisons & boxes_of(region)).empty();
    const bool wanted = region != Region::caledonia && appraisal.later > 0;
    prizes_[region] = held ? 2 * point_ : wanted ? appraisal.aims.unheld : 0;
  }
  for (const Space box : state.holding(1)) {
    prospects_[box] = prospect(box, state.units_in(box), !state.legions_in({box}).empty());
  }
}

int Province::gain(Space box, int units, bool guarded) const {
  const Prospect& now = prospects_[box];
  const Prospect then = prospect(box, units, guarded);
  const int prize = prizes_[region_of(box)] * quiet(region_of(box), box) / certain;
  return now.burden - then.burden + (prize * (then.quiet - now.quiet) / certain);
}

int Province::holding(Region region) const {
  return region == Region::south ? 0 : ((2 * point_) - prizes_[region]) * quiet(region) / certain;
}

Province::Prospect Province::prospect(Space box, int units, bool guarded) const {
  if (units == 0) return {};
  const State& state = appraisal_.state;
  const Aims& aims = appraisal_.aims;
  const Region region = region_of(box);
  const bool fort = state.garrisons.has(box);

  // A lone unit may go home by itself (GV-35).
  const int bonus = (guarded || fort ? 2 : 0) - state.dead_recruits - state.dead_veterans;
  const int calm = units > 1 || state.risen[region] != Space::none
                       ? 0
                       : line::winning_faces(bonus, unit_of(state.stacks[box].units[0]).resistance);
  const Table<Region, int, 4> shares{{100, 100, aims.north, aims.far_north}};
  int each = region == Region::south ? aims.south : 0;
  if (appraisal_.later > 0) {
    each += (aims.rebel + (aims.rebel_year * appraisal_.later)) * shares[region] / 100;
  }
  const int lasting =
      (units * each) + (building_.has(box) && appraisal_.later > 0 ? aims.delay : 0);
  int burden = lasting * (line::die_faces - calm);
  if (!guarded && (fort || (state.begun | state.complete).has(box))) {
    burden += 2 * units * (appraisal_.later > 0 ? aims.raid : point_);
  }

  const int alone = certain * calm / line::die_faces;
  const int mend = (units == 1 ? aims.mend : aims.mend_host) * spare_;
  return {burden / line::die_faces, alone + ((certain - alone) * mend / 300)};
}

int Province::quiet(Region region, Space but) const {
  int chance = certain;
  for (const Space box : boxes_of(region)) {
    if (box != but) chance = chance * prospects_[box].quiet / certain;
  }
  return chance;
}

}  // namespace acies::governor
