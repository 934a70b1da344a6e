// Calls from a page or a worker to functions in a worker of its own.

// Starts the worker. Returns `call(name, ...values)`, which resolves to the result, and `stop()`.
export function startWorker(script) {
  const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
  const waiting = new Map();
  let calls = 0;
  worker.onmessage = ({ data: { id, result, fault } }) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (fault) reject(Object.assign(new Error(), fault));
    else resolve(result);
  };
  worker.onerror = ({ message }) => waiting.forEach(({ reject }) => reject(new Error(message)));
  return {
    call: (name, ...values) =>
      new Promise((resolve, reject) => {
        waiting.set(++calls, { resolve, reject });
        worker.postMessage({ id: calls, name, values });
      }),
    stop: () => worker.terminate(),
  };
}

// In the worker: takes calls to these functions.
export function offer(functions) {
  addEventListener("message", async ({ data: { id, name, values } }) => {
    try {
      postMessage({ id, result: await functions[name](...values) });
    } catch (error) {
      postMessage({ id, fault: { name: error.name, message: error.message } });
    }
  });
}
