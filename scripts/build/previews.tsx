// Usage: tsx scripts/build/previews.tsx FOLDER
// Draws the pictures that a shared link shows, from the dashboard's art.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ImageResponse } from 'next/og';
import type { ReactElement } from 'react';
import { GAMES } from '@/lib/games/catalog';
import { PREVIEW_SIZE, previewFile } from '@/lib/previews';

const BAND = 130;

const dataUrl = (file: string): string =>
  `data:image/svg+xml;base64,${readFileSync(join('public', file), 'base64')}`;

/** The games' art in two rows, or one game's alone, over a band with the name. */
function preview(games: string[], name: string, words: string): ReactElement {
  const rows = Math.min(2, games.length);
  const width = PREVIEW_SIZE.width / Math.ceil(games.length / rows);
  const height = (PREVIEW_SIZE.height - BAND) / rows;
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', background: '#faf6ee', ...PREVIEW_SIZE }}>
      {games.map((id) => (
        <img
          key={id}
          src={dataUrl(`art/${id}.svg`)}
          alt=""
          style={{ width, height, objectFit: 'cover' }}
        />
      ))}
      <div
        style={{
          display: 'flex',
          alignItems: 'center',
          gap: 28,
          width: '100%',
          height: BAND,
          padding: '0 40px',
        }}
      >
        <img src={dataUrl('logo.svg')} alt="" width={84} height={84} />
        <span style={{ fontSize: 72, color: '#24201a' }}>{name}</span>
        <span style={{ marginLeft: 'auto', fontSize: 38, color: '#5f584c' }}>{words}</span>
      </div>
    </div>
  );
}

async function draw(file: string, picture: ReactElement): Promise<void> {
  const path = join(process.argv[2], file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, Buffer.from(await new ImageResponse(picture, PREVIEW_SIZE).arrayBuffer()));
}

const ids = GAMES.map(({ id }) => id);
void draw(previewFile(), preview(ids, 'Arcado', 'Small games for a spare five minutes'));
for (const { id, name, tagline } of GAMES)
  void draw(previewFile(id), preview([id], name, `${tagline}, on Arcado`));
