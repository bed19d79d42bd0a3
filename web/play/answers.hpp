// Standing answers, and how a link carries them.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace acies::web {

/// One side's, by `View::question`. Each is an `Offer::standing` or a `View::routine`.
using Answers = std::map<std::string, std::string, std::less<>>;

/// "1.evade.Always_evade,2.flags.Always_hold", where the number is the side's.
std::string write_answers(const std::array<Answers, 2>& answers);
/// An answer that cannot be read is left out, so that its question is asked again.
std::array<Answers, 2> read_answers(std::string_view text);

}  // namespace acies::web
