import { CANYON } from './lands/canyon';
import { FOREST } from './lands/forest';
import { HARBOUR } from './lands/harbour';
import { MEADOW } from './lands/meadow';
import { PEAKS } from './lands/peaks';
import { SNOWS } from './lands/snows';
import type { Stage } from './stage';

/** The trail in order. Links and stars name a stage by its place, so new ones go on the end. */
export const STAGES: readonly Stage[] = [MEADOW, SNOWS, HARBOUR, CANYON, FOREST, PEAKS].flat();
