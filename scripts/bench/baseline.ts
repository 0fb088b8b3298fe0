import { ConflictEstimate } from '@/lib/games/slido/solver/conflicts';
import { neighbourTable, tileMoves } from '@/lib/games/slido/solver/geometry';
import type { Solution } from '@/lib/games/slido/solver/shortest';
import { BLANK, type Tiles } from '@/lib/games/slido/tiles';

/** The textbook 4×4 solver: IDA* with Manhattan distance and linear conflicts, updated move by move. */
export class BaselineSolver {
  private nodes = 0;
  private readonly estimate = new ConflictEstimate(4);
  private readonly neighbours = neighbourTable(4);
  private readonly board = new Uint8Array(16);
  private readonly path = new Int8Array(80);
  private bound = 0;

  solve(tiles: Tiles): Solution {
    this.board.set(tiles);
    this.nodes = 0;
    const estimate = (this.bound = this.estimate.of(this.board));
    while (!this.search(tiles.indexOf(BLANK), this.bound, estimate, -1)) this.bound += 2;
    return { moves: tileMoves(this.path.subarray(0, this.bound)), nodes: this.nodes };
  }

  private search(blank: number, movesLeft: number, estimate: number, back: number): boolean {
    if (estimate === 0) return true;
    const { board } = this;
    for (let way = 0; way < 4; way++) {
      const cell = this.neighbours[blank * 4 + way];
      if (cell < 0 || way === back) continue;
      this.nodes++;
      const next = estimate + this.estimate.change(board, 0, cell, blank);
      if (next >= movesLeft) continue;
      this.path[this.bound - movesLeft] = way;
      board[blank] = board[cell];
      board[cell] = BLANK;
      if (this.search(cell, movesLeft - 1, next, way ^ 1)) return true;
      board[cell] = board[blank];
      board[blank] = BLANK;
    }
    return false;
  }
}
