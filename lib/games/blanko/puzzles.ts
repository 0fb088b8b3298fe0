import { range } from '@/lib/engine/grid';
import { type Random, randomFromSeed } from '@/lib/engine/random';
import list from './gauntlet.json';
import type { Guess } from './marks';

/** One phrase of a gauntlet, with all that the player has done on it. */
export interface Puzzle {
  phrase: string;
  clue: string;
  /** Where in the phrase the blanks are, from left to right. */
  blanks: readonly number[];
  guesses: readonly Guess[];
  clued: boolean;
}

export const BLANK_COUNTS = [4, 5, 6, 7, 8] as const;

/** An order of the list makes this many gauntlets, no two of which share a phrase. */
const SLOTS = 200;
/** Never raise it: adding to the end of the list then changes no deal. */
const DEALT = SLOTS * BLANK_COUNTS.length;
/** With fewer letters than this on show, a phrase could only be guessed at. */
const FEWEST_SHOWN = 5;
/** Every daily is dealt from this one order, which is why none comes again within 200 days. */
const DAILY_ORDER = 0xb1a2;

/** The places of each word's letters. */
export function wordsOf(phrase: string): number[][] {
  return [...phrase.matchAll(/\S+/g)].map(({ 0: word, index }) =>
    range(word.length).map((offset) => index + offset),
  );
}

function mostBlanks(phrase: string): number {
  const words = phrase.split(' ');
  return words.join('').length - Math.max(FEWEST_SHOWN, words.length);
}

/** One letter of each word is set aside first, and stays. */
function blanksIn(phrase: string, count: number, random: Random): number[] {
  const places = wordsOf(phrase).flatMap((word) => random.shuffled(word).slice(1));
  return random
    .shuffled(places)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** A seed's high 16 bits put the list in an order, and its low 16 choose a slot of that order. */
export function puzzlesOf(seed: number): Puzzle[] {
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
