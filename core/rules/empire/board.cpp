#include "core/rules/empire/board.hpp"

#include <algorithm>

#include "core/game/text.hpp"

namespace acies::empire {

using enum Province;
using enum Site::Kind;

constexpr ByProvince<Land> lands{{{
    {"Albania", remote, 4100, 4750, {armenia, babylon, mesopotamia, parthia}, {}},
    {"Arabia", homeland, 2700, 3900, {egypt, palestine}, {}},
    {"Armenia", remote, 3960, 4200, {albania, pontus, syria}, {}},
    {"Asia", settled, 3880, 2880, {cilicia, pontus}, {rhodes, thrace}},
    {"Babylon", remote, 3250, 4450, {albania, mesopotamia, parthia}, {}},
    {"Belgica", remote, 5000, 500, {gaul, germania, rhaetia}, {britain}},
    {"Berber", homeland, 3050, 100, {mauretania}, {}},
    {"Britain", remote, 5250, -150, {}, {belgica, gaul}},
    {"Carthage", settled, 3600, 950, {mauretania}, {cyrene, sicily}},
    {"Cilicia", settled, 3710, 3400, {asia, syria}, {}},
    {"Cisalpine", settled, 4530, 950, {gaul, hispania, illyria, rome}, {}},
    {"Cyrene", settled, 3230, 2180, {egypt}, {carthage, rhodes}},
    {"Dacia", remote, 4600, 2350, {illyria, moesia, rhaetia, theiss}, {}},
    {"Egypt", settled, 2980, 3100, {arabia, cyrene, palestine}, {}},
    {"Gaul", settled, 4630, 250, {belgica, cisalpine, hispania}, {britain}},
    {"Germania", wilderness, 5200, 1100, {belgica, nord, rhaetia}, {}},
    {"Greece", settled, 3840, 2280, {macedonia, thrace}, {rhodes}},
    {"Hispania", settled, 4000, -370, {cisalpine, gaul}, {mauretania}},
    {"Illyria", settled, 4430, 1700, {cisalpine, dacia, macedonia, rhaetia}, {}},
    {"Macedonia", settled, 4130, 2180, {greece, illyria, moesia}, {}},
    {"Mauretania", remote, 3500, 30, {berber, carthage}, {hispania}},
    {"Mesopotamia", settled, 3600, 4200, {albania, babylon, syria}, {}},
    {"Moesia", remote, 4400, 2700, {dacia, macedonia, steppe}, {}},
    {"Nord", homeland, 5750, 1400, {germania}, {}},
    {"Palestine", settled, 3180, 3520, {arabia, egypt, syria}, {}},
    {"Parthia", homeland, 3550, 5350, {albania, babylon}, {}},
    {"Pontus", settled, 4070, 3550, {armenia, asia}, {}},
    {"Rhaetia", remote, 4780, 1250, {belgica, dacia, germania, illyria, theiss}, {}},
    {"Rhodes", settled, 3620, 2800, {}, {asia, cyrene, greece}},
    {"Rome", settled, 4190, 1250, {cisalpine}, {sicily}},
    {"Sicily", settled, 3750, 1400, {}, {carthage, rome}},
    {"Steppe", homeland, 4900, 3500, {moesia, theiss}, {}},
    {"Syria", settled, 3500, 3750, {armenia, cilicia, mesopotamia, palestine}, {}},
    {"Theiss", wilderness, 4880, 2100, {dacia, rhaetia, steppe}, {}},
    {"Thrace", settled, 4140, 2750, {greece}, {asia}},
}}};

constexpr Provinces old_empire = [] {
  Provinces counted{belgica, britain, rhaetia};
  for (const Province province : known_world) {
    if (lands[province].kind == settled) counted.add(province);
  }
  return counted;
}();

constexpr std::array<Provinces, 4> city_sites = [] {
  std::array<Provinces, 4> sites{};
  for (const Province province : known_world) {
    const auto price = static_cast<std::size_t>(city_price(lands[province].kind));
    for (std::size_t talents = price; price > 0 && talents < sites.size(); ++talents) {
      sites[talents].add(province);
    }
  }
  return sites;
}();

constexpr ByProvince<Rings> rings = [] {
  ByProvince<Rings> all{};
  for (const Province centre : all_provinces) {
    Provinces within{centre};
    Provinces edge = within;
    for (std::size_t distance = 0; !edge.empty(); ++distance) {
      all[centre][distance] = edge;
      for (const Province at : edge) edge |= lands[at].by_land | lands[at].by_sea;
      edge = (edge & known_world) - within;
      within |= edge;
    }
  }
  return all;
}();

constexpr std::array<Century, turn_count> track{{
    {"350-201 BC",
     5,
     berber,
     {arabia, berber, parthia},
     3,
     "Rome wins all Italy, then survives Hannibal at its gates."},
    {"200-101 BC",
     9,
     nord,
     {arabia, parthia},
     8,
     "Carthage and Corinth are razed in one year. The Cimbri come over the Alps."},
    {"100-1 BC",
     12,
     nord,
     {arabia, parthia},
     13,
     "Gaul and the East are conquered, and the conquerors bring down the Republic."},
    {"AD 1-100",
     12,
     steppe,
     {arabia, parthia},
     17,
     "Three legions vanish in the German forest. Britain becomes a province."},
    {"AD 101-200",
     8,
     nord,
     {parthia},
     18,
     "Under Trajan the empire is at its widest. Then the Danube wars begin."},
    {"AD 201-300",
     6,
     steppe,
     {parthia},
     17,
     "Fifty years of rival emperors, with Goths and Persians over the borders."},
    {"AD 301-400",
     6,
     steppe,
     {parthia},
     15,
     "Constantinople is founded. The Goths kill an emperor at Adrianople."},
    {"AD 401-500",
     2,
     nord,
     {parthia},
     9,
     "Goths and then Vandals plunder Rome. In 476 the western throne is left empty."},
    {"AD 501-600",
     8,
     steppe,
     {parthia},
     14,
     "Belisarius wins back Carthage and Rome for Justinian, and plague empties the cities."},
    {"AD 601-700",
     2,
     arabia,
     {parthia},
     9,
     "Persia is beaten at last, but Syria and Egypt fall to the Arabs."},
    {"AD 701-800",
     4,
     berber,
     {parthia},
     8,
     "Spain falls to Arabs and Berbers. The walls of Constantinople hold."},
    {"AD 801-900",
     6,
     arabia,
     {parthia},
     8,
     "Arab fleets take Crete and Syracuse. The Macedonian emperors come to power."},
    {"AD 901-1000",
     8,
     nord,
     {arabia, berber, parthia},
     10,
     "Rus ships burn in Greek fire. The army recovers Crete and Antioch."},
    {"AD 1001-1100",
     6,
     parthia,
     {arabia, berber, nord},
     8,
     "Defeat at Manzikert opens Anatolia to the Turks. The first crusaders arrive."},
    {"AD 1101-1200",
     4,
     arabia,
     {arabia, berber, nord},
     7,
     "Three able emperors win back the shores of Asia. Jerusalem falls to Saladin."},
    {"AD 1201-1300",
     2,
     parthia,
     {arabia, berber, nord},
     5,
     "The Fourth Crusade plunders Constantinople. Mongols ride in from the east."},
    {"AD 1301-1400",
     2,
     parthia,
     {arabia, berber, nord, parthia},
     4,
     "The Black Death and civil wars let the Ottomans into Thrace."},
    {"AD 1401-1453",
     1,
     parthia,
     {arabia, berber, nord, parthia},
     1,
     "Ottoman cannon end the empire on 29 May 1453."},
}};

constexpr std::array<std::array<Province, die_faces>, die_faces> city_table{{
    {armenia, gaul, greece, egypt, asia, egypt},
    {babylon, hispania, thrace, palestine, syria, syria},
    {cyrene, cisalpine, rhodes, syria, mesopotamia, asia},
    {mauretania, rome, asia, mesopotamia, cilicia, greece},
    {illyria, sicily, pontus, egypt, cisalpine, cisalpine},
    {macedonia, carthage, cilicia, greece, rome, palestine},
}};

constexpr std::array<Province, die_faces> homeland_table{nord,    steppe, steppe,
                                                         parthia, arabia, berber};

Province province_named(std::string_view name) {
  const std::string folded = fold(name);
  const auto same = [](char letter, char lower) { return (letter | ' ') == lower; };
  for (const Province province : all_provinces) {
    if (std::ranges::equal(name_of(province), folded, same)) return province;
  }
  return none;
}

std::array<std::string_view, province_count> province_names() {
  std::array<std::string_view, province_count> names;
  std::ranges::transform(lands, names.begin(), &Land::name);
  return names;
}

SiteMap map_of_empire() {
  SiteMap map;
  map.chart = SiteMap::Chart::mediterranean;
  for (const Province from : all_provinces) {
    const Land& land = lands[from];
    map.sites.push_back({std::string(land.name), land.north, land.east, land.kind});
    for (const Province to : links_of(from)) {
      if (to < from) continue;
      map.ways.push_back({static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to),
                          land.by_sea.has(to) ? Way::Kind::sea : Way::Kind::land});
    }
  }
  return map;
}

}  // namespace acies::empire
