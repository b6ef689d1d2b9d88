// Follows the season. `data-state` on the body says how: live, away, refused or demo.

import { isDemo, key } from "./link.js";
import { add, dismiss, pause, stage } from "./stage.js";
import { say } from "./words.js";

const POLL = 400;
const RETRY = 2000;
const TIMEOUT = 8000;
/** What was missed for longer than this, while the club was away, is no longer news. */
const STALE = 120_000;
const REFUSAL_SHOWN = 15_000;

/** @type {{ url: string, key: string } | null} */
let club = null;

/** @param {string} path in the catalogue's bucket */
export function imageAddress(path) {
    return `${club?.url}/storage/v1/object/public/catalogue/${encodeURIComponent(path).replaceAll("%2F", "/")}`;
}

/**
 * @param {string} address
 * @param {RequestInit} request
 */
async function fetchJson(address, request = {}) {
    const answer = await fetch(address, { ...request, credentials: "omit", signal: AbortSignal.timeout(TIMEOUT) });
    const json = await answer.json();
    if (answer.ok || json.message === "bad_overlay_key") return answer.ok ? json : null;
    throw new Error(`HTTP ${answer.status}`);
}

/**
 * @param {number | null} after
 * @returns {Promise<Feed | null>} null if the key is refused
 */
async function read(after) {
    const { url, key: apikey } = (club ??= await fetchJson("club.json"));
    const headers = { apikey, "content-type": "application/json" };
    return fetchJson(`${url}/rest/v1/rpc/league_get_feed`, { method: "POST", headers, body: JSON.stringify({ key, after }) });
}

async function refuse() {
    document.body.dataset.state = "refused";
    stage.remove();
    const notice = add(document.body, "notice", say("badKey"));
    await pause(REFUSAL_SHOWN);
    await dismiss(notice);
}

/**
 * @param {(feed: Feed) => void} show gets each answer, with the events since the one before
 * @param {"booster" | "duel" | "subs"} overlay
 */
export async function follow(overlay, show) {
    if (isDemo) {
        document.body.dataset.state = "demo";
        add(document.body, "demo", say("demo"));
        return (await import("./demo.js")).invent(overlay, show);
    }
    /** @type {number | null} */
    let cursor = null;
    for (;;) {
        const nextPoll = pause(POLL);
        /** @type {Feed | null | undefined} */
        const feed = key ? await read(cursor).catch(() => undefined) : null;
        if (feed === null) return refuse();
        document.body.dataset.state = feed ? "live" : "away";
        if (feed) {
            cursor = feed.cursor;
            const events = feed.events.filter(({ at }) => Date.parse(feed.now) - Date.parse(at) < STALE);
            // On a task of its own, so that a show that fails does not end the polling.
            queueMicrotask(() => show({ ...feed, events }));
            await nextPoll;
        } else {
            club = null;
            await pause(RETRY);
        }
    }
}
