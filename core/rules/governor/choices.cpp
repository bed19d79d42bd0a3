#include "core/rules/governor/choices.hpp"

#include "core/rules/governor/sums.hpp"

namespace acies::governor {
namespace {

/// The clauses of a rule, each of which allows some spaces. It can tell why one space is refused.
class Clauses {
 public:
  explicit Clauses(Space asked = Space::none) : asked_(asked) {}

  Clauses& where(Spaces met, const Refusal& otherwise) {
    if (!bar_ && !met.has(asked_)) bar_ = otherwise;
    spaces_ = spaces_ & met;
    return *this;
  }
  Clauses& unless(const Bar& bar) { return bar ? where({}, *bar) : *this; }
  Clauses& given(bool met, const Refusal& otherwise) { return met ? *this : where({}, otherwise); }

  [[nodiscard]] Spaces spaces() const { return spaces_; }
  /// The first clause that the space asked about fails.
  [[nodiscard]] Bar bar() const { return bar_; }

 private:
  Space asked_;
  Spaces spaces_ = all_spaces;
  Bar bar_;
};

constexpr Refusal too_far{"That is out of reach: a legion follows roads, then one dashed track.",
                          "GV-4"};
constexpr Refusal no_coins{"You have too few coins.", "GV-8"};
constexpr Refusal no_room{"A legion holds at most 4 cohorts and 3 auxiliaries.", "GV-8"};
constexpr Refusal not_now{"That is not one of your choices just now.", "GV-12"};

/// GV-14.
Bar price_bar(const Setup& setup, const State& state, int actions, int bribe = 0) {
  const Price price = price_of(state, actions, bribe);
  if (state.bought + price.bought > setup.numbers.extra_actions) {
    return Refusal{"You have too few actions, and may buy no more this year.", "GV-14"};
  }
  if (price.coins <= state.coins) return std::nullopt;
  if (price.bought == 0) return no_coins;
  return Refusal{"You have too few actions, and too few coins to buy more.", "GV-14"};
}

/// What the clauses of every action ask of the map, worked out once.
struct Ground {
  Ground(const Setup& setup, const State& state) : unpaid(price_bar(setup, state, 1)) {
    // The price is the first clause of them all.
    if (unpaid) return;
    restless = state.holding(1);
    hosts = state.holding(2);
    led = state.led();
    for (const Legion legion : all_legions) reach[legion] = state.reach(state.legions[legion].at);
    forced_march = reach[state.agricola] | state.reach(reach[state.agricola] - restless);
    for (const Space box : state.risen) {
      if (box != Space::none) lairs.add(box);
    }
    for (const Space box : hosts) {
      if (state.units_in(box) >= 3) hordes.add(box);
    }
  }

