import { type Random, randomFromSeed } from '@/lib/engine/random';
import list from './gauntlet.json';
import { type Question, wordsOf } from './guessing';

const BLANK_COUNTS = [4, 5, 6, 7, 8] as const;

/** One shuffle of the list is cut into this many gauntlets, or slots, which share no phrase. */
const SLOTS = 200;
/** How many phrases of the list are dealt. Raising it would change every deal. */
const DEALT = SLOTS * BLANK_COUNTS.length;
/** With fewer letters than this on show, a phrase could only be guessed at. */
const FEWEST_SHOWN = 5;
/** Every daily is dealt from this one shuffle, which is why none comes again within 200 days. */
const DAILY_ORDER = 0xb1a2;

function mostBlanks(phrase: string): number {
  const words = phrase.split(' ');
  return words.join('').length - Math.max(FEWEST_SHOWN, words.length);
}

/** Chooses the letters to hide. Each word keeps at least one of its letters. */
function blanksIn(phrase: string, count: number, random: Random): number[] {
  const places = wordsOf(phrase).flatMap((word) => random.shuffled(word).slice(1));
  return random
    .shuffled(places)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** A seed's high 16 bits shuffle the list, and its low 16 choose a slot of that shuffle. */
export function questionsOf(seed: number): Question[] {
  const random = randomFromSeed(seed);
  const left = new Set(randomFromSeed(seed >>> 16).shuffled(list.slice(0, DEALT)));
  // The most blanks choose first, as only the longer phrases have room for them.
  return BLANK_COUNTS.toReversed()
    .map((count) => {
      const taken = [...left].filter(([phrase]) => mostBlanks(phrase) >= count).slice(0, SLOTS);
      taken.forEach((entry) => left.delete(entry));
      const [phrase, clue] = taken[(seed & 0xffff) % SLOTS];
      return { phrase, clue, blanks: blanksIn(phrase, count, random), guesses: [], clued: false };
    })
    .reverse();
}

/** Days since 1970. The year is taken to start in March, which puts a leap day last. */
function dayNumber(day: string): number {
  const [year, month, date] = day.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date - 719_469;
}

export function seedOfDay(day: string): number {
  return DAILY_ORDER * 0x10000 + (dayNumber(day) & 0xffff);
}
