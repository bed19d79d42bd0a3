#include "tools/tune/pupil.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <stdexcept>

namespace acies::tune {
namespace {

template <std::size_t Size>
float dot(const std::array<float, Size>& one, const std::array<float, Size>& other) {
  float sum = 0;
  for (std::size_t at = 0; at < Size; ++at) sum += one[at] * other[at];
  return sum;
}

float share_of(Trait trait) { return static_cast<float>(trait.amount) / in_full; }

}  // namespace

Pupil::Pupil(const std::string& text) {
  if (!text.empty() && !LearntJudge::read(text))
    throw std::invalid_argument("the file to begin with does not hold a judgement's weights");
  std::istringstream numbers(text);
  Random random(1);
  adam_.weights.each_row([&](std::span<float> row) {
    for (float& weight : row) {
      if (text.empty()) {
        weight = static_cast<float>(random.below(81)) - 40;
      } else {
        numbers >> weight;
      }
      weight /= LearntJudge::unit;
    }
  });
  if (!text.empty()) return;
  for (Floats::Moment& moment : adam_.weights.moments) {
    moment.bias.fill(0.1F);
    moment.second = adam_.weights.moments[0].second;
    moment.direct = {};
    moment.worth = adam_.weights.moments[0].worth;
    moment.leverage = {};
  }
}

void Pupil::look(const Game& game, Side viewer, Glance& glance) const {
  Portrait portrait;
  sitter_of(game)->portray(viewer, portrait);
  glance.weight = static_cast<float>(portrait.weight());
  glance.shapes.resize(2 + portrait.figures().size());
  glance.levels.resize(glance.shapes.size());
  auto sum = static_cast<float>(game.lead(viewer));
  float leverage = 1;
  for (std::size_t at = 0; at < glance.shapes.size(); ++at) {
    const Figure& figure = at < 2 ? portrait.circumstances()[at] : portrait.figures()[at - 2];
    Glance::Shape& shape = glance.shapes[at];
    shape.sign = figure.side == viewer ? 1 : -1;
    shape.moment = portrait.moment(figure.side);
    shape.side = index(figure.side);
    shape.traits.assign(portrait.traits(figure).begin(), portrait.traits(figure).end());
    const Floats::Moment& moment = adam_.weights.moments[shape.moment];
    Floats::Wide first = at < 2 ? moment.bias : glance.levels[shape.side].first;
    for (const Trait trait : shape.traits)
      add_share(first, adam_.weights.first[trait.kind], share_of(trait));
    Floats::Narrow second = moment.second_bias;
    if (at >= 2) {
      for (float& level : first) level = std::max(level, 0.0F);
      for (std::size_t from = 0; from < first.size(); ++from) {
        add_share(second, moment.second[from], first[from]);
      }
      for (float& level : second) level = std::max(level, 0.0F);
      sum += shape.sign * glance.weight * (dot(first, moment.direct) + dot(second, moment.worth));
      leverage += dot(second, moment.leverage) / LearntJudge::crowd;
    }
    glance.levels[at] = {first, second};
  }
  const float length = std::hypot(sum, float{LearntJudge::softness});
  glance.worth = sum / length;
  glance.slope = LearntJudge::softness * LearntJudge::softness / (length * length * length);
  glance.leverage = glance.slope * leverage;
}

void Pupil::correct(const Glance& glance, float error, float pull) {
  std::array<Floats::Wide, 2> shared{};
  for (std::size_t at = glance.shapes.size(); at-- > 0;) {
    const Glance::Shape& shape = glance.shapes[at];
    const Floats::Moment& moment = adam_.weights.moments[shape.moment];
    Floats::Moment& notes = adam_.notes.moments[shape.moment];
    Floats::Wide first_blame = shared[shape.side];
    if (at < 2) {
      add_share(notes.bias, first_blame, 1);
    } else {
      const auto& [first, second] = glance.levels[at];
      const float blame = error * glance.slope * glance.weight * shape.sign;
      add_share(notes.direct, first, blame);
      add_share(notes.worth, second, blame);
      add_share(notes.leverage, second, pull * glance.slope);
      Floats::Narrow second_blame{};
      for (std::size_t to = 0; to < second.size(); ++to) {
        second_blame[to] = second[to] > 0 ? blame * moment.worth[to] : 0;
      }
      add_share(notes.second_bias, second_blame, 1);
      first_blame = {};
      for (std::size_t from = 0; from < first.size(); ++from) {
        if (first[from] <= 0) continue;
        add_share(notes.second[from], second_blame, first[from]);
        first_blame[from] = (blame * moment.direct[from]) + dot(second_blame, moment.second[from]);
      }
      add_share(shared[shape.side], first_blame, 1);
    }
    for (const Trait trait : shape.traits)
      add_share(adam_.notes.first[trait.kind], first_blame, share_of(trait));
  }
}

void Pupil::learn(float rate) {
  adam_.learn(rate, 0.03F, float{LearntJudge::heaviest} / LearntJudge::unit);
}

std::string Pupil::text() const { return adam_.text(LearntJudge::unit); }

}  // namespace acies::tune