  Bar unpaid;
  Spaces restless;  ///< With a tribal unit,
  Spaces hosts;     ///< with two or more,
  Spaces hordes;    ///< and with three or more.
  Spaces led;
  Spaces lairs;  ///< Where the leaders stand.
  Table<Legion, Spaces, 3> reach{};
  Spaces forced_march;  ///< Agricola's two moves (GV-16, GV-19).
};

Clauses legion_clauses(const State& state, const Ground& ground, Verb verb, Legion legion,
                       Space asked = Space::none) {
  const Force& force = state.legions[legion];
  const bool twice = legion == state.agricola && (verb == Verb::march || verb == Verb::peace);
  Clauses clauses(asked);
  clauses.unless(ground.unpaid).where(twice ? ground.forced_march : ground.reach[legion], too_far);
  if (verb == Verb::march) {
    clauses.where(all_spaces - Spaces{force.at}, {"The legion is already there.", "GV-16"});
  } else if (verb == Verb::suppress) {
    clauses.where(ground.restless, {"There is nobody there to suppress.", "GV-17"})
        .where(boxes - ground.hordes, {"Three or more units need a battle.", "GV-17"})
        .where(boxes - ground.lairs, {"Only a battle can beat a leader's own tribe.", "GV-17"});
  } else if (verb == Verb::garrison) {
    clauses.where(boxes - ground.restless, {"A fort needs a quiet tribe.", "GV-18"})
        .where(boxes - ground.led, {"No fort can be built in a leader's region.", "GV-18"})
        .where(boxes - state.garrisons, {"There is a fort there already.", "GV-18"})
        .given(force.of_rank(1) > 0, {"A fort needs one of the legion's rank 1 cohorts.", "GV-18"})
        .given(force.cohorts() > 1, {"The legion must keep a cohort.", "GV-18"});
  } else if (verb == Verb::peace) {
    clauses
        .where(all_spaces - ground.restless,
               {"Peacekeeping needs a camp or a quiet tribe.", "GV-19"})
        .where(all_spaces - ground.led, {"No peace can be kept in a leader's region.", "GV-19"});
  } else {
    clauses.where(ground.hosts, {"A battle needs at least 2 tribal units.", "GV-20"});
  }
  return clauses;
}

Clauses parley_clauses(const Setup& setup, const State& state, const Ground& ground, int bribe,
                       Space asked = Space::none) {
  const Space at = state.agricola_at();
  Clauses clauses(asked);
  clauses.given(bribe >= 1 && bribe <= most_bribe, {"A bribe is 1, 2 or 3 coins.", "GV-21"})
      .unless(price_bar(setup, state, 1, bribe))
      .given(boxes.has(at), {"Agricola cannot negotiate from a camp.", "GV-21"})
      .given(!ground.led.has(at), {"Nobody will talk while their leader is in arms.", "GV-21"})
      .where(boxes.has(at) ? (adjacent(at) | Spaces{at}) & boxes_of(region_of(at)) : Spaces{},
             {"Agricola must be there, or next door in the same region.", "GV-21"})
      .where(ground.restless, {"There is nobody there to win over.", "GV-21"});
  return clauses;
}

Clauses works_clauses(const Setup& setup, const State& state, Space asked = Space::none) {
  Spaces fresh;
  Spaces open = state.begun;
  for (const Region region : all_regions) {
    if (!state.built.has(region)) fresh |= boxes_of(region);
    if (((state.begun | state.complete) & boxes_of(region)).empty()) open |= boxes_of(region);
  }
  Clauses clauses(asked);
  clauses.where(boxes, {"No town can be built in a camp.", "GV-2"})
      .where(fresh, {"Each region allows one piece of work a year.", "GV-40"})
      .where(open, {"This region has its one town already.", "GV-8"})
      .where(state.quiet(), {"A town needs a quiet tribe.", "GV-40"})
      .where(boxes_of(Region::south) | state.garrisons,
             {"Outside the South, a town needs a fort.", "GV-40"})
      .given(state.coins >= setup.numbers.settlement_price, no_coins);
  return clauses;
}

/// `near` is `near_agricola`.
Bar attach_bar(const State& state, Legions near, Legion legion) {
  if (state.attached) return Refusal{"Agricola may change legion once a year.", "GV-15"};
  if (legion == state.agricola) return Refusal{"Agricola is with that legion already.", "GV-22"};
  if (near.has(legion)) return std::nullopt;
  return Refusal{"That legion is out of Agricola's reach.", "GV-22"};
}

Bar reorganise_bar(const State& state, Legions near) {
  if (state.reorganised) return Refusal{"You may reorganise once a year.", "GV-15"};
  if (near != Legions{state.agricola}) return std::nullopt;
  return Refusal{"No other legion is within Agricola's reach.", "GV-23"};
}

Legions with_room_for(const State& state, Member member) {
  Legions found;
  for (const Legion legion : all_legions) {
    if (state.legions[legion].has_room_for(member)) found.add(legion);
  }
  return found;
}

Bar hire_bar(const State& state, Member member) {
  if (state.coins < 1) return no_coins;
  return with_room_for(state, member).empty() ? Bar(no_room) : std::nullopt;
}

Bar recruit_bar(const State& state) {
  if (state.agenda.top().number >= 2) return Refusal{"You may recruit 2 cohorts a year.", "GV-39"};
  if (state.points < 1) return Refusal{"A new cohort costs a point.", "GV-39"};
  if (state.free_recruits() < 1) return Refusal{"All 7 rank 1 pieces are in use.", "LN-5"};
  return with_room_for(state, cohort(1)).empty() ? Bar(no_room) : std::nullopt;
}

void list_actions(const Setup& setup, const State& state, ActionList& actions) {
  const Openings open = openings(setup, state);
  const auto list = [&](Action action, Spaces spaces) {
    for (const Space space : spaces) {
      action.place = site_place(static_cast<std::size_t>(space));
      actions.push_back(action);
    }
  };
  for (const Legion legion : all_legions) {
    for (const Verb verb : legion_verbs) list(make(verb, legion), open.of(verb, legion));
    if (open.attach.has(legion)) actions.push_back(make(Verb::attach, legion));
  }
  for (int bribe = 1; bribe <= most_bribe; ++bribe) {
    list(make(Verb::negotiate, Space::none, bribe), open.parley(bribe));
  }
  if (open.reorganise) actions.push_back(make(Verb::reorganise));
  actions.push_back(make(Verb::pass));
}

/// The units of `legion` for which `list_transfers` would find a place.
Members movable(const State& state, Legion legion) {
  const Force& force = state.legions[legion];
  Members found;
  const Members members = force.members();
  for (const Legion other : state.party - Legions{legion}) {
    const Force& taker = state.legions[other];
    if (taker.cohorts() < most_cohorts && force.cohorts() > 1) return members;
    found |= members - any_cohort;
    for (const Member member : members& any_cohort) {
      if (taker.cohorts() > taker.of_rank(rank_of(member))) found.add(member);
    }
  }
  return found;
}

Members pickable(const State& state, Legion legion) {
  const Force& force = state.legions[legion];
  if (state.step() == Step::dismiss) return force.members() - any_cohort;
  if (!state.party.has(legion)) return {};
  if (state.step() == Step::eagle) {
    return force.cohorts() > 1 ? force.members() & any_cohort : Members{};
  }
  return state.agenda.top().number < most_transfers ? movable(state, legion) : Members{};
}

void list_picks(const State& state, ActionList& actions) {
  for (const Legion legion : all_legions) {
    for (const Member member : pickable(state, legion)) {
      actions.push_back(make(Verb::pick, legion, member));
    }
  }
}

void list_promotions(const State& state, ActionList& actions) {
  for (const Legion legion : state.party) {
    for (const Member member : state.legions[legion].promotable) {
      if (rank_of(member) > 1 || state.free_veterans() > 0) {
        actions.push_back(make(Verb::promote, legion, member));
      }
    }
  }
}

bool may_dismiss(const State& state) {
  return std::ranges::any_of(state.legions,
                             [](const Force& force) { return !force.auxiliaries.empty(); });
}

void list_levy(const State& state, ActionList& actions) {
  for (const Chit unit : state.drawn) {
    if (hire_bar(state, auxiliary(unit))) continue;
    actions.push_back(make(Verb::hire, Space::none, static_cast<int>(auxiliary(unit))));
  }
  if (!recruit_bar(state)) actions.push_back(make(Verb::recruit));
  if (may_dismiss(state)) actions.push_back(make(Verb::dismiss));
}

/// Why an action of the Action Phase is not listed.
Bar action_bar(const Setup& setup, const State& state, Action action) {
  const Verb verb = verb_of(action);
  if (verb == Verb::negotiate) {
    return parley_clauses(setup, state, Ground(setup, state), action.value, space_of(action)).bar();
  }
  if (verb == Verb::reorganise) return reorganise_bar(state, near_agricola(state));
  if (!all_legions.has(legion_of(action))) return std::nullopt;
  if (verb == Verb::attach) return attach_bar(state, near_agricola(state), legion_of(action));
  if (verb < Verb::march || verb > Verb::battle) return std::nullopt;
  return legion_clauses(state, Ground(setup, state), verb, legion_of(action), space_of(action))
      .bar();
}

/// Why an action is not listed, if there is more to say than that.
Bar explain(const Setup& setup, const State& state, Action action) {
  const Verb verb = verb_of(action);
  const Step step = state.step();
  if (step == Step::over) return Refusal{"The campaign is over.", "GV-43"};
  if (step == Step::action) return action_bar(setup, state, action);
  if (step == Step::works && verb == Verb::build) {
    return works_clauses(setup, state, space_of(action)).bar();
  }
  if (step == Step::levy && verb == Verb::recruit) return recruit_bar(state);
  if (step == Step::levy && verb == Verb::hire) {
    if (state.drawn.has(chit_of(member_of(action)))) return hire_bar(state, member_of(action));
    return Refusal{"Only the units that were drawn can be hired.", "GV-39"};
  }
  if (step == Step::join && verb == Verb::join) {
    if (joining(state.agenda.top()) == Verb::march) {
      return Refusal{"Only another legion from the same place can march along.", "GV-16"};
    }
    return Refusal{"Each further legion must be within reach, and costs an action.", "GV-20"};
  }
  if (step == Step::ambush && verb == Verb::defend) {
    return Refusal{"The legion that fights must be where the ambush is.", "LN-10"};
  }
  if (step == Step::promote && verb == Verb::promote) {
    return Refusal{"A legion may promote one cohort that rolled a die, if a piece is free.",
                   "LN-31"};
  }
  if ((step == Step::post || step == Step::transfer) && verb == Verb::send) {
    return Refusal{"A legion holds 1 to 4 cohorts and up to 3 auxiliaries.", "GV-8"};
  }
  return std::nullopt;
}

/// The shortest single move, or nothing.
std::vector<Place> one_move(const State& state, Space from, Space to) {
  if (from == to) return {place_of(from)};
  std::vector<std::vector<Place>> ways{{place_of(from)}};
  Spaces seen{from};
  for (std::size_t at = 0; at < ways.size(); ++at) {
    std::vector<Place> way = ways[at];
    const Space end = space_at(way.back());
    way.push_back(place_of(to));
    if (adjacent(end).has(to)) return way;
    for (const Space next : state.roads_from(end) - seen) {
      seen.add(next);
      way.back() = place_of(next);
      ways.push_back(way);
    }
  }
  return {};
}

}  // namespace

// Flattened, so that the compiler drops the refusals, which nobody reads here.
[[gnu::flatten]] Openings openings(const Setup& setup, const State& state) {
  const Ground ground(setup, state);
  const Legions near = near_agricola(state);
  Openings open;
  for (const Legion legion : all_legions) {
#pragma GCC unroll 5
    for (std::size_t at = 0; at < legion_verbs.size(); ++at) {
      open.places[legion][at] = legion_clauses(state, ground, legion_verbs[at], legion).spaces();
    }
    if (!attach_bar(state, near, legion)) open.attach.add(legion);
  }
  for (int bribe = 1; bribe <= most_bribe; ++bribe) {
    const Spaces willing = parley_clauses(setup, state, ground, bribe).spaces();
    if (willing.empty()) break;
    open.bribes[static_cast<std::size_t>(bribe - 1)] = willing;
  }
  open.reorganise = !reorganise_bar(state, near);
  return open;
}

// Moves and exchanges that keep every legion within GV-8 can reach any arrangement that does.
void list_transfers(const State& state, Legion from, Member member, ActionList& actions) {
  const bool is_cohort = rank_of(member) > 0;
  for (const Legion legion : state.party - Legions{from}) {
    const Force& force = state.legions[legion];
    if (force.has_room_for(member) && (!is_cohort || state.legions[from].cohorts() > 1)) {
      actions.push_back(make(Verb::send, legion));
    }
    const Members alike = is_cohort ? force.members() & any_cohort : force.members() - any_cohort;
    for (const Member other : alike - Members{member}) {
      actions.push_back(make(Verb::swap, legion, other));
    }
  }
}

void list_choices(const Setup& setup, const State& state, ActionList& actions) {
  actions.clear();
  const Task& task = state.agenda.top();
  const auto list = [&](Verb verb, Legions legions) {
    for (const Legion legion : legions) actions.push_back(make(verb, legion));
  };
  switch (task.step) {
    case Step::post:
      return list(Verb::send, with_room_for(state, task.member));
    case Step::command:
      return list(Verb::attach, all_legions);
    case Step::action:
      return list_actions(setup, state, actions);
    case Step::join:
      list(Verb::join, could_join(setup, state, joining(task), task.box, state.party));
      return actions.push_back(make(Verb::go));
    case Step::ambush:
      return list(Verb::defend, state.legions_in({task.box}));
    case Step::eagle:
    case Step::dismiss:
      return list_picks(state, actions);
    case Step::transfer:
      return list_transfers(state, static_cast<Legion>(task.number), task.member, actions);
    case Step::promote:
      list_promotions(state, actions);
      break;
    case Step::reorganise:
      list_picks(state, actions);
      break;
    case Step::levy:
      list_levy(state, actions);
      break;
    case Step::works:
      for (const Space box : works_clauses(setup, state).spaces()) {
        actions.push_back(make(Verb::build, box));
      }
      break;
    case Step::tribute:
      if (state.coins >= setup.numbers.point_price) actions.push_back(make(Verb::buy));
      break;
    default:
      return;
  }
  actions.push_back(make(Verb::done));
}

std::optional<Action> sole_choice(const Setup& setup, const State& state) {
  // The commonest steps need no list: they have `done`, and one other choice is soon found.
  if (state.step() == Step::levy && may_dismiss(state)) return std::nullopt;
  if (state.step() == Step::reorganise && !pickable(state, state.party.front()).empty()) {
    return std::nullopt;
  }
  ActionList actions;
  list_choices(setup, state, actions);
  return actions.size() == 1 ? std::optional(actions[0]) : std::nullopt;
}

Bar bar_to(const Setup& setup, const State& state, Action action) {
  ActionList actions;
  list_choices(setup, state, actions);
  if (actions.contains(action)) return std::nullopt;
  return explain(setup, state, action).value_or(not_now);
}

Bar bar_at(const Setup& setup, const State& state, Place place) {
  const Space space = space_at(place);
  if (state.step() == Step::works) return works_clauses(setup, state, space).bar();
  if (state.step() != Step::action) return explain(setup, state, {}).value_or(not_now);
  for (const Legion legion : state.legions_in(space == Space::none ? Spaces{} : Spaces{space})) {
    if (!attach_bar(state, near_agricola(state), legion)) return std::nullopt;
  }
  ActionList actions;
  list_actions(setup, state, actions);
  if (space != Space::none && std::ranges::count(actions, place, &Action::place) > 0) {
    return std::nullopt;
  }
  return price_bar(setup, state, 1).value_or(too_far);
}

Legions could_join(const Setup& setup, const State& state, Verb verb, Space box, Legions party) {
  if (verb == Verb::march) return state.legions_in({state.legions[party.front()].at}) - party;
  Legions found;
  if (price_bar(setup, state, party.size() + 1)) return found;
  for (const Legion legion : all_legions - party) {
    if (state.reach(state.legions[legion].at).has(box)) found.add(legion);
  }
  return found;
}

Legions near_agricola(const State& state) {
  return state.legions_in(state.reach(state.agricola_at()));
}

Legions eagleless(const State& state) {
  Legions found;
  for (const Legion legion : state.party) {
    if (state.legions[legion].cohorts() == 0) found.add(legion);
  }
  return found;
}

std::vector<Place> route(const State& state, Space from, Space to) {
  std::vector<Place> best = one_move(state, from, to);
  if (!best.empty()) return best;
  for (const Space halt : state.reach(from) - state.holding(1)) {
    if (!state.reach(halt).has(to)) continue;
    std::vector<Place> way = one_move(state, from, halt);
    const std::vector<Place> onward = one_move(state, halt, to);
    way.insert(way.end(), onward.begin() + 1, onward.end());
    if (best.empty() || way.size() < best.size()) best = std::move(way);
  }
  return best;
}

}  // namespace acies::governor
