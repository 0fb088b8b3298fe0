import { prefersReducedMotion } from '@/components/ui/animation';
import { columnOf, range, rowOf, sizeOf } from '@/lib/engine/grid';
import { BLANK, homeOf, type Tiles } from '@/lib/games/slido/tiles';

const GLIDE_MS = 70;
/** A glide is a frame old when it is first drawn, so that frame already shows the move. */
const HEAD_START_MS = 16;
const INK = '#1b1a22';
/** The room on each side of a tile, as a share of its cell. */
const MARGIN = 0.028;

/** The rows share out the hues from red to violet, lighter and darker by turns. */
function colourOf(tile: number, size: number): string {
  const row = rowOf(homeOf(tile), size);
  return `oklch(${row % 2 ? 77 : 87}% 0.12 ${25 + (row * 290) / (size - 1)})`;
}

export interface Painter {
  /** Draws a position. Its tiles glide if they have come `from` the one that is drawn. */
  show(tiles: Tiles, from?: Tiles): void;
  stop(): void;
}

/** Keeps a position on a canvas, at whatever size that has. A move draws only its own cells. */
export function createPainter(canvas: HTMLCanvasElement): Painter {
  let pen: CanvasRenderingContext2D | undefined;
  let shown: Tiles = [];
  let glide: { frame: number; cells: number[] } | undefined;

  /** Draws these cells afresh, with their tiles a share of the way back to where they were. */
  function draw(cells: number[], from = shown, back = 0): void {
    if (!pen) return;
    const size = sizeOf(shown);
    const side = canvas.width / size;
    const margin = side * MARGIN;
    const place = (cell: number, axis: typeof rowOf): number => side * axis(cell, size);
    for (const cell of cells) pen.clearRect(place(cell, columnOf), place(cell, rowOf), side, side);
    for (const cell of cells.filter((cell) => shown[cell] !== BLANK)) {
      const tile = shown[cell];
      const [x, y] = [columnOf, rowOf].map(
        (axis) => (1 - back) * place(cell, axis) + back * place(from.indexOf(tile), axis),
      );
      pen.fillStyle = colourOf(tile, size);
      pen.beginPath();
      pen.roundRect(x + margin, y + margin, side - 2 * margin, side - 2 * margin, side * 0.1);
      pen.fill();
      pen.fillStyle = INK;
      pen.fillText(String(tile), x + side / 2, y + side * 0.665);
    }
  }

  function endGlide(): void {
    if (!glide) return;
    cancelAnimationFrame(glide.frame);
    draw(glide.cells);
    glide = undefined;
  }

  function startGlide(cells: number[], from: Tiles): void {
    const start = performance.now() - HEAD_START_MS;
    function step(): void {
      const left = 1 - (performance.now() - start) / GLIDE_MS;
      if (left <= 0) return endGlide();
      draw(cells, from, left ** 2);
      glide = { cells, frame: requestAnimationFrame(step) };
    }
    glide = { cells, frame: requestAnimationFrame(step) };
  }

  function drawAll(): void {
    const size = sizeOf(shown);
    // Whole pixels to a cell keep the edges sharp. Setting the size also wipes the canvas.
    const side = Math.ceil((canvas.clientWidth * devicePixelRatio) / size);
    canvas.width = canvas.height = side * size;
    pen = canvas.getContext('2d')!;
    pen.font = `700 ${side * 0.46}px ${getComputedStyle(canvas).fontFamily}`;
    pen.textAlign = 'center';
    draw(range(shown.length));
  }

  const observer = new ResizeObserver(drawAll);
  observer.observe(canvas);
  canvas.addEventListener('contextrestored', drawAll);

  return {
    show(tiles, from) {
      endGlide();
      const before = shown;
      shown = tiles;
      if (pen && tiles.length !== before.length) return drawAll();
      const cells = range(tiles.length).filter((cell) => tiles[cell] !== before[cell]);
      if (from === before && !prefersReducedMotion()) startGlide(cells, from);
      else draw(cells);
    },
    stop() {
      endGlide();
      observer.disconnect();
      canvas.removeEventListener('contextrestored', drawAll);
    },
  };
}
