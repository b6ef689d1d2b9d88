// What the three overlays draw with. Text only ever enters a page through `textContent`.

import { language } from "./words.js";

export const POP = "cubic-bezier(0.2, 1.5, 0.4, 1)";
export const GLIDE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
    const found = parent.querySelector(selector);
    if (!(found instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
    return found;
}

export const stage = find(document, "main");

/** A stage has one size, and is scaled to fill whatever source OBS gives it. */
function fit() {
    const scale = Math.min(innerWidth / stage.offsetWidth, innerHeight / stage.offsetHeight);
    stage.style.transform = `translate(-50%, -50%) scale(${scale})`;
}

document.documentElement.lang = language;
addEventListener("resize", fit);
fit();

/**
 * @param {ParentNode} parent
 * @param {Record<string, string>} texts by selector
 */
export function write(parent, texts) {
    for (const [selector, text] of Object.entries(texts)) {
        for (const element of parent.querySelectorAll(selector)) {
            if (element.textContent !== text) element.textContent = text;
        }
    }
}

/**
 * Adds a copy of a template.
 * @param {HTMLElement} parent
 * @param {string} name
 * @param {Record<string, string>} texts by selector
 */
export function stamp(parent, name, texts = {}) {
    const template = /** @type {HTMLTemplateElement} */ (find(document, `template#${name}`));
    const copy = document.importNode(find(template.content, "*"), true);
    write(copy, texts);
    return parent.appendChild(copy);
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 */
export function add(parent, className, text = "") {
    return parent.appendChild(Object.assign(document.createElement("div"), { className, textContent: text }));
}

/** @type {HTMLImageElement[]} */
const kept = [];

/**
 * Loads artwork ahead of the first show, which would else start without it.
 * @param {string[]} names
 */
export function preload(names) {
    kept.push(...names.map((name) => Object.assign(new Image(), { src: `art/${name}.svg` })));
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
    return new Promise((done) => setTimeout(done, milliseconds));
}

/**
 * Shows wait on timers and never on animations, which stand still in a source that OBS hides.
 * @param {HTMLElement} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function move(element, frames, duration, easing = GLIDE, delay = 0) {
    element.animate(frames, { duration, easing, delay, fill: "both" });
    return pause(duration + delay);
}

/** @param {HTMLElement} element */
export async function dismiss(element) {
    await move(element, { opacity: [1, 0] }, 450, "ease-in");
    element.remove();
}

/**
 * Throws snowflakes from the middle of `parent`.
 * @param {HTMLElement} parent
 * @param {number} count
 * @param {number} reach in pixels
 */
export function burst(parent, count, reach) {
    for (let thrown = 0; thrown < count; thrown += 1) {
        const flake = add(parent, "flake spark");
        const [angle, distance] = [Math.random() * 2 * Math.PI, reach * (0.45 + 0.55 * Math.random())];
        const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
        const size = 0.35 + Math.random() * 0.8;
        const frames = [
            { transform: "translate(0, 0) scale(0) rotate(0)", opacity: 1, easing: GLIDE },
            { transform: `translate(${x}px, ${y}px) scale(${size}) rotate(${x / 2}deg)`, opacity: 1, offset: 0.55 },
            { transform: `translate(${x * 1.05}px, ${y + reach / 5}px) scale(${size}) rotate(${x}deg)`, opacity: 0 },
        ];
        move(flake, frames, 1300 + Math.random() * 1100, "linear").then(() => flake.remove());
    }
}

/**
 * Plays shows one after another. Past `longest` that wait, the oldest are dropped.
 * @template T
 * @param {(item: T, isHurried: () => boolean) => Promise<void>} play
 * @param {number} longest
 * @returns {(item: T) => void}
 */
export function inTurn(play, longest) {
    /** @type {T[]} */
    const waiting = [];
    let isPlaying = false;
    return async (item) => {
        waiting.push(item);
        waiting.splice(0, waiting.length - longest);
        if (isPlaying) return;
        isPlaying = true;
        for (let next = waiting.shift(); next !== undefined; next = waiting.shift()) {
            await play(next, () => waiting.length > 0).catch(reportError);
        }
        isPlaying = false;
    };
}

/**
 * Leaves a result on screen for `longest`, or for half as long if another show waits.
 * @param {number} longest
 * @param {() => boolean} isHurried
 */
export async function linger(longest, isHurried) {
    await pause(longest / 2);
    for (let waited = longest / 2; waited < longest && !isHurried(); waited += 100) await pause(100);
}
