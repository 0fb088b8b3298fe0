import { meetingText } from '@/components/friends/meetingText';

const round = (outcome, score, assisted) => ({
  game: 'slido',
  level: 'classic',
  size: 4,
  outcome,
  score,
  assisted,
});

test.each([
  [round('won', 31), round('won', 40), 1, 'Won: 31 moves to 40'],
  [round('won', 19, true), round('won', 21), -1, 'Lost: you had help'],
  [round('won', 21), round('won', 19, true), 1, 'Won: they had help'],
  [round('won', 19, true), round('won', 21, true), 1, 'Won: 19 moves to 21'],
  [round('won', 31), round('lost', 2), 1, 'Won: they did not finish'],
  [round('lost', 2), round('won', 40), -1, 'Lost: you did not finish'],
  [round('lost', 2), round('lost', 5), 0, 'Drawn: neither of you finished'],
])('a meeting gives scores only where they decided it: %#', (mine, theirs, lead, text) => {
  expect(meetingText({ mine, theirs, lead })).toBe(text);
});
