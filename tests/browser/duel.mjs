// A small battle in which the lines already touch, so that a test reaches a fight in one move.

/** `hand` is the Gauls'. The Romans order both their units by playing "two-centre". */
export const duel = (hand = ['two-left', 'rally']) => `
format = 1
system = "cards"
board = "hex"
title = "A duel"
first = "Romans"

[[side]]
name = "Romans"
edge = "south"
command = 2
banners = 2

[[side]]
name = "Gauls"
edge = "north"
command = 2
banners = 2

[map]
rows = """
${'. . . . . . . . .\n . . . . . . . .\n'.repeat(3)}. . . . . . . . .
"""

[army]
Romans = [{ troop = "heavy foot", at = "E5" }, { troop = "heavy foot", at = "E7" }]
Gauls = [{ troop = "javelinmen", at = "E4" }, { troop = "heavy foot", at = "A1" }]

[position]
hands.Romans = ["two-centre", "outflank"]
hands.Gauls = ${JSON.stringify(hand)}
`;

/** Loads the duel and plays on until "attack:E4" is legal. */
export async function reachFight(visitor, hand) {
  await visitor.call('load', duel(hand));
  await visitor.play('play:two-centre');
  await visitor.play('done');
}

/**
 * The same on a table. Playing "three-centre" orders the line (ids 0 to 2), the Numidians (3) and
 * the leader (4). The Gauls' line is 6 inches ahead.
 */
export const tableDuel = `
format = 1
system = "cards"
board = "table"
title = "A duel on a table"
first = "Romans"

[[side]]
name = "Romans"
edge = "south"
command = 2
banners = 3

[[side]]
name = "Gauls"
edge = "north"
command = 2
banners = 3

[map]
width = 60
depth = 48

[[command]]
name = "Front line"
side = "Romans"
prefix = "centre"

[[command]]
name = "Riders"
side = "Romans"
prefix = "centre"

[army]
Romans = [
  { troop = "medium foot", at = "12x16", command = "Front line" },
  { troop = "medium foot", at = "20x16", command = "Front line" },
  { troop = "medium foot", at = "28x16", command = "Front line" },
  { troop = "Numidians", at = "46x8", command = "Riders" },
  { leader = "Scipio", at = "20x8", prefix = "centre" },
]
Gauls = [
  { troop = "medium foot", at = "12x24" },
  { troop = "medium foot", at = "20x24" },
  { troop = "medium foot", at = "28x24" },
]

[position]
hands.Romans = ["three-centre", "outflank"]
hands.Gauls = ["two-left", "rally"]
`;

/** Where a piece is, as `show` writes it, and which way it faces. */
export async function poseOf(visitor, id) {
  const { at, facing } = (await visitor.call('show')).position.pieces[id];
  return [at, facing];
}
