// Numbers as the site writes them. Its words are English, so its numbers are too.

const NUMBERS = new Intl.NumberFormat('en');
const PLURALS = new Intl.PluralRules('en');

/** `12,345`. */
export function formatNumber(count: number): string {
  return NUMBERS.format(count);
}

/** `1 move`, `2 moves`. */
export function pluralize(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${PLURALS.select(count) === 'one' ? one : many}`;
}
