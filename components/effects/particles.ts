import { prefersReducedMotion } from '@/components/ui/animation';
import { range } from '@/lib/engine/grid';
import styles from './effects.module.css';

/** A box in a layer's own pixels, by its middle. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Puts an element on a layer for as long as its animation lasts. */
export function spark(
  layer: Element,
  { x, y, width, height }: Spot,
  look: { kind: 'bit' | 'bar' | 'ring' | 'points' | 'word'; colour?: string; text?: string },
  frames: Keyframe[],
  timing: KeyframeAnimationOptions,
): void {
  const element = Object.assign(document.createElement('span'), {
    className: styles[look.kind],
    textContent: look.text ?? '',
  });
  element.style.cssText = `left:${x - width / 2}px;top:${y - height / 2}px;width:${width}px;height:${height}px;--colour:${look.colour ?? 'white'}`;
  layer.append(element);
  const remove = (): void => element.remove();
  element.animate(frames, { fill: 'both', ...timing }).finished.then(remove, remove);
}

/** Bits that fly apart from a spot. */
export function burst(layer: Element, spot: Spot, colour: string, count: number, delay = 0): void {
  const side = Math.max(5, Math.min(spot.width, spot.height) / 5);
  for (const index of range(count)) {
    const angle = (2 * Math.PI * (index + Math.random())) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map(
      (part) => part * side * (4 + 2 * Math.random()),
    );
    spark(
      layer,
      { ...spot, width: side, height: side },
      { kind: 'bit', colour },
      [
        { opacity: 0 },
        { opacity: 1, offset: 0.05 },
        { opacity: 0, transform: `translate(${x}px,${y}px) scale(0.4)` },
      ],
      { duration: 480, delay, easing: 'ease-out' },
    );
  }
}

const CONFETTI = ['red', 'yellow', 'green', 'orange', 'blue', 'purple'];

/** Throws confetti over the whole window. */
export function confetti(): void {
  if (prefersReducedMotion()) return;
  const layer = Object.assign(document.createElement('div'), {
    className: styles.sky,
    ariaHidden: 'true',
  });
  document.body.append(layer);
  const [width, height] = [innerWidth, innerHeight];
  for (const index of range(60)) {
    const across = (Math.random() - 0.5) * Math.min(width, 900);
    const [up, spin] = [height * (0.25 + 0.4 * Math.random()), 900 * (Math.random() - 0.5)];
    const at = (share: number, y: number): string =>
      `translate(${across * share}px,${y}px) rotate3d(1,1,1,${spin * share * 2}deg)`;
    spark(
      layer,
      { x: width / 2, y: height * 0.7, width: 8, height: 12 },
      { kind: 'bit', colour: `var(--color-${CONFETTI[index % CONFETTI.length]})` },
      [
        { transform: at(0, 0), easing: 'ease-out' },
        { transform: at(0.6, -up), offset: 0.3, easing: 'ease-in', opacity: 1 },
        { transform: at(1, height * 0.2), opacity: 0 },
      ],
      { duration: 1400 + 700 * Math.random() },
    );
  }
  void Promise.allSettled(
    layer.getAnimations({ subtree: true }).map(({ finished }) => finished),
  ).then(() => layer.remove());
}
