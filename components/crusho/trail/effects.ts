import { type Brush, SHOT_MS } from '@/components/effects/brush';
import { type EventEffects, effectsOf } from '@/components/effects/effects';
import { scale, type Tone } from '@/components/effects/sound';
import { range, sizeOf } from '@/lib/engine/grid';
import { COLOURS } from '@/lib/games/crusho/board';
import type { Blast } from '@/lib/games/crusho/trail/blasts';
import { type Goal, goalOf } from '@/lib/games/crusho/trail/crush';
import type { Piece, Special } from '@/lib/games/crusho/trail/pieces';
import {
  isDone,
  movesLeft,
  type TrailEvent,
  type TrailState,
} from '@/lib/games/crusho/trail/rules';
import { pluralize } from '@/lib/engine/format';
import { paintOf, soundCrush, soundShuffle, soundSwap } from '../effects';
import { FINALE, speedUpOf } from './pace';
import { pictureOf, pictureOfGoal, PIECES } from './pictures';

type Crushed = TrailEvent & { kind: 'crushed' };

/** A wave follows the last by half of the usual `--duration-fade`, as the candies' fading does. */
const WAVE_MS = 200;
/** A large crush draws no more than this of each thing. */
const MOST = 12;

const PAIR_WORDS: Record<string, string> = {
  'rocket rocket': 'Crossfire!',
  'bomb rocket': 'Broadside!',
  'bomb bomb': 'Big bang!',
  'rainbow rocket': 'Fireworks!',
  'bomb rainbow': 'Thunderstorm!',
  'rainbow rainbow': 'Supernova!',
};

const VOICES: Record<Special, Tone> = {
  rocket: { pitch: 10, to: 40, ms: 260, wave: 'sawtooth', volume: 0.05 },
  bomb: { pitch: -5, to: -28, ms: 340, wave: 'square', volume: 0.1 },
  rainbow: { pitch: 27, to: 51, ms: 450, wave: 'sine' },
};

/** At most `MOST` of the items, evenly spread. */
function some<T>(items: readonly T[]): T[] {
  return items.filter((_, place) => place % Math.ceil(items.length / MOST) === 0);
}

/** One picture of the sprite as a CSS background. In a variable, only a full address is sure to resolve. */
function background(place: number): string {
  const { href } = new URL(PIECES.url, location.href);
  return `url("${href}") ${(100 * place) / (PIECES.length - 1)}% 0 / cover`;
}

const rocketOf = (colour: Piece['colour']): string =>
  background(pictureOf({ kind: 'rocket', colour })!);

function drawBlast(brush: Brush, { kind, from, cells, colour }: Blast, delay: number): void {
  const [origin, whole] = [brush.spot(from), brush.spot(...cells, from)];
  if (kind === 'rocket') {
    brush.beam(whole, `color-mix(in srgb, ${paintOf(colour)} 45%, white)`, delay);
    for (const end of [cells[0], cells.at(-1)!].filter((cell) => cell !== from))
      brush.shoot(origin, brush.spot(end), rocketOf(colour), delay);
  } else if (kind === 'bomb') {
    const side = 1.2 * Math.max(whole.width, whole.height);
    brush.ring({ ...origin, width: side, height: side }, 'white', delay);
    brush.ring({ ...origin, width: 0.8 * side, height: 0.8 * side }, paintOf(colour), delay + 70);
    brush.burst({ ...origin, width: side / 3, height: side / 3 }, 'var(--gold)', 8, delay);
  } else {
    cells.forEach((cell, place) =>
      brush.ray(origin, brush.spot(cell), paintOf(colour ?? COLOURS[place % 6]), delay),
    );
  }
}

