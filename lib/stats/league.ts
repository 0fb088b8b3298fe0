// The league's tables. Each is worked out from entries, whatever their order, and none is stored.
import { GAMES } from '@/lib/games/catalog';
import { isDailyOf } from './dailies';
import { addDays, type Day, weekdayOf } from './days';
import { compareEntries, counts, type Entry } from './entry';
import { keyOfDeal } from './result';
import { standingEntry } from './tries';

/** Someone in the tables, with all the ids that their rounds may have come under. */
export interface Person {
  id: string;
  ids: readonly string[];
  name: string;
}

/** One person's round of one deal, and what it scores. */
export interface Cell {
  entry: Entry;
  /** No unaided round of this deal is better. */
  isBest: boolean;
  points: number;
}

export interface Row<C, P = Person> {
  person: P;
  cells: (C | undefined)[];
  points: number;
  /** People with equal points share a place. */
  place: number;
}

/** The Monday of a date's week. */
export const mondayOf = (day: Day): Day => addDays(day, -((weekdayOf(day) + 6) % 7));

export const daysOfWeek = (monday: Day): Day[] =>
  [0, 1, 2, 3, 4, 5, 6].map((days) => addDays(monday, days));

const entriesBy = (person: Person, entries: readonly Entry[]): Entry[] =>
  entries.filter(({ from }) => person.ids.includes(from));

/** Each person's cell for one deal. A round scores its stars, and the best unaided one scores one more. */
function cellsOf(people: readonly Person[], ofDeal: readonly Entry[]): (Cell | undefined)[] {
  const standing = people.map((person) => standingEntry(entriesBy(person, ofDeal)));
  const unaided = standing.filter(
    (entry): entry is Entry =>
      !!entry && counts(entry) && !entry.assisted && entry.outcome !== 'lost',
  );
  return standing.map((entry) => {
    if (!entry) return;
    const isBest =
      unaided.includes(entry) && unaided.every((other) => compareEntries(entry, other) >= 0);
    return { entry, isBest, points: counts(entry) ? entry.stars + Number(isBest) : 0 };
  });
}

/** Adds up each person's cells, from a list for each column, and puts the most points first. */
function tableOf<C extends { points: number }, P extends Person>(
  people: readonly P[],
  columns: (C | undefined)[][],
): Row<C, P>[] {
  const rows = people.map((person, index) => {
    const cells = columns.map((column) => column[index]);
    return { person, cells, points: cells.reduce((sum, cell) => sum + (cell?.points ?? 0), 0) };
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((a, b) => a.place - b.place || a.person.name.localeCompare(b.person.name, 'en'));
}

/** A column for each of a date's four. */
function columnsOn(
  day: Day,
  people: readonly Person[],
  entries: readonly Entry[],
): (Cell | undefined)[][] {
  const ofDay = entries.filter(({ daily }) => daily === day);
  return GAMES.map((game) => cellsOf(people, ofDay.filter(isDailyOf(game, day))));
}

export function dayTable<P extends Person>(
  day: Day,
  people: readonly P[],
  entries: readonly Entry[],
): Row<Cell, P>[] {
  return tableOf(people, columnsOn(day, people, entries));
}

/** A column for each day. A day on which a person has no round is an empty cell. */
export function weekTable<P extends Person>(
  monday: Day,
  people: readonly P[],
  entries: readonly Entry[],
): Row<{ points: number }, P>[] {
  const columns = daysOfWeek(monday).map((day) => {
    const rows = dayTable(day, people, entries).filter(({ cells }) => cells.some(Boolean));
    return people.map((person) => rows.find((row) => row.person === person));
  });
  return tableOf(people, columns);
}

/** Everyone who has a round of one deal, best first. A later try comes after all first tries. */
export function dealTable<P extends Person>(
  people: readonly P[],
  ofDeal: readonly Entry[],
): { person: P; entry: Entry; place: number }[] {
  const rows = people.flatMap((person) => {
    const entry = standingEntry(entriesBy(person, ofDeal));
    return entry ? { person, entry } : [];
  });
  const lead = (one: Entry, other: Entry): number =>
    Number(counts(one)) - Number(counts(other)) || compareEntries(one, other);
  return rows
    .map((row) => ({
      ...row,
      place: 1 + rows.filter(({ entry }) => lead(entry, row.entry) > 0).length,
    }))
    .sort((a, b) => a.place - b.place || a.person.name.localeCompare(b.person.name, 'en'));
}

export interface Meeting {
  mine: Entry;
  theirs: Entry;
  /** Above 0 if the player won, and 0 for a draw. */
  lead: number;
}

/** Every deal at which two people both have a first try, the latest daily first. */
export function meetingsOf(me: Person, friend: Person, entries: readonly Entry[]): Meeting[] {
  const [mine, theirs] = [me, friend].map((person) => {
    const tries = new Map<string, Entry[]>();
    for (const entry of entriesBy(person, entries).filter(({ again }) => !again)) {
      const key = `${entry.level} ${keyOfDeal(entry)}`;
      tries.set(key, [...(tries.get(key) ?? []), entry]);
    }
    return tries;
  });
  return [...theirs]
    .filter(([key]) => mine.has(key))
    .map(([key, tries]) => [standingEntry(mine.get(key)!)!, standingEntry(tries)!])
    .map(([own, other]) => ({ mine: own, theirs: other, lead: compareEntries(own, other) }))
    .sort((a, b) => (b.theirs.daily ?? '').localeCompare(a.theirs.daily ?? ''));
}

export function meetingsText(meetings: readonly Meeting[]): string {
  const [won, lost, drawn] = [1, -1, 0].map(
    (sign) => meetings.filter(({ lead }) => Math.sign(lead) === sign).length,
  );
  return `You won ${won}, lost ${lost} and drew ${drawn}.`;
}
