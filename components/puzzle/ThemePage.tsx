import { Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTable } from '@/components/table/context';
import { MenuPage } from '@/components/table/menu/MenuPage';
import { Button } from '@/components/ui/Button';
import styles from './Puzzle.module.css';
import { puzzleAddress, type Themes } from './request';

export function ThemePage({ themes, onChoose }: { themes: Themes; onChoose(): void }): ReactNode {
  const { go } = useTable();
  const choice = (name: string, idea: string, theme?: string): ReactNode => (
    <Button
      key={name}
      onClick={() => {
        onChoose();
        go(puzzleAddress({ theme }));
      }}
    >
      <b>{name}</b> <small>{idea}</small>
    </Button>
  );
  return (
    <MenuPage name="Practise a theme" icon={Target}>
      <div className={styles.themes}>
        <p>Practice leaves your rating as it is.</p>
        {Object.entries(themes).map(([theme, idea]) => choice(theme, idea, theme))}
        {choice('Any theme', 'Go back to rated puzzles.')}
      </div>
    </MenuPage>
  );
}
