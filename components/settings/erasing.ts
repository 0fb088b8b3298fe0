import type { Players } from '@/lib/player/players';
import type { Question } from './useJobs';

const REFUSALS = {
  hidden:
    'This browser refused to delete your photo and history. Arcado no longer shows them, and will try again. To be sure, clear this site’s data in the browser’s settings.',
  refused:
    'This browser refused to erase anything, as its storage is full. Clear this site’s data in its settings.',
};

/** @param name Whose data it is, if the browser has several players. */
export function eraseQuestion(players: Players, name?: string): Question {
  const whose = name ? `${name}’s` : 'your';
  return {
    title: name ? `Erase ${whose} data?` : 'Erase everything?',
    lists: {
      'It removes from this browser:': [
        `${whose} wins, records and history`,
        `${whose} unfinished rounds`,
        `${whose} settings and photo`,
      ],
    },
    afterword: `This cannot be undone.${name ? ' The other players keep theirs.' : ''}`,
    yes: 'Erase everything',
    destroys: true,
    doing: 'Erasing…',
    async run() {
      const outcome = await players.erase();
      return outcome === 'erased'
        ? `${name ? whose : 'Your'} data has been erased.`
        : REFUSALS[outcome];
    },
  };
}

export function removeQuestion(players: Players, name: string): Question {
  return {
    ...eraseQuestion(players, name),
    title: `Remove ${name}?`,
    yes: 'Remove this player',
    async run() {
      const outcome = await players.remove();
      return outcome === 'erased' ? `${name} has been removed.` : REFUSALS[outcome];
    },
  };
}
