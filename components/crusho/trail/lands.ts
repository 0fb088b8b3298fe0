import { assetUrl } from '@/lib/site';

/** A place in a land, in hundredths of the width that its road may take, and of its height. */
export type Point = readonly [x: number, y: number];

/** Each has three pictures in the scenery's sprite, in this order. */
export const LANDS = [
  { name: 'Sugar Meadow', ground: '#bfe596', hill: '#a5d878', ink: '#23400f' },
  { name: 'Sherbet Snows', ground: '#e4f3fc', hill: '#c6e3f6', ink: '#173c58' },
  { name: 'Humbug Harbour', ground: '#86d5df', hill: '#68c4d4', ink: '#08353f' },
  { name: 'Toffee Canyon', ground: '#f7cb8c', hill: '#efb46e', ink: '#542a08' },
  { name: 'Plum Forest', ground: '#62418a', hill: '#533578', ink: '#ffffff' },
  { name: 'Starlight Peaks', ground: '#222657', hill: '#2f3472', ink: '#ffffff' },
];

export const SCENERY = { url: assetUrl('art/scenery.svg'), length: 3 * LANDS.length };

/** Where a land's stages stand: out to the right, and back again. */
export const STOPS: readonly Point[] = [
  [12, 25],
  [30, 30],
  [48, 24],
  [66, 29],
  [85, 28],
  [88, 66],
  [70, 74],
  [52, 68],
  [34, 75],
  [15, 71],
];

/** Where scenery stands, and its size. Only a wide window shows what is below 0 or above 100. */
export const SIGHTS: readonly (readonly [...Point, pixels: number])[] = [
  [7, 50, 66],
  [41, 52, 50],
  [76, 51, 50],
  [60, 6, 62],
  [92, 5, 70],
  [76, 10, 44],
  [-12, 30, 130],
  [-22, 72, 100],
  [-38, 34, 110],
  [113, 66, 130],
  [123, 24, 100],
  [139, 68, 110],
  [-52, 70, 120],
  [154, 28, 120],
];

/** The road comes in at the top left and leaves at the bottom left, for the next land. */
const ROAD: readonly Point[] = [
  [5, -12],
  [4, 0],
  ...STOPS.toSpliced(5, 0, [95, 46]),
  [4, 100],
  [5, 112],
];

/** A smooth path (Catmull-Rom) through the stops. The first and last points only steer it. */
export const ROAD_PATH = ROAD.slice(1, -2).reduce((path, from, place) => {
  const [before, , to, after] = ROAD.slice(place);
  const leaving = from.map((part, axis) => part + (to[axis] - before[axis]) / 6);
  const arriving = to.map((part, axis) => part - (after[axis] - from[axis]) / 6);
  return `${path}C${leaving} ${arriving} ${to}`;
}, `M${ROAD[1]}`);
