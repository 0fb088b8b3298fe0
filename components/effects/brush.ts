import { burst, spark, type Spot } from './particles';

/** What a game's effects can draw over its board. Cells are numbered in reading order. */
export interface Brush {
  /** The box around these cells. */
  spot(...cells: number[]): Spot;
  burst(spot: Spot, colour: string, count: number, delay?: number): void;
  /** A flash that shrinks to a line, along its longer side. */
  beam(spot: Spot, colour?: string, delay?: number): void;
  ring(spot: Spot, colour?: string, delay?: number): void;
  /** Text that floats up from a spot. */
  float(spot: Spot, text: string): void;
  /** A line of light that grows from one spot to another. */
  ray(from: Spot, to: Spot, colour: string, delay: number): void;
  /** Sends a picture, given as a CSS background that points right, nose first from one spot to another. */
  shoot(from: Spot, to: Spot, picture: string, delay: number): void;
  /** Such a picture flies to the counter that has this `data-goal`, which it nudges. */
  fly(spot: Spot, picture: string, goal: string, delay: number): void;
  /** Large words across the board. */
  announce(text: string): void;
  /** Knocks the grid and its frame down by this many pixels, and no control beside them. */
  thud(pixels: number): void;
}

/** How long a picture that is shot takes to arrive. */
export const SHOT_MS = 320;
const FLIGHT_MS = 650;

/** The length of the way between two spots, and the turn that points along it. */
function wayBetween(from: Spot, to: Spot): [length: number, turn: string] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return [Math.hypot(across, down), `rotate(${Math.atan2(down, across)}rad)`];
}

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

export function brushFor(layer: HTMLElement): Brush {
  const board = layer.parentElement!;
  const frame = boxOf(layer);
  // All is measured before anything is drawn. Measuring after each spark would lay the page out each time.
  const cells = [...board.querySelectorAll('[role="gridcell"], input')].map(boxOf);
  const counters = [...board.parentElement!.querySelectorAll<HTMLElement>('[data-goal]')];
  const counterBoxes = counters.map(boxOf);

  function around(boxes: DOMRect[]): Spot {
    const [left, top] = [
      Math.min(...boxes.map((box) => box.left)),
      Math.min(...boxes.map((box) => box.top)),
    ];
    const width = Math.max(...boxes.map((box) => box.right)) - left;
    const height = Math.max(...boxes.map((box) => box.bottom)) - top;
    return { x: left - frame.left + width / 2, y: top - frame.top + height / 2, width, height };
  }

  return {
    spot: (...numbers) => around(numbers.map((cell) => cells[cell] ?? frame)),
    burst: (...how) => burst(layer, ...how),
    beam(spot, colour, delay) {
      const shrunk = spot.width > spot.height ? 'scaleY(0)' : 'scaleX(0)';
      const frames = [
        { opacity: 0 },
        { opacity: 0.95, transform: 'none', offset: 0.03, easing: 'ease-in' },
        { opacity: 0, transform: shrunk },
      ];
      spark(layer, spot, { kind: 'bar', colour }, frames, { duration: 260, delay });
    },
    ring(spot, colour, delay) {
      const frames = [
        { opacity: 0, transform: 'scale(0.2)' },
        { opacity: 1, offset: 0.3 },
        { opacity: 0, transform: 'scale(1.1)' },
      ];
      spark(layer, spot, { kind: 'ring', colour }, frames, {
        duration: 420,
        delay,
        easing: 'ease-out',
      });
    },
    float(spot, text) {
      const frames = [
        { transform: 'scale(0.6)' },
        { opacity: 1, transform: 'translateY(-16px)', offset: 0.5 },
        { opacity: 0, transform: 'translateY(-34px)' },
      ];
      spark(layer, { ...spot, width: 90, height: 30 }, { kind: 'points', text }, frames, {
        duration: 800,
        easing: 'ease-out',
      });
    },
    ray(from, to, colour, delay) {
      const [length, turn] = wayBetween(from, to);
      const whole = `${turn} translateX(50%) scaleX(1)`;
      const frames = [
        { opacity: 0, transform: `${turn} translateX(0%) scaleX(0)` },
        { opacity: 1, transform: whole, offset: 0.35 },
        { opacity: 0, transform: whole },
      ];
      spark(layer, { ...from, width: length, height: 5 }, { kind: 'bar', colour }, frames, {
        duration: 520,
        delay,
      });
    },
    shoot(from, to, picture, delay) {
      const [length, turn] = wayBetween(from, to);
      const frames = [
        { opacity: 0, transform: `${turn} translateX(0)` },
        { opacity: 1, offset: 0.02 },
        { opacity: 1, offset: 0.85 },
        { opacity: 0, transform: `${turn} translateX(${length}px)` },
      ];
      spark(layer, from, { kind: 'bit', colour: picture }, frames, { duration: SHOT_MS, delay });
    },
    fly(spot, picture, goal, delay) {
      const place = counters.findIndex(({ dataset }) => dataset.goal === goal);
      if (place < 0) return;
      const to = around([counterBoxes[place]]);
      const arrived = `translate(${to.x - spot.x}px,${to.y - spot.y}px) scale(${to.width / spot.width})`;
      const frames = [
        { opacity: 0, transform: 'translate(0,0) scale(0.8)' },
        { opacity: 1, transform: 'translate(0,-8px) scale(1)', offset: 0.2, easing: 'ease-in' },
        { opacity: 0.9, transform: arrived },
      ];
      spark(layer, spot, { kind: 'bit', colour: picture }, frames, { duration: FLIGHT_MS, delay });
      counters[place].animate([{ transform: 'scale(1.3)' }, { transform: 'none' }], {
        duration: 160,
        delay: delay + FLIGHT_MS,
      });
    },
    announce(text) {
      layer.querySelector('[data-announced]')?.remove();
      const spot = { x: frame.width / 2, y: frame.height * 0.3, width: frame.width, height: 90 };
      const frames = [
        { opacity: 0, transform: 'scale(0.5)' },
        { opacity: 1, transform: 'scale(1.08)', offset: 0.12 },
        { opacity: 1, transform: 'scale(1)', offset: 0.7 },
        { opacity: 0, transform: 'translateY(-14px)' },
      ];
      spark(layer, spot, { kind: 'word', text }, frames, { duration: 1100 });
      layer.lastElementChild!.toggleAttribute('data-announced');
    },
    thud(pixels) {
      const framed = board.querySelector('[role="grid"]')?.parentElement;
      framed?.animate([{ transform: `translateY(${pixels}px)` }, { transform: 'none' }], {
        duration: 130,
        easing: 'ease-out',
      });
    },
  };
}
