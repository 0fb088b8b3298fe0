// Calls a worker's functions from the page. Each question takes a port of its own for its answer.

/** Any set of functions whose arguments and results can be posted. */
type Functions<Api> = { [Name in keyof Api]: (...given: never[]) => unknown };

export interface Question {
  name: string;
  given: unknown[];
}

export interface Asked<Api extends Functions<Api>> {
  /** Rejects if the worker cannot be loaded, or fails. */
  ask<Name extends keyof Api & string>(
    name: Name,
    ...given: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Ends it in the middle of any work, whose question is then never answered. */
  stop(): void;
}

/** @param always What every question carries beside its name and its arguments. */
export function askable<Api extends Functions<Api>>(
  starting: Promise<Worker>,
  always?: object,
): Asked<Api> {
  const failure = starting.then((worker) => new Promise((_, reject) => (worker.onerror = reject)));
  return {
    ask: (name, ...given) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        failure.catch(reject);
        starting.then((worker) => worker.postMessage({ ...always, name, given }, [port2]), reject);
      }),
    stop() {
      starting.then(
        (worker) => {
          // A worker that is ended while it loads reports an error, which is no failure.
          worker.onerror = (event) => event.preventDefault();
          worker.terminate();
        },
        () => {},
      );
    },
  };
}
