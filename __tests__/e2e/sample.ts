/**
 * Every `nth` item of a list. Tests that pass successive `turn`s get different items, so that
 * together they cover the list. With E2E_FULL=1 each gets all of it.
 */
export const sample = (items, nth, turn = 0) =>
  process.env.E2E_FULL ? items : items.filter((_, place) => (place + turn) % nth === 0);
