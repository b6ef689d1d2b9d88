// Downloads the program behind a loading bar, starts it, and says so if it cannot run.

import { page } from "./page.js";

const HUB_TIMEOUT_MS = 5000;
const WORDS = {
  en: {
    loading: "Switching the arcade on…",
    download: "The arcade could not be downloaded. Check your connection, and that the host's PLAFEE is still open.",
    start: "The arcade cannot start. It needs a recent browser, with WebGL and site data allowed.",
    crash: "The arcade has crashed. Reloading gives you your seat back.",
    reload: "Reload",
  },
  fr: {
    loading: "L’arcade s’allume…",
    download: "L’arcade n’a pas pu être téléchargée. Vérifie ta connexion, et que le PLAFEE de l’hôte est toujours ouvert.",
    start: "L’arcade ne peut pas démarrer. Il lui faut un navigateur récent, qui autorise WebGL et les données de site.",
    crash: "L’arcade a planté. Recharge la page pour retrouver ta place.",
    reload: "Recharger",
  },
};

const language = navigator.languages.find((tag) => /^(en|fr)\b/.test(tag))?.startsWith("fr") ? "fr" : "en";
const words = WORDS[language];
const { version, size } = document.documentElement.dataset;
const curtain = /** @type {HTMLElement} */ (document.querySelector("#curtain"));
const caption = /** @type {HTMLElement} */ (curtain.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));
const button = /** @type {HTMLButtonElement} */ (curtain.querySelector("button"));

/** @param {string} sentence @param {unknown} cause @returns {void} */
function fail(sentence, cause) {
  caption.textContent = `${sentence} (${cause})`;
  button.textContent = words.reload;
  bar.hidden = true;
  curtain.hidden = button.hidden = false;
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch(`plafee_bg.wasm?v=${version}`);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // Content-Length counts compressed bytes, and the stream does not.
  bar.max = Number(size);
  const counter = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<boolean>} */
async function isServedByHub() {
  try {
    const answer = await fetch(".well-known/plafee.json", { signal: AbortSignal.timeout(HUB_TIMEOUT_MS) });
    return "version" in (await answer.json());
  } catch {
    return false;
  }
}

/** @returns {Promise<void>} */
async function load() {
  let sentence = words.download;
  try {
    const [bindings, program] = await Promise.all([import(`./plafee.js?v=${version}`), download()]);
    // Beside the download, a slow line would leave the question unanswered in time.
    const isHub = await isServedByHub();
    sentence = words.start;
    await bindings.default({ module_or_path: program });
    await bindings.start(page, isHub);
    curtain.hidden = true;
  } catch (cause) {
    return fail(sentence, cause);
  }
  // Only HTTPS has one. Without it the page just needs its server to load.
  navigator.serviceWorker?.register(`offline.js?v=${version}`).catch(console.warn);
}

document.documentElement.lang = language;
caption.textContent = words.loading;
button.addEventListener("click", () => location.reload());
// A link that is opened in this very tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    const cause = event instanceof ErrorEvent ? event.error : Reflect.get(event, "reason");
    if (cause instanceof WebAssembly.RuntimeError) fail(words.crash, cause.message);
  });
}
load();
