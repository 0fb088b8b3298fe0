import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import styles from './Button.module.css';
import { handOverFocus } from './focus';

interface Props extends Omit<ComponentProps<'button'>, 'className' | 'ref'> {
  tone?: 'plain' | 'accent' | 'quiet';
}

export function Button({ tone = 'plain', ...rest }: Props): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current;
    return () => handOverFocus(button);
  }, [rest.disabled]);
  return <button ref={ref} type="button" className={styles.button} data-tone={tone} {...rest} />;
}

interface IconProps extends Omit<Props, 'children'> {
  icon: LucideIcon | string;
  label: string;
}

export function IconButton({ icon: Icon, label, ...rest }: IconProps): ReactNode {
  return (
    <Button aria-label={label} title={label} data-icon {...rest}>
      {typeof Icon === 'string' ? Icon : <Icon size={20} />}
    </Button>
  );
}
