import { type ReactNode, type SyntheticEvent, useMemo } from 'react';
import { encode } from 'uqr';
import buttons from './Button.module.css';
import { Dialog } from './Dialog';
import styles from './QrDialog.module.css';

const MODULE_PX = 8;
/** The white margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** A link's QR code, as the address of a PNG picture. */
function pictureOf(link: string): string {
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * MODULE_PX;
  const pen = canvas.getContext('2d')!;
  pen.scale(MODULE_PX, MODULE_PX);
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = 'black';
  data.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect(x, y, 1, 1)));
  return canvas.toDataURL();
}

interface Props {
  title?: string;
  link: string;
  onClose(): void;
}

/** A link's QR code, as large as the window allows. */
export function QrDialog({ title, link, onClose }: Props): ReactNode {
  const picture = useMemo(() => pictureOf(link), [link]);

  function close(event: SyntheticEvent): void {
    event.stopPropagation();
    onClose();
  }

  return (
    <Dialog title={title || 'QR code'} onClose={close}>
      <img className={styles.code} src={picture} alt="The link as a QR code" />
      <a className={`${buttons.button} ${styles.save}`} href={picture} download="arcado-qr.png">
        Save
      </a>
    </Dialog>
  );
}
