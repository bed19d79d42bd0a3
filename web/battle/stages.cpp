// Which stage shows which board.

#include "web/battle/battle.hpp"
#include "web/field/field.hpp"

namespace acies::web {

Stages make_stages(Battle& battle) { return {std::make_unique<Field>(battle), nullptr}; }

}  // namespace acies::web
