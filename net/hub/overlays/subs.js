// The sub counter, the way to the next booster and event, and the events that are running.

import { follow } from "./feed.js";
import { POP, add, burst, dismiss, find, move, stage, stamp, write } from "./stage.js";
import { figure, say, signed } from "./words.js";

const EVENTS = /** @type {const} */ (["avalanche", "snowstorm"]);

/** @type {Feed | null} */
let latest = null;
/** The club's clock, less this computer's. */
let skew = 0;

/** @param {number} milliseconds */
function timeLeft(milliseconds) {
    const seconds = Math.ceil(milliseconds / 1000);
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    if (hours >= 24) return say("days", Math.floor(hours / 24), hours % 24);
    const clock = [minutes, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
    return hours ? `${hours}:${clock}` : clock;
}

/** It counts down by itself, so that an event ends on time while the club is away. */
function drawEvents() {
    if (!latest) return;
    const { running, next } = latest.subs;
    for (const kind of EVENTS) {
        const left = Date.parse(running[kind] ?? "") - Date.now() - skew;
        let row = stage.querySelector(`.event[data-milestone="${kind}"]`);
        if (!(left > 0)) {
            row?.remove();
            continue;
        }
        if (!row) {
            const made = stamp(stage, "event", { ".what": say(kind) });
            made.dataset.milestone = kind;
            move(made, { opacity: [0, 1], transform: ["translateY(-30px) scale(0.9)", "none"] }, 600, POP);
            row = made;
        }
        const does = say(`${kind}Does`, kind === "avalanche" ? latest.avalanche_multiplier : next.community.every);
        write(row, { ".does": does, ".left": timeLeft(left) });
    }
}

/**
 * The bar runs to the `usual` milestone, and says so when the `rarer` one falls on the same sub.
 * @param {HTMLElement} goal
 * @param {Counter} counter
 * @param {Milestone} usual
 * @param {Milestone} rarer
 * @param {(names: string) => string} phrase
 */
function drawGoal(goal, { total, next }, usual, rarer, phrase) {
    const { at, every } = next[usual];
    const due = next[rarer].at === at ? [usual, rarer] : [usual];
    if (latest && latest.subs.next[usual].at <= total) burst(goal, 24, 260);
    goal.dataset.milestone = due.at(-1);
    write(goal, { ".what": phrase(due.map((milestone) => say(milestone)).join(" + ")), ".to-go": say("toGo", at - total) });
    find(goal, ".filled").style.width = `${100 * (1 - (at - total) / every)}%`;
}

/** @param {number} added */
async function cheer(added) {
    stage.querySelector(".added")?.remove();
    move(find(stage, ".total"), { transform: ["scale(1.3)", "none"] }, 500, POP);
    const badge = add(find(stage, ".tally"), "added display", signed(added));
    await move(badge, { transform: ["scale(0) rotate(-30deg)", "rotate(-3deg)"] }, 450, POP);
    await move(badge, { opacity: [1, 1] }, 1300);
    await dismiss(badge);
}

/** @param {Feed} feed */
function draw(feed) {
    if (!latest) {
        const goals = find(stamp(stage, "counter", { ".subs": say("subs") }), ".goals");
        stamp(goals, "goal");
        stamp(goals, "goal");
    }
    write(stage, { ".season": feed.season, ".total": figure(feed.subs.total) });
    find(stage, ".total").classList.toggle("long", feed.subs.total >= 10_000);
    drawGoal(find(stage, ".goal:first-child"), feed.subs, "community", "frenzy", (names) => say("booster", names));
    drawGoal(find(stage, ".goal:last-child"), feed.subs, "avalanche", "snowstorm", (names) => names);
    const added = feed.events.reduce((sum, event) => sum + (event.kind === "subs" ? event.data.added : 0), 0);
    if (added > 0) cheer(added);

    // Each answer takes its own time to come, and following them all would make the seconds stutter.
    const measured = Date.parse(feed.now) - Date.now();
    if (!latest || Math.abs(measured - skew) > 2000) skew = measured;
    latest = feed;
    drawEvents();
}

setInterval(drawEvents, 250);
follow("subs", draw);
