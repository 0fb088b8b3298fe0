import fc from 'fast-check';
import { MAX_SEED } from '@/lib/engine/random';
import { play, startRound } from '@/lib/engine/round';

export const seeds = fc.integer({ min: 0, max: MAX_SEED });

/** Property tests are seeded, so that a failure comes back on every run. */
export function check(property, numRuns = 100) {
  fc.assert(property, { seed: 2026, numRuns });
}

export function checkAsync(property, numRuns = 100) {
  return fc.assert(property, { seed: 2026, numRuns });
}

/** A round after these actions. Those that the rules refuse are skipped. */
export function roundAfter(rules, deal, actions, id = 'test') {
  return actions.reduce(
    (round, action) => play(round, action, 100) ?? round,
    startRound(rules, deal, id),
  );
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}
