import { memo, type ReactNode } from 'react';
import { Counter } from '@/components/table/Counter';
import { useAverages } from './useAverages';

export const Averages = memo(function Averages({ size }: { size?: number }): ReactNode {
  return useAverages(size).map(([name, figure]) => (
    <Counter key={name} name={name} width={6}>
      {figure ?? '–'}
    </Counter>
  ));
});
