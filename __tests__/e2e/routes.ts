/** Every screen and level. */
export const ROUTES = [
  '/',
  '/blanko/',
  '/slido/',
  '/slido/?size=5',
  '/tetro/',
  '/crusho/',
  '/crusho/?size=10',
  '/blanko/?level=phrasebook',
  '/tetro/?level=marathon',
  '/crusho/?level=challenge',
  '/stats/',
  '/settings/',
];
