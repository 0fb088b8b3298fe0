// The parts of the table that load once the board is playable.
export const loadResult = (): Promise<typeof import('./result')> => import('./result');
export const loadMenu = (): Promise<typeof import('./menu/Menu')> => import('./menu/Menu');
export const loadTheatre = (): Promise<typeof import('./theatre/Theatre')> =>
  import('./theatre/Theatre');
export const loadRace = (): Promise<typeof import('./race')> => import('./race');
