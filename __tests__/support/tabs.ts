/** The stores as a newly opened tab has them: fresh modules over the same localStorage. */
export async function openTab() {
  jest.resetModules();
  return {
    ...(await import('@/lib/backup/merge')),
    ...(await import('@/lib/session/keeper')),
    ...(await import('@/lib/session/saving')),
    ...(await import('@/lib/stores/bests')),
    ...(await import('@/lib/stores/saves')),
    ...(await import('@/lib/stats/variants')),
    ...(await import('@/lib/stores/notices')),
    ...(await import('@/lib/stores/results')),
    ...(await import('@/lib/session/session')),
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
