// What the cards and the prompts say on the table.
#include <array>

#include "core/rules/cards/table/table_field.hpp"

namespace acies::cards {
namespace {

// TR-17, indexed by `Card`.
constexpr std::array<std::string_view, card_kinds> card_texts{
    "Order 2 left groups; 2 units fight",
    "Order 2 centre groups; 2 units fight",
    "Order 2 right groups; 2 units fight",
    "Order 3 left groups; 3 units fight",
    "Order 3 centre groups; 3 units fight",
    "Order 3 right groups; 3 units fight",
    "Order 4 left groups; 4 units fight",
    "Order 4 centre groups; 4 units fight",
    "Order 4 right groups; 4 units fight",
    "Each wing: 2 groups, 2 units fight",
    "Each section: 1 group, 1 unit fights",
    "Light units of {0} groups; {0} fight",
    "Medium units of {0} groups; {0} fight",
    "Heavy units of {0} groups; {0} fight",
    "Riders of {0} groups; {0} fight",
    "5 groups by the left leader; 5 fight",
    "5 groups by the centre leader; 5 fight",
    "5 groups by the right leader; 5 fight",
    "4 groups by any leader; 4 fight",
    "A line of foot goes 8 inches; all fight",
    "4 groups of foot in line run; 4 attack",
    "Riders of {0} groups; {0} attack, +1 die",
    "{0} light groups move, {0} shoot, all move",
    "Every missile unit shoots twice",
    "Units in contact attack at +2 dice",
    "Roll {0} dice for orders, +1 die",
    "Rebuild units near a leader",
    "Copy the enemy's last card",
    "When attacked, roll first",
};

constexpr auto counterparts = std::to_array<Counterpart>({
    {"CH-1", "TR-3"},
    {"CH-3", "TR-14"},
    {"CH-8", "TR-22"},
    {"CH-12", "TR-16"},
    {"CH-14", "TR-17"},
    {"CH-15", "TR-17"},
    {"CH-16", "TR-17"},
    {"CH-20", "TR-18"},
    {"CH-22", "TR-23"},
    {"CH-26", "TR-24"},
    {"CH-28", "TR-30"},
    {"CH-29", "TR-34"},
    {"CH-34", "TR-33"},
    {"CH-35", "TR-33"},
    {"CH-36", "TR-31"},
    {"CH-41", "TR-35"},
    {"CH-47", "TR-45"},
});

}  // namespace

constinit const Phrases table_phrases{
    .place = "point",
    .body = "group",
    .bodies = "groups",
    .order_hint = "Tap a lit unit to order its whole group.",
    .battle_hint = "Each fights once.",
    .pick_mover = "Drag your ordered troops to move them.",
    .pick_mover_hint = "To attack, bring a unit's front up to the enemy. Fighting comes after.",
    .move_hint = "They may wheel, then go straight. Touch an enemy to attack it.",
    .advance = "Advance {} straight ahead?",
    .out_of_reach = "This card orders only units with an enemy touching their front.",
    .how_to_evade = "An evading unit goes 12 inches towards its own edge, if it can.",
    .how_to_flee = "A leader escapes 6 inches or more towards his edge, or to a unit that way.",
    .how_to_advance = "The unit may advance straight ahead, or stay.",
    .short_line = "4 groups of foot go 8 inches; 4 fight",
    .cards = card_texts,
    .rules = counterparts};

}  // namespace acies::cards
