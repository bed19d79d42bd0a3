#include "tools/tune/omens.hpp"

#include <utility>

#include "core/rules/empire/play.hpp"

namespace acies::tune {

Omens draw_omens(Random& random) {
  Omens omens;
  for (std::uint32_t at = 0; at < omens.size(); ++at) {
    omens[at].seed = random.below(UINT32_MAX);
    for (std::size_t die = 0; die < omens[at].waves.size(); ++die) {
      omens[at].waves[die] = static_cast<int>(at) + 1;
      std::swap(omens[at].waves[die], omens[random.below(at + 1)].waves[die]);
    }
  }
  return omens;
}

void roll_on(const empire::Setup& setup, empire::State& state, const Omen& omen) {
  using empire::Step;
  // For each wave: its ways, and the legions and the walls of each province.
  constexpr std::size_t streams = 1 + (2 * empire::province_count);
  std::array<std::uint8_t, empire::most_waves * streams> rolled{};
  const auto face = [&] {
    if (state.step == Step::first_size) return omen.waves[0];
    if (state.step == Step::second_size) return omen.waves[1];
    if (state.step == Step::homeland) return omen.waves[2];
    std::uint64_t bits = mix(omen.seed, static_cast<std::uint64_t>(state.step));
    std::size_t stream = state.now.marching * streams;
    if (state.step == Step::defence) {
      const empire::Province at = state.stack().at;
      stream += (2 * static_cast<std::size_t>(at)) + (state.legions[at] > 0 ? 1 : 2);
    }
    if (state.step == Step::defence || state.step == Step::route) {
      stir(bits, stream, rolled[stream]++);
    }
    return static_cast<int>(scale(bits, empire::die_faces)) + 1;
  };
  const empire::Play play{setup, state, nullptr};
  for (run(play); state.step != Step::orders && state.step != Step::over; run(play)) {
    take_die(play, face());
  }
}

}  // namespace acies::tune
