// The Hint's one line on why an action is worth taking.
#include <numeric>

#include <fmt/format.h>

#include "core/rules/empire/dice.hpp"
#include "core/rules/empire/doctrine/council.hpp"
#include "core/rules/empire/doctrine/doctrine.hpp"

namespace acies::empire {
namespace {

/// "2 chances in 3", for one legion.
std::string chances_of_taking(State state, Province target) {
  int ways = 1;
  int rolls = 1;
  const auto roll = [&] {
    int faces = 0;
    for (int face = 1; face <= die_faces; ++face) faces += attack_wins(state, target, face) ? 1 : 0;
    ways *= faces;
    rolls *= die_faces;
  };
  roll();
  if ((state.held & state.cities).has(target)) {
    state.held.remove(target);
    roll();
  }
  const int common = std::gcd(ways, rolls);
  return fmt::format("{} {} in {}", ways / common, ways == common ? "chance" : "chances",
                     rolls / common);
}

bool in_last_turn(const Council& council) { return council.state.turn == council.setup.last_turn; }

std::string_view for_how_long(const Council& council) {
  return in_last_turn(council) ? "a point" : "a point each turn";
}

std::string why_attack(const Council& council, Province target) {
  const State& state = council.state;
  const std::string_view name = name_of(target);
  const Provinces prizes = council.setup.prizes(state) - state.friendly;
  if (prizes.has(target)) {
    return fmt::format("{} is worth {}: {} to take it.", name, for_how_long(council),
                       chances_of_taking(state, target));
  }
  const auto touches = [&](const Region& region) { return region.targets.has(target); };
  if (std::ranges::count_if(council.realm, touches) > 1) {
    return fmt::format("Taking {} joins up your empire, so legions can cross it.", name);
  }
  for (const Wave& wave : council.inroads.waves()) {
    const Front before(wave.from, known_world - state.held);
    const Front after(wave.from, (known_world - state.held) | Provinces{target});
    if (after.provinces != Provinces{target} || before.provinces == after.provinces) continue;
    return after.sea_share() == 100
               ? fmt::format("Draws invaders from {} to a risky landing in {}.", name_of(wave.from),
                             name)
               : fmt::format("Even empty, {} would cost invaders from {} an army.", name,
                             name_of(wave.from));
  }
  if (const Provinces beyond = (links_of(target) & prizes) - links_of(state.friendly);
      !beyond.empty()) {
    return fmt::format("Opens the way to {}, which is worth {}.", name_of(beyond.front()),
                       for_how_long(council));
  }
  if (state.held.has(target))
    return fmt::format("Clears {}: invaders must spend an army to take it back.", name);
  return fmt::format("No army holds {}: {} to take it.", name, chances_of_taking(state, target));
}

bool is_frontier(const Council& council, Province at) {
  return std::ranges::any_of(council.inroads.waves(), [&](const Wave& wave) {
    return Front(wave.from, known_world - council.state.held).provinces.has(at);
  });
}

/// Why a defender is wanted in a province, or nothing if no wave is likely to come there. `left` is
/// where it comes from, if it marches.
std::optional<std::string> why_guard(const Council& council, Province post,
                                     Province left = Province::none) {
  const Inroads& inroads = council.inroads;
  std::optional<std::string> reason;
  int likeliest = 0;
  for (std::size_t which = 0; which < inroads.waves().size(); ++which) {
    const Wave& wave = inroads.waves()[which];
    const Front front(wave.from, known_world - council.state.held);
    const Provinces first = front.provinces;
    int chance = 0;
    bool by_sea = true;
    for (std::size_t each = inroads.root(which); each < inroads.halts()[inroads.root(which)].end;
         ++each) {
      const Halt& halt = inroads.halts()[each];
      if (halt.at != post) continue;
      chance += halt.chance;
      by_sea = by_sea && halt.landings == 2;
    }
    if (first.has(post)) chance *= 2;
    if (chance <= likeliest) continue;
    likeliest = chance;
    const std::string_view name = name_of(post);
    const std::string_view from = name_of(wave.from);
    if (first.has(left) && !is_frontier(council, post)) {
      const bool to_a_beach = by_sea && landings(wave.from, left, front.distance) == 0;
      reason = fmt::format("Falls back from {} to {}{}.", name_of(left), name,
                           to_a_beach ? ": a landing is easier to beat" : ", to meet fewer armies");
    } else if (by_sea) {
      reason = fmt::format("Guards {}: invaders landing from the sea are easier to beat.", name);
    } else if (first.has(post)) {
      reason = fmt::format("Guards {}, where invaders from {} {} first.", name, from,
                           first.size() == 1 ? "strike" : "may strike");
    } else {
      reason = fmt::format("Guards {}, which invaders from {} may reach.", name, from);
    }
  }
  return reason;
}

std::string why_raise(const Council& council, std::span<const Action> plan) {
  Province aim = Province::none;
  if (plan.size() > 1) {
    if (verb_of(plan[1]) == Verb::attack) aim = target_of(plan[1]);
  } else {
    Ventures ventures;
    list_ventures(council, ventures);
    ventures.keep_if([&](const Venture& each) { return each.order == plan.front(); });
    if (!ventures.empty()) aim = std::ranges::max(ventures, {}, &Venture::profit).at;
  }
  if (aim == Province::none) {
    return why_guard(council, target_of(plan.front()))
        .value_or(in_last_turn(council) ? "Unspent talents score nothing, so raise one more legion."
                                        : "Talents cannot be saved for later, but a legion can.");
  }
  if (!council.setup.prizes(council.state).has(aim))
    return fmt::format("Raises a legion to attack {}.", name_of(aim));
  return fmt::format("A legion to attack {}, which is worth {}.", name_of(aim),
                     for_how_long(council));
}

std::string why_build(const Council& council, Province site) {
  const int turns = council.setup.last_turn - council.state.turn + 1;
  if (council.setup.scoring != Scoring::cities)
    return fmt::format("Walls in {} may stop an army.", name_of(site));
  if (turns == 1) return fmt::format("A city in {} scores a point if it holds out.", name_of(site));
  return fmt::format("A city in {} scores a point a turn, for up to {} turns.", name_of(site),
                     turns);
}

std::string_view why_end(const Council& council) {
  if (council.setup.options.bribery && council.state.talents >= tribute_price) {
    return "Keeps 3 talents to pay invaders to go home.";
  }
  if (council.legions > 0) return "Keeps your legions at their posts: the invaders come next.";
  return council.state.talents == 0 ? "You have no legions to march, and nothing to spend."
                                    : "Lets the invaders come, and then scores the turn.";
}

std::string why_order(const Council& council, std::span<const Action> plan) {
  const Province to = target_of(plan.front());
  switch (verb_of(plan.front())) {
    case Verb::raise:
      return why_raise(council, plan);
    case Verb::build:
      return why_build(council, to);
    case Verb::attack:
      return why_attack(council, to);
    case Verb::move:
      return why_guard(council, to, source_of(plan.front()))
          .value_or(in_last_turn(council)
                        ? fmt::format("No invaders are likely to reach {}.", name_of(to))
                        : fmt::format("{} is quiet, so the legion should live to fight later.",
                                      name_of(to)));
    case Verb::emperor:
      return why_guard(council, to)
          .value_or("Keeps the Emperor safe: his death would cost half your legions.");
    case Verb::capital:
      return fmt::format("The capital's walls will help to hold {}.", name_of(to));
    case Verb::crown:
      return "No legion can be raised until there is an Emperor.";
    case Verb::donative:
      return "Every attack on an army or a city is likelier to win this turn.";
    case Verb::bribe:
      return fmt::format("Buys {} for certain, and risks no legion.", name_of(to));
    default:
      return std::string(why_end(council));
  }
}

std::string_view why_change_die(const State& state, int face) {
  if (state.now.interrupted == Step::attack) {
    if (attack_wins(state, state.now.assault.target, face))
      return "Saves the legion, and wins its fight.";
  } else if (blow_of(state, face) == Blow::army_falls) {
    const Blow rolled = blow_of(state, state.now.die);
    if (rolled == Blow::legion_falls) return "An army falls instead of your legion.";
    if (rolled == Blow::death) return "Saves the Emperor's life, and destroys an army.";
    return state.stack().armies == 1 ? "Destroys the last army of this invasion."
                                     : "Destroys one of the invading armies.";
  }
  return "Spends the general on this die.";
}

std::string why_answer(const State& state, Action answer) {
  const Province to = target_of(answer);
  switch (verb_of(answer)) {
    case Verb::set:
      return std::string(why_change_die(state, answer.value));
    case Verb::route:
      return fmt::format("Turns the invaders away from {}, towards {}.",
                         name_of(route_of(candidates(state.stack().at, state.held), state.now.die)),
                         name_of(to));
    case Verb::keep:
      return "Keeps the general for a die that matters more.";
    case Verb::tribute:
      return "Sends up to 6 armies home, for talents that cannot be saved.";
    case Verb::fight:
      return "Tribute is paid only once a turn: keep it for a worse attack.";
    default:
      return state.legions[to] > 0
                 ? fmt::format("In {} the Emperor has legions to guard him.", name_of(to))
                 : fmt::format("Takes the Emperor out of this fight, to {}.", name_of(to));
  }
}

}  // namespace

std::string reason_for(const Setup& setup, const State& state, std::span<const Action> plan) {
  if (state.step != Step::orders) return why_answer(state, plan.front());
  return why_order(Council(setup, state, school_of(setup).doctrines.front()), plan);
}

}  // namespace acies::empire
