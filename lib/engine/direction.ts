// Text that runs right to left.

/** Arabic's digits run left to right, and so are left out. */
export function isRightToLeft(text: string): boolean {
  return /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text);
}

/** A name for a sentence. One that runs right to left is set apart, so that it turns nothing around it. */
export function inSentence(name: string): string {
  return isRightToLeft(name) ? `\u2068${name}\u2069` : name;
}
