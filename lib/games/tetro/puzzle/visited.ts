import type { Columns } from './columns';

/** With two numbers to a slot, the largest table takes 16 MB. */
const MOST_SLOT_BITS = 21;

/**
 * The positions that a search has been to, so that it goes on from each only once. It keeps a 64-bit
 * hash of each in a table of fixed size, where a newer one may take an older one's slot.
 */
export class VisitedPositions {
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** @param pieces How many are to be placed, which decides the table's size. */
  constructor(pieces: number) {
    const bits = Math.min(MOST_SLOT_BITS, 2 * pieces + 2);
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  /** Notes a position, and says whether it is new. `rest` stands for all of it but the blocks. */
  add(columns: Columns, rest: number): boolean {
    let one = rest + 1;
    let other = ~rest;
    for (let x = 0; x < columns.length; x++) {
      one = (Math.imul(one ^ (one >>> 15), 0x85ebca6b) + columns[x]) | 0;
      other = Math.imul(other ^ (other >>> 13), 0xc2b2ae35) ^ columns[x];
    }
    const slot = 2 * ((Math.imul(one, 0x9e3779b1) + Math.imul(other, 0x27d4eb2f)) >>> this.shift);
    if (this.slots[slot] === one && this.slots[slot + 1] === other) return false;
    this.slots[slot] = one;
    this.slots[slot + 1] = other;
    return true;
  }
}
