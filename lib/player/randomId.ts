/** Fourteen letters and digits. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36).padStart(7, '0')).join('');
}
