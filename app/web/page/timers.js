// A hidden tab's timers ring once a second, then once a minute: too seldom for heartbeats and bots.
// A worker's ring on time. So `setTimeout` is replaced by one that a worker backs up.

const [setOwnTimeout, clearOwnTimeout] = [setTimeout, clearTimeout];
const worker = new Worker("ticker.js");
/** @type {Map<number, {due: number, ring: () => void}>} */
const timers = new Map();
let isWanted = false;

/** @param {boolean} wanted @returns {void} */
export function keepTimersOnTime(wanted) {
  isWanted = wanted;
  backUpAll();
}

/** @param {number} id @param {number} due @returns {void} */
function backUp(id, due) {
  if (isWanted && document.hidden) worker.postMessage([id, due - performance.now()]);
}

/** @returns {void} */
function backUpAll() {
  timers.forEach(({ due }, id) => backUp(id, due));
}

/** @param {number} id @returns {void} */
function cancel(id) {
  timers.delete(id);
  clearOwnTimeout(id);
}

/** @param {(...values: unknown[]) => void} handler @param {number} [delay] @param {unknown[]} values @returns {number} */
function schedule(handler, delay = 0, ...values) {
  const ring = () => {
    cancel(id);
    handler(...values);
  };
  const [id, due] = [setOwnTimeout(ring, delay), performance.now() + delay];
  timers.set(id, { due, ring });
  backUp(id, due);
  return id;
}

worker.addEventListener("message", ({ data: id }) => timers.get(id)?.ring());
document.addEventListener("visibilitychange", backUpAll);
Object.assign(globalThis, { setTimeout: schedule, clearTimeout: cancel });
