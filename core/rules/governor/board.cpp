#include "core/rules/governor/board.hpp"

#include "core/game/text.hpp"

namespace acies::governor {
namespace {

using enum Space;

struct Link {
  Space from;
  Space to;
  bool road = false;
};

constexpr std::array<Link, 22> links{{
    {iceni, corieltauvi, true},
    {corieltauvi, dobunni, true},
    {dobunni, isca, true},
    {catuvellauni, eboracum, true},
    {isca, deva, true},
    {eboracum, deva, true},
    {demetae, silures},
    {ordovices, silures},
    {ordovices, deceangli},
    {ordovices, deva},
    {silures, isca},
    {parisi, cornovii},
    {parisi, brigantes},
    {parisi, eboracum},
    {cornovii, brigantes},
    {cornovii, deva},
    {votadini, brigantes},
    {votadini, damnonii},
    {damnonii, venicones},
    {damnonii, caledonii},
    {taexali, venicones},
    {taexali, caledonii},
}};

constexpr Table<Space, Spaces, space_count> neighbours(bool by_road) {
  Table<Space, Spaces, space_count> table{};
  for (const Link& link : links) {
    if (by_road && !link.road) continue;
    table[link.from].add(link.to);
    table[link.to].add(link.from);
  }
  return table;
}

/// Hundredths of a degree north and east.
constexpr Table<Space, std::array<int, 2>, space_count> positions{{{
    {5258, 110},  {5270, -113}, {5172, -185}, {5175, -35},  {5190, -470},
    {5265, -370}, {5190, -365}, {5320, -390}, {5390, -35},  {5275, -235},
    {5565, -250}, {5450, -200}, {5580, -425}, {5730, -245}, {5645, -320},
    {5700, -445}, {5161, -290}, {5396, -120}, {5319, -289},
}}};

constexpr Table<Chit, TribalUnit, 43> unit_table{{{
    {"ice1", iceni, 3, {2, 3}},        {"ice2", iceni, 3, {2, 3}},
    {"crl1", corieltauvi, 2, {1, 3}},  {"crl2", corieltauvi, 2, {1, 3}},
    {"dob1", dobunni, 2, {1, 3}},      {"dob2", dobunni, 2, {1, 3}},
    {"cat1", catuvellauni, 2, {1, 3}}, {"cat2", catuvellauni, 2, {1, 3}},
    {"dem1", demetae, 3, {2, 4}},      {"dem2", demetae, 4, {2, 4}},
    {"ord1", ordovices, 4, {2, 4}},    {"ord2", ordovices, 5, {2, 4}},
    {"ord3", ordovices, 6, {3, 4}},    {"sil1", silures, 4, {2, 4}},
    {"sil2", silures, 4, {2, 4}},      {"sil3", silures, 5, {2, 4}},
    {"sil4", silures, 5, {3, 4}},      {"dec1", deceangli, 5, {2, 4}},
    {"dec2", deceangli, 6, {2, 4}},    {"par1", parisi, 4, {2, 3}},
    {"par2", parisi, 5, {2, 3}},       {"crn1", cornovii, 4, {2, 4}},
    {"crn2", cornovii, 5, {3, 4}},     {"vot1", votadini, 4, {2, 4}},
    {"vot2", votadini, 5, {2, 4}},     {"vot3", votadini, 6, {3, 4}},
    {"bri1", brigantes, 5, {2, 4}},    {"bri2", brigantes, 5, {2, 4}},
    {"bri3", brigantes, 6, {3, 4}},    {"bri4", brigantes, 6, {3, 4}},
    {"dam1", damnonii, 5, {3, 4}},     {"dam2", damnonii, 5, {3, 4}},
    {"dam3", damnonii, 5, {3, 4}},     {"tae1", taexali, 6, {3, 4}},
    {"tae2", taexali, 6, {3, 4}},      {"tae3", taexali, 6, {3, 4}},
    {"ven1", venicones, 6, {3, 4}},    {"ven2", venicones, 6, {3, 4}},
    {"ven3", venicones, 6, {3, 4}},    {"cal1", caledonii, 7, {3, 4}},
    {"cal2", caledonii, 7, {3, 4}},    {"cal3", caledonii, 7, {3, 4}},
    {"cal4", caledonii, 7, {3, 4}},
}}};

constexpr std::array<Leader, 3> chiefs{{
    {"druid",
     "the Druid of Mona",
     Region::wales,
     1,
     {demetae, ordovices, silures, deceangli, deceangli, deceangli, deceangli, deceangli}},
    {"heir",
     "the Heir of Venutius",
     Region::north,
     2,
     {parisi, cornovii, votadini, votadini, brigantes, brigantes, brigantes, brigantes}},
    {"calgacus",
     "Calgacus",
     Region::caledonia,
     2,
     {damnonii, taexali, venicones, caledonii, caledonii, caledonii, caledonii, caledonii}},
}};

constexpr auto chit_outcomes = [] {
  Table<Chit, Outcome, chit_count> table{};
  for (const Chit chit : all_chits) {
    const auto at = static_cast<std::uint8_t>(chit);
    table[chit] = {at, 1,
                   leaders.has(chit) ? chiefs[at - unit_table.size()].id : unit_table[chit].id};
  }
  return table;
}();

}  // namespace

Spaces adjacent(Space space) {
  static constexpr auto table = neighbours(false);
  return table[space];
}

Spaces adjacent(Spaces spaces) {
  // The answer for every subset of each run of seven spaces.
  constexpr std::uint32_t run = 7;
  static constexpr auto tables = [] {
    std::array<std::array<Spaces, 1U << run>, 3> all{};
    const auto next_to = neighbours(false);
    for (std::uint32_t part = 0; part < all.size(); ++part) {
      for (std::uint32_t subset = 0; subset < all[part].size(); ++subset) {
        for (const Space space : std::bit_cast<Spaces>(subset << (run * part)) & all_spaces) {
          all[part][subset] |= next_to[space];
        }
      }
    }
    return all;
  }();
  const auto bits = std::bit_cast<std::uint32_t>(spaces);
  return tables[0][bits % (1U << run)] | tables[1][(bits >> run) % (1U << run)] |
         tables[2][bits >> (2 * run)];
}

Spaces printed_roads(Space from) {
  static constexpr auto table = neighbours(true);
  return table[from];
}

std::string_view name_of(Space space) {
  constexpr std::array<std::string_view, 3> camp_names{"Isca", "Eboracum", "Deva"};
  const auto at = static_cast<std::size_t>(space);
  return at < box_count ? line::tribe_names[at] : camp_names[at - box_count];
}

SiteMap map_of_britain() {
  SiteMap map;
  for (const Space space : all_spaces) {
    const bool camp = camps.has(space);
    map.sites.push_back({.name = std::string(name_of(space)),
                         .north = positions[space][0],
                         .east = positions[space][1],
                         .kind = camp ? Site::Kind::camp : Site::Kind::settled,
                         .region = std::string(camp ? "" : region_names[region_of(space)])});
  }
  for (const Link& link : links) {
    map.ways.push_back({static_cast<std::uint8_t>(link.from), static_cast<std::uint8_t>(link.to),
                        link.road ? Way::Kind::road : Way::Kind::land});
  }
  return map;
}

const TribalUnit& unit_of(Chit unit) { return unit_table[unit]; }

const Leader& leader_of(Chit leader) {
  return chiefs[static_cast<std::size_t>(leader) - unit_table.size()];
}

Chits units_of(Spaces among) {
  static constexpr auto tribes = [] {
    Table<Space, Chits, space_count> table{};
    for (const Chit unit : tribal_units) table[unit_table[unit].box].add(unit);
    return table;
  }();
  Chits found;
  for (const Space space : among) found |= tribes[space];
  return found;
}

std::string_view id_of(Chit chit) { return chit_outcomes[chit].name; }

void list_chits(Chits chits, Chance& chance) {
  for (const Chit chit : chits) chance.outcomes.push_back(chit_outcomes[chit]);
}

Chit chit_named(std::string_view id) {
  const std::string folded = fold(id);
  for (const Chit chit : all_chits) {
    if (id_of(chit) == folded) return chit;
  }
  return Chit::none;
}

}  // namespace acies::governor
