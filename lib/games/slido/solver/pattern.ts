import { flooding, neighbourTable } from './geometry';

/**
 * A pattern database: how many moves of one group of tiles it takes to bring them home, with the
 * other tiles ignored but the blank's place respected. Counts of separate groups can be added.
 *
 * An arrangement is the group's cells, four bits to a tile. One move changes the count by exactly
 * one, so the table keeps only bit 1 of each count, which tells a rise from a fall.
 */
export class Pattern {
  private readonly home: number;
  private readonly neighbours: Int8Array;
  private readonly wholeBoard: number;
  private readonly flood: ReturnType<typeof flooding>;

  constructor(
    readonly tiles: readonly number[],
    private readonly size: number,
    /** Its table: for each arrangement, that bit for each place of the blank. */
    private readonly bits: Uint16Array,
  ) {
    this.home = this.arrangementOf((tile) => tile - 1);
    this.neighbours = neighbourTable(size);
    this.wholeBoard = (1 << (size * size)) - 1;
    this.flood = flooding(size);
  }

  arrangementOf(cellOf: (tile: number) => number): number {
    return this.tiles.reduce((packed, tile, index) => packed | (cellOf(tile) << (4 * index)), 0);
  }

  /** The whole count, found by walking downhill to the goal. */
  distance(arrangement: number, blank: number): number {
    const lastCell = 1 << (this.size * this.size - 1);
    let count = 0;
    let [here, gap] = [arrangement, blank];
    // Only the count's two low bits are needed to see which way is down; bit 0 follows from the cells.
    let low = this.parity(here) | (((this.bits[here] >> gap) & 1) << 1);
    for (
      let area;
      !((area = this.reach(here, 1 << gap)) & lastCell && here === this.home);
      count++
    ) {
      low = (low + 3) & 3;
      this.forEachMove(here, area, (next, nextGap) => {
        if (((this.bits[next] >> nextGap) & 1) === low >> 1) [here, gap] = [next, nextGap];
      });
    }
    return count;
  }

  private parity(arrangement: number): number {
    const colour = (cell: number): number => Math.floor(cell / this.size) + (cell % this.size);
    const sum = this.tiles.reduce(
      (all, tile, index) => all + colour(tile - 1) + colour((arrangement >> (4 * index)) & 15),
      0,
    );
    return sum & 1;
  }

  /** The cells, as bits, that the blank can reach from `cells` without moving a tile of the group. */
  private reach(arrangement: number, cells: number): number {
    let free = this.wholeBoard;
    for (let shift = 4 * this.tiles.length - 4; shift >= 0; shift -= 4) {
      free &= ~(1 << ((arrangement >> shift) & 15));
    }
    return this.flood(cells, free);
  }

  private forEachMove(
    arrangement: number,
    area: number,
    visit: (next: number, blank: number) => void,
  ): void {
    for (let shift = 4 * this.tiles.length - 4; shift >= 0; shift -= 4) {
      const from = (arrangement >> shift) & 15;
      for (let way = 0; way < 4; way++) {
        const to = this.neighbours[from * 4 + way];
        if (to >= 0 && (area >> to) & 1) visit(arrangement + ((to - from) << shift), from);
      }
    }
  }

  /** A breadth-first search from the goal, over all places of the blank at once. */
  fill(): void {
    const { bits } = this;
    const seen = new Uint16Array(16 ** this.tiles.length);
    let layer = new Uint16Array(seen.length);
    let nextLayer = new Uint16Array(seen.length);
    const enqueue = (next: number, blank: number): void => void (nextLayer[next] |= 1 << blank);

    layer[this.home] = 1 << (this.size * this.size - 1);
    for (let count = 0, grew = true; grew; count++) {
      grew = false;
      for (let arrangement = 0; arrangement < seen.length; arrangement++) {
        const blanks = layer[arrangement] & ~seen[arrangement];
        if (blanks === 0) continue;
        const area = this.reach(arrangement, blanks);
        seen[arrangement] |= area;
        if (count & 2) bits[arrangement] |= area;
        this.forEachMove(arrangement, area, enqueue);
        grew = true;
      }
      [layer, nextLayer] = [nextLayer, layer.fill(0)];
    }
  }
}
