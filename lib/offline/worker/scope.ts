// The service worker's globals. The DOM's types and a worker's cannot share a project, so this names the little that is used.

export interface WorkerEvent {
  data?: { type?: string };
  ports: readonly MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(rule: object): Promise<void>;
}

export const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

export const SCOPE = worker.registration.scope;

/** The files of this build that a page may ask for, filled in by `scripts/build/site.mjs`. */
declare const BUILD_FILES: { url: string; revision: string | null; integrity?: string }[];
export const FILES = BUILD_FILES;
