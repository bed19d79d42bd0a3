// A look at a TOML file before it is parsed.
#pragma once

#include <optional>
#include <string>

#include "core/game/fault.hpp"

namespace acies {

/// The first place where `text` passes a limit on nesting, values or length. The parser recurses
/// once for each part of a dotted key, so a file that it has not been kept from can overflow the
/// stack. On the way, `True`, `FALSE` and `[[Side]]` are put in lower case, as TOML needs them.
std::optional<Fault> screen(std::string& text);

}  // namespace acies
