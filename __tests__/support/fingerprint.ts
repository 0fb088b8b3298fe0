const cells = (well) =>
  well.map((row) => row.map((cell) => cell?.[0] ?? '.').join('')).filter((row) => /\w/.test(row));

/** What a player sees of any game's state, as one line. It holds nothing that a refactor may change. */
export function fingerprint(state) {
  const { phrase, blanks, letters, tiles, well, next, queue, board, target, score } = state;
  const candies = board?.map((colour) => colour[0]).join('');
  return [
    phrase,
    blanks,
    letters,
    tiles,
    well && cells(well),
    next?.kind,
    queue,
    candies,
    target,
    score,
  ]
    .filter((part) => part !== undefined)
    .join(' | ');
}
