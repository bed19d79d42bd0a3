// What the page asks its Worker, and the answer, as text. Both run the same program.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/players/player.hpp"
#include "core/record/session.hpp"

namespace acies::web {

/// It holds the whole game, so that a Worker that has only just started can answer it.
std::string write_question(const Session& session, std::string_view player);

/// Empty if the Worker had no answer.
Course read_answer(std::string_view answer);

/// The Worker's side. It keeps the last position, and plays only the moves that are new.
class Respondent {
 public:
  /// Empty if the question does not lead to the position that it is about.
  std::string answer(std::string_view question);

 private:
  bool catch_up(std::string_view scenario, std::string_view trail);

  std::string scenario_text_;
  ScenarioPtr scenario_;
  std::string trail_;
  std::unique_ptr<Game> game_;
};

}  // namespace acies::web
