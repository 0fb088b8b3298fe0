import { findLinks } from '@/lib/links/findLinks';

const QUERY = 'v=3&from=abcdefghijklmn.1.U2Ft&level=sprint&day=2027-03-10&moves=eJz_a-b';
const LINK = `https://example.org/arcade/tetro/#${QUERY}`;
const json = (text) => JSON.stringify({ text: `Look:\n${text}\nnext` });

test.each([
  ['a chat line', `[10/03/2027, 09:14:02] Sam: ★★☆\r\n${LINK}\r\n[10/03/2027] Ana: nice`],
  ['a sentence', `(see ${LINK}).`],
  ['Markdown', `[race me](${LINK})`],
  ['Markdown’s escapes', LINK.replaceAll('_', '\\_')],
  ['HTML', `<a href="${LINK}">${LINK}</a>`.replaceAll('&', '&amp;')],
  ['Slack’s JSON', json(`<${LINK}|race>`).replaceAll('/', '\\/').replaceAll('&', '&amp;')],
  ['Google’s JSON', json(LINK).replaceAll('=', '\\u003d').replaceAll('&', '\\u0026')],
  ['a CSV row', `"Sam","${LINK}","3"`],
  ['an unquoted CSV row', `Sam,${LINK},3,yes`],
  ['direction marks', `\u200e${LINK.replace('sprint', 'spr\u200bint')}\u200f`],
  ['a mail filter’s redirect', `https://filter.example/?url=${encodeURIComponent(LINK)}&data=05`],
  ['a tracker', LINK.replace('#', '?utm_source=chat#')],
  ['a folder', `file:///C:/My%20games/tetro.html#${QUERY}`],
  ['a folder in Firefox', `file:///games/index.html?page=tetro#${QUERY}`],
  ['no scheme or slash', `example.org/tetro#${QUERY}`],
  ['two hosts', `${LINK} http://10.0.0.2:3000/tetro/index.html#${QUERY}`],
])('one link is found in %s', (_, text) => {
  expect(findLinks(text).value).toEqual([{ page: 'tetro', query: QUERY }]);
});

test('too long a text, and too many links, are refused', () => {
  const links = (count) =>
    Array.from({ length: count }, (_, place) => `${LINK}${place}`).join('\n');
  expect(findLinks(links(2000)).value).toHaveLength(2000);
  expect(findLinks(links(2001)).problem).toMatch('2,000 links');
  expect(findLinks('x'.repeat(5_000_001)).problem).toMatch('5 MB');
});
