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
