import type { ReactNode } from 'react';
import { assetUrl } from '@/lib/site';
import styles from './Message.module.css';

interface Props {
  title: string;
  text: string;
  /** The ways to go on. */
  children: ReactNode;
}

/** A screen that has one thing to say. */
export function Message({ title, text, children }: Props): ReactNode {
  return (
    <div className={styles.message}>
      <img src={assetUrl('logo.svg')} alt="" width={72} height={72} loading="lazy" />
      <h1>{title}</h1>
      <p>{text}</p>
      {children}
    </div>
  );
}
