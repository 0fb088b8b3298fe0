/** A solver's lookup table, which takes seconds to build and is always the same. */
export interface Lookup<Cells extends ArrayBufferView = ArrayBufferView> {
  /** It is stored under this, which must change whenever its content does. */
  name: string;
  build(): Cells;
  /** Once it has been built, or read from where it was stored. */
  cells?: Cells;
}

export function cellsOf<Cells extends ArrayBufferView>(lookup: Lookup<Cells>): Cells {
  return (lookup.cells ??= lookup.build());
}
