// The worker of `timers.js`: it sends each timer's id back once its delay is over.

addEventListener("message", (/** @type {MessageEvent<[number, number]>} */ { data: [id, delay] }) => {
  setTimeout(() => postMessage(id), Math.ceil(delay));
});