/** Each thing that counted toward a goal flies to that goal's counter. */
function drawGoals(
  brush: Brush,
  { cells, pieces, waves, melted, wanted }: Crushed,
  waveMs: number,
): void {
  const counts = cells.flatMap((cell, place) =>
    [goalOf(pieces[place]), melted.includes(cell) && 'frost']
      .filter((goal): goal is Goal => Boolean(goal && wanted[goal as Goal]))
      .map((goal) => ({ cell, goal, wave: waves[place] })),
  );
  some(counts).forEach(({ cell, goal, wave }, place) =>
    brush.fly(brush.spot(cell), background(pictureOfGoal(goal)), goal, wave * waveMs + 35 * place),
  );
}

function drawCrush(brush: Brush, event: Crushed, waveMs: number): void {
  const { cells, pieces, waves, blasts, made } = event;
  for (const place of some(range(cells.length))) {
    const { kind, colour } = pieces[place];
    const paint = kind === 'crate' ? '#c98a45' : paintOf(colour);
    brush.burst(brush.spot(cells[place]), paint, 3, 110 + waves[place] * waveMs);
  }
  for (const blast of blasts) drawBlast(brush, blast, (blast.wave - 0.6) * waveMs);
  for (const { cell } of made) {
    const spot = brush.spot(cell);
    brush.ring({ ...spot, width: 1.8 * spot.width, height: 1.8 * spot.height }, 'var(--gold)');
  }
  if (blasts.some(({ kind }) => kind === 'bomb')) brush.thud(5);
  drawGoals(brush, event, waveMs);
}

const launchMs = (spare: number): number => FINALE.startMs + spare * FINALE.eachMs;

/** Each spare move is a rocket that bursts over the board. */
function drawFinale(brush: Brush, state: TrailState): void {
  const size = sizeOf(state.board);
  for (const spare of range(movesLeft(state))) {
    const colour = COLOURS[spare % COLOURS.length];
    const sky = brush.spot(Math.floor((Math.random() * size * size) / 2));
    const bloom = { ...sky, width: 3 * sky.width, height: 3 * sky.height };
    const foot = brush.spot(size * size - Math.ceil(size / 2));
    brush.shoot(foot, sky, rocketOf(colour), launchMs(spare));
    brush.ring(bloom, paintOf(colour), launchMs(spare) + SHOT_MS);
    brush.burst(sky, paintOf(colour), 10, launchMs(spare) + SHOT_MS);
  }
}

function wordsFor({ pair }: Crushed, state: TrailState): string | undefined {
  if (isDone(state) && movesLeft(state) > 0)
    return `${pluralize(movesLeft(state), 'move')} to spare!`;
  const kinds = pair?.map(({ kind }) => kind).sort();
  if (kinds) return PAIR_WORDS[kinds.join(' ')];
  return state.outcome.chain > 2 ? `Chain of ${state.outcome.chain}` : undefined;
}

/** Each special has its own blast and its own sound, and a chain of them goes off in order. */
const trailEffects: EventEffects<TrailState, TrailEvent> = (event, tools, state) => {
  if (event.kind === 'swapped') return soundSwap(tools);
  if (event.kind === 'shuffled') return soundShuffle(tools);
  const waveMs = WAVE_MS / speedUpOf(state);
  const voices = new Map(
    event.blasts.map(({ kind, wave }) => [
      kind + wave,
      { ...VOICES[kind], after: (wave - 1) * waveMs },
    ]),
  );
  const pops = range(isDone(state) ? movesLeft(state) : 0).map((spare) => ({
    pitch: scale(Math.min(spare, 12)),
    ms: 160,
    after: launchMs(spare) + SHOT_MS,
  }));
  soundCrush(tools, state.outcome.chain);
  tools.sound(...voices.values(), ...pops);
  if (voices.size > 0) tools.buzz(40);

  tools.draw((brush) => {
    drawCrush(brush, event, waveMs);
    if (isDone(state)) drawFinale(brush, state);
    const words = wordsFor(event, state);
    if (words) brush.announce(words);
  });
};

export const effects = effectsOf(trailEffects);
