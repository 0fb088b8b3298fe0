/** The buttons of the standard mapping, in its order, as an Xbox pad labels them. */
const NAMES = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'],
  ...['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →'],
];

/**
 * The stick gives a direction once it is pushed this share of the way, and keeps it until it has
 * come back further than that. A stick that drifts or trembles therefore presses nothing.
 */
const DEAD_ZONE = { leaving: 0.5, returning: 0.35 };

/** The left stick's one direction, if it has any. */
function stickOf([x = 0, y = 0]: readonly number[], before: readonly string[]): string[] {
  const pushes = Object.entries({ 'Stick ←': -x, 'Stick →': x, 'Stick ↑': -y, 'Stick ↓': y });
  const [strongest] = pushes.toSorted(([, a], [, b]) => b - a);
  const kept = pushes.find(([name]) => before.includes(name));
  // On a diagonal the earlier direction stays, until the other is clearly the stronger.
  if (kept && kept[1] > DEAD_ZONE.returning && kept[1] > strongest[1] / 2) return [kept[0]];
  return strongest[1] > DEAD_ZONE.leaving ? [strongest[0]] : [];
}

/** The names of all that is held on a gamepad, given what was held when it was last read. */
export function heldOn({ buttons, axes }: Gamepad, before: readonly string[]): string[] {
  return [...NAMES.filter((_, place) => buttons[place]?.pressed), ...stickOf(axes, before)];
}
