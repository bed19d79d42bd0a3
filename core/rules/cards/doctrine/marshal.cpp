#include "core/rules/cards/doctrine/marshal.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "core/rules/cards/bodies.hpp"
#include "core/rules/cards/movement.hpp"

namespace acies::cards::doctrine {
namespace {

class Marshal {
 public:
  explicit Marshal(Appraisal& appraisal)
      : appraisal_(&appraisal),
        survey_(&appraisal.survey()),
        battle_(&survey_->battle()),
        careful_(survey_->weight(Weight::care) > 0) {}

  void add(Choices& choices) {
    const PieceId held = battle_->turn.selected;
    const bool thorough = careful_ || !battle_->customs().free_moves;
    if (held != PieceId::none && battle_->turn.legs == 0) add_moves(held, thorough, choices);
    if (!choices.empty()) return;
    if (held == PieceId::none || battle_->customs().free_moves) {
      add_pieces(waiting() - (held == PieceId::none ? PieceSet{} : only(held)), choices);
    }
    choices.push_back({make(Verb::done), 0});
  }

 private:
  [[nodiscard]] PieceSet waiting() const {
    PieceSet found;
    for (const PieceId piece : battle_->turn.ordered - battle_->turn.stepped) {
      const bool in_play = battle_->present.has(piece) || battle_->in_reserve(piece);
      if (in_play && battle_->head_of(piece) == piece && free_to_move(*battle_, piece)) {
        found.add(piece);
      }
    }
    return found;
  }

  /// What a unit's fight must be worth to earn one of the card's battles.
  int price_of_a_battle(PieceId unit) {
    if (battle_->muster(unit).command < 0) return 0;
    const bool by_section = is_section_card(battle_->turn.effect);
    std::array<int, max_pieces> rivals{};
    std::size_t count = 0;
    for (const PieceId other : (battle_->turn.ordered & battle_->units(battle_->active)) -
                                   battle_->turn.chargers - only(unit)) {
      if (!by_section || battle_->muster(other).prefix == battle_->muster(unit).prefix) {
        rivals[count++] = standing_fight(other);
      }
    }
    const int open = battles_open(*battle_, unit);
    if (open <= 0) return banner_worth;
    const auto place = static_cast<std::size_t>(open - 1);
    if (place >= count) return 0;
    const std::span fights = std::span(rivals).first(count);
    std::ranges::sort(fights, std::greater{});
    return fights[place];
  }

  int standing_fight(PieceId unit) {
    if (!weighed_.has(unit)) {
      weighed_.add(unit);
      fights_[index(unit)] =
          appraisal_->strike(*battle_, survey_->post(unit), appraisal_->halt(unit)).value;
    }
    return fights_[index(unit)];
  }

  /// Adds the moves that gain something.
  void add_moves(PieceId piece, bool thorough, Choices& choices) {
    Options options;
    survey_->add_moves(*battle_, piece, thorough, options);
    int price = -1;
    const auto worth = [&](const Option& option) {
      const Prospect prospect = appraisal_->prospect(*battle_, piece, option);
      if (prospect.fight <= 0) return prospect.total();
      if (price < 0) price = price_of_a_battle(piece);
      return prospect.place + std::max(0, prospect.fight - price);
    };
    const bool attached = battle_->is_leader(piece) && battle_->paired(piece);
    const int staying =
        battle_->in_reserve(piece) ? -10 * banner_worth : worth(appraisal_->halt(piece));
    bool gains = false;
    for (const Option& option : options) {
      if (attached && option.host == PieceId::none) continue;
      const int gain = worth(option) - staying;
      gains = gains || gain > 0;
      if (gain > -survey_->weight(Weight::margin)) choices.push_back({option.action, gain});
    }
    if (!gains) choices.clear();
  }

  /// Those in front go first, to make room. A leader leaves his unit before it moves, and joins one
  /// after it has (CH-22).
  int precedence(PieceId piece) {
    if (battle_->is_leader(piece)) return battle_->paired(piece) ? 10000 : -10000;
    return battle_->in_reserve(piece) ? -5000 : -survey_->post(piece).to_go;
  }

  void add_pieces(PieceSet pieces, Choices& choices) {
    constexpr std::size_t enough = 3;
    while (!pieces.empty() && choices.size() < (careful_ ? enough : 1)) {
      PieceId next = pieces.front();
      for (const PieceId piece : pieces) next = precedence(piece) > precedence(next) ? piece : next;
      pieces.remove(next);
      Choices moves;
      add_moves(next, false, moves);
      if (moves.empty()) continue;
      const int gain = std::ranges::max_element(moves, {}, &Choice::score)->score;
      const bool in_turn = battle_->is_leader(next) || battle_->in_reserve(next);
      const int score = in_turn ? precedence(next) : gain + (precedence(next) / 4);
      choices.push_back({make(Verb::select, next), std::max(1, score + banner_worth)});
    }
  }

  Appraisal* appraisal_;
  Survey* survey_;
  const Battle* battle_;
  bool careful_;
  PieceSet weighed_;
  std::array<int, max_pieces> fights_{};
};

}  // namespace

void add_marches(Appraisal& appraisal, Choices& choices) { Marshal(appraisal).add(choices); }

}  // namespace acies::cards::doctrine
