#include "core/rules/empire/learnt/features.hpp"

#include <algorithm>
#include <cassert>

#include "core/rules/empire/doctrine/waves.hpp"

namespace acies::empire::learnt {
namespace {

/// Writes one run of features after another.
class Pen {
 public:
  void flag(bool holds) { write(holds ? 1 : 0, 1); }
  void map(Provinces provinces) {
    write(std::bit_cast<std::uint64_t>(provinces), static_cast<int>(province_count));
  }
  /// Sets as many bits as the count, so that close counts read alike.
  void level(int count, int most) {
    write((std::uint64_t{1} << std::clamp(count, 0, most)) - 1, most);
  }
  /// Sets one bit, from 0 to `last`.
  void pick(int which, int last) {
    write(std::uint64_t{1} << std::clamp(which, 0, last), last + 1);
  }

  Features features{};

 private:
  void write(std::uint64_t bits, int count) {
    const std::size_t word = next_ / 64;
    const std::size_t shift = next_ % 64;
    next_ += static_cast<std::size_t>(count);
    assert(next_ <= feature_count);
    features[word] |= bits << shift;
    if (next_ > 64 * (word + 1)) features[word + 1] |= bits >> (64 - shift);
  }

  std::size_t next_ = 0;
};

/// Where stacks would strike first.
struct Brunt {
  void add(Province from, Provinces open) {
    const Front front(from, open);
    all |= front.provinces;
    for (const Province at : front.provinces) {
      if (landings(from, at, front.distance) > 0) by_sea.add(at);
    }
  }

  Provinces all;
  Provinces by_sea;
};

/// Returns the provinces that the main wave would strike first.
Provinces write_threats(const State& state, Pen& pen) {
  const Provinces open = known_world - state.held;
  const Province homeland = century(state.turn).main_homeland;
  Brunt main;
  Brunt behind;
  Brunt second;
  Brunt next_turn;
  main.add(homeland, open);
  for (const Province at : main.all) behind.add(at, open - Provinces{at});
  for (const Province from : homelands - Provinces{homeland}) second.add(from, open);
  if (state.turn < turn_count) next_turn.add(century(state.turn + 1).main_homeland, open);

  const Provinces roman = state.friendly;
  for (const Provinces each :
       {main.all & roman, main.all - roman, (behind.all - main.all) & roman, second.all & roman}) {
    pen.map(each);
    pen.level(each.size(), 4);
  }
  pen.map((main.by_sea | second.by_sea) & roman);
  pen.map(next_turn.all & roman);
  for (const Brunt& each : {main, behind, second, next_turn}) {
    pen.level((each.by_sea & roman).size(), 2);
  }
  pen.level((main.all & state.roman_cities()).size(), 2);
  return main.all;
}

void write_forces(const State& state, Provinces front, Pen& pen) {
  const Realm realm(state, state.friendly);
  const Region* heartland =
      std::ranges::max_element(realm, {}, [](const Region& each) { return each.provinces.size(); });
  constexpr std::array garrisons{0, 1, 2, 4};
  std::array<Provinces, garrisons.size()> outlying;  // With at least so many legions.
  int all = 0;
  int at_home = 0;
  int at_the_front = 0;
  for (const Region& region : realm) {
    const int legions = legions_in(state.legions, region.provinces);
    all += legions;
    if (!(region.provinces & front).empty()) at_the_front += legions;
    if (&region == heartland) {
      at_home = legions;
      continue;
    }
    for (std::size_t size = 0; size < garrisons.size() && legions >= garrisons[size]; ++size) {
      outlying[size] |= region.provinces;
    }
  }
  for (const Provinces each : outlying) pen.map(each);
  pen.pick(static_cast<int>(realm.end() - realm.begin()) - 1, 3);
  pen.level(state.talents, 8);
  pen.level(all + state.talents, 22);
  pen.level(at_home + state.talents, 20);
  pen.level(at_the_front + state.talents, 12);
  pen.level(all - at_home, 6);
}

/// How many cities Rome must hold in each turn that is left.
void write_need(int needed, const State& state, Pen& pen) {
  const int turns = turn_count + 1 - state.turn;
  const int cities = (needed + turns - 1) / turns;
  pen.pick(state.turn - earliest_turn, turn_count - earliest_turn);
  pen.pick(cities, 12);
  pen.pick(state.roman_cities().size() - cities + 8, 16);
  // In sixths of a city, to either side of a usual five.
  const int beyond = (6 * needed / turns) - 30;
  pen.level(beyond, 35);
  pen.level(-beyond, 30);
}

}  // namespace

Features features_of(const Setup& setup, const State& state) {
  Pen pen;
  pen.flag(true);
  const Provinces empty = known_world - state.held - state.friendly;
  for (const Provinces each :
       {state.friendly, state.roman_cities(), state.cities - state.friendly, empty}) {
    pen.map(each);
  }
  pen.level(state.roman_cities().size(), 18);
  pen.level((state.friendly - state.cities).size(), 8);
  pen.level(empty.size(), 6);
  for (const Province seat : seats) pen.flag(state.capital == seat);
  pen.flag(state.capital_moved);
  write_forces(state, write_threats(state, pen), pen);
  write_need(points_needed(setup, state), state, pen);
  return pen.features;
}

}  // namespace acies::empire::learnt
