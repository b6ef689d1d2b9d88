// What the program asks of its page. `src/page.rs` declares the same object.

import { keepTimersOnTime } from "./timers.js";

const IN_ROOM = "plafee/in-room";
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

let isInRoom = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;
/** @type {(value?: unknown) => void} */
let allowFreezing = () => {};

/** A browser grants this over HTTPS only, and takes it back whenever the tab is hidden. @returns {void} */
function renewWakeLock() {
  wakeLock?.then((held) => held?.release());
  wakeLock = isInRoom && !document.hidden ? navigator.wakeLock?.request("screen").catch(console.warn) : undefined;
}

export const page = {
  canvas,

  /** Whether this tab was in a room when it was reloaded. @returns {boolean} */
  wasInRoom: () => sessionStorage.getItem(IN_ROOM) !== null,

  /** Called at home and inside a room, but not on the way in. @param {boolean} isInside @returns {void} */
  settle(isInside) {
    isInRoom = isInside;
    if (isInside) sessionStorage.setItem(IN_ROOM, "");
    else sessionStorage.removeItem(IN_ROOM);
    // The link has served, and would let in whoever sees the address bar.
    history.replaceState(null, "", location.pathname);
    renewWakeLock();
    keepTimersOnTime(isInside);
    allowFreezing();
    if (isInside) {
      // Chromium does not freeze a hidden tab that holds a lock.
      const left = new Promise((resolve) => (allowFreezing = resolve));
      navigator.locks?.request(IN_ROOM, { mode: "shared" }, () => left);
    }
  },

  /** @param {string} title @returns {void} */
  setTitle(title) {
    document.title = title;
  },

  /** Over plain HTTP too, where there is no `navigator.clipboard`. @param {string} text @returns {void} */
  copy(text) {
    if (navigator.clipboard) return void navigator.clipboard.writeText(text).catch(console.warn);
    // Later, because the program cannot hear the events that this causes while it is calling us.
    queueMicrotask(() => {
      const [focused, area] = [document.activeElement, document.createElement("textarea")];
      Object.assign(area, { value: text, readOnly: true, style: "position: fixed; top: 0; opacity: 0" });
      area.addEventListener("copy", (event) => event.stopPropagation());
      document.body.append(area);
      area.focus();
      area.setSelectionRange(0, text.length);
      document.execCommand("copy");
      area.remove();
      if (focused instanceof HTMLElement) focused.focus();
    });
  },

  /** @param {Float32Array} place Left, top, width and height on the canvas, or nothing. @returns {void} */
  placeField(place) {
    const [left, top, width, height] = place;
    const origin = canvas.getBoundingClientRect();
    document.body.classList.toggle("typing", place.length > 0);
    for (const [side, pixels] of Object.entries({ left: left + origin.left, top: top + origin.top, width, height })) {
      document.body.style.setProperty(`--field-${side}`, `${pixels}px`);
    }
  },
};

document.addEventListener("visibilitychange", renewWakeLock);
// A tap on the input that covers a field is meant for the field: it moves the caret.
document.body.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "text") return;
  for (const kind of ["pointerdown", "pointerup"]) {
    canvas.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX, clientY }));
  }
});
