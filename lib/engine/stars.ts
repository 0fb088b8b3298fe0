/** The figures that earn two stars and three. Anything short of them earns one. */
export type Grades = readonly [two: number, three: number];

/** The grades themselves say whether less is better or more. */
export function starsFor(figure: number, [two, three]: Grades): number {
  const reaches = (grade: number): boolean => (three < two ? figure <= grade : figure >= grade);
  return reaches(three) ? 3 : reaches(two) ? 2 : 1;
}
