import fc from 'fast-check';
import { pack, unpack } from '@/lib/engine/packing';

test('numbers come back, however long their text is and wherever a mail program breaks it', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.nat(2 ** 28 - 1), { size: 'large' }), async (numbers) => {
      const wrapped = (await pack(numbers)).replace(/.{75}/g, '$&\r\n');
      expect(await unpack(wrapped, numbers.length)).toEqual(numbers);
    }),
    { seed: 1, numRuns: 30 },
  ));

test('a text that is cut short, or is not base64, is refused', async () => {
  const text = await pack(Array.from({ length: 500 }, (_, at) => at ** 2));
  for (const damaged of [text.slice(0, -3), text.slice(0, 512), `${text.slice(0, 300)}é`, ''])
    await expect(unpack(damaged, 1000)).rejects.toThrow();
});
