// The puzzles' worker. Each question comes with a port for its answer.
import { answer, type PuzzleQuestion } from './puzzleSearches';

self.onmessage = ({ data, ports: [port] }: MessageEvent<PuzzleQuestion>) => {
  answer(data).then((found) => port.postMessage(found), reportError);
};
