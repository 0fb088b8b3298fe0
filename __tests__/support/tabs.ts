/** The stores as a newly opened tab has them: fresh modules over the same localStorage. */
export async function openTab() {
  jest.resetModules();
  return {
    ...(await import('@/lib/stores/backup')),
    ...(await import('@/lib/stores/bests')),
    ...(await import('@/lib/stores/saves')),
    ...(await import('@/lib/stores/stats')),
    ...(await import('@/lib/stores/notices')),
    ...(await import('@/lib/stores/results')),
    ...(await import('@/lib/stores/session')),
    ...(await import('@/lib/stores/settings')),
    ...(await import('@/lib/stores/tally')),
  };
}

export function answerScoreWith(body, status = 200) {
  global.fetch = jest.fn(async () => ({
    ok: status === 200,
    status,
    json: async () => JSON.parse(body),
  }));
}
