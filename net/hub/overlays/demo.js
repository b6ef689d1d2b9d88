// Invented events, to place an overlay in a scene. Nothing here reads from the club.

import { pause } from "./stage.js";
import { say } from "./words.js";

const NAMES = ["Frostbyte", "Mamie_Igloo", "YetiSurSkis", "Polaris", "Chamois74", "SnowOwl", "Tartiflex"];

/** @type {[BoosterKind, Rarity, number][]} */
const OPENINGS = [["community", "rare", 8], ["frenzy", "legendary", 25], ["personal", "common", 3], ["finisher", "ultra_rare", 18]];

const WINNER = {
    path: [
        0, 31, 63, 95, 127, 159, 167, 188, 217, 246, 275, 304, 333, 362, 372, 394, 425, 457, 488, 496, 514, 539,
        565, 591, 616, 642, 667, 693, 700, 718, 744, 769, 795, 821, 846, 872, 897, 923, 948, 974, 1000,
    ],
    obstacles: [159, 362, 488, 693],
    falls_at: null,
};
const FALLEN = {
    path: [
        0, 30, 60, 91, 121, 151, 182, 212, 222, 245, 278, 311, 344, 376, 386, 409, 442, 475, 508, 541, 548, 566,
        590, 615, 640, 665, 690, 715, 740, 765, 790, 815, 840, 865, 865, 865, 865, 865, 865, 865, 865,
    ],
    obstacles: [212, 376, 541, 865],
    falls_at: 33,
};
const BEATEN = {
    path: [
        0, 30, 60, 90, 120, 150, 180, 187, 203, 227, 250, 274, 282, 302, 330, 358, 386, 414, 442, 451, 471, 500,
        528, 557, 586, 614, 643, 672, 700, 708, 726, 752, 778, 804, 830, 856, 882, 908, 934, 960, 986,
    ],
    obstacles: [180, 274, 442, 700],
    falls_at: null,
};

/** @param {number} turn */
function someone(turn) {
    return { name: NAMES[turn % NAMES.length] };
}

/**
 * @param {number} turn
 * @returns {Happening}
 */
function opening(turn) {
    const [kind, rarity, points] = OPENINGS[turn % OPENINGS.length];
    const owner = kind === "personal" || kind === "finisher" ? someone(turn) : null;
    /** @type {Card} */
    const card = { name: say(`launch_${rarity}`), image_path: null, rarity, effect: "flat", points, cap: points };
    return { kind: "booster", data: { kind, owner, card, recipients: [someone(turn)] } };
}

/**
 * @param {number} id
 * @returns {[Happening, Happening]} its challenge, then its result
 */
function duel(id) {
    const [host, stake, host_won] = [someone(id), 500 * (1 + ((id + 2) % 5)), id % 2 === 0];
    const open = { id, host, stake, status: "open", guest: null, rolls: null, host_won: null, race: null };
    const race = host_won ? { host: WINNER, guest: FALLEN } : { host: BEATEN, guest: WINNER };
    const result = { status: "settled", guest: someone(id + 3), rolls: [host_won ? [81, 40] : [62, 67]], host_won, race };
    return [{ kind: "challenge", data: open }, { kind: "duel", data: { ...open, ...result } }];
}

/**
 * @param {"booster" | "duel" | "subs"} overlay
 * @param {(feed: Feed) => void} show
 */
export async function invent(overlay, show) {
    let total = 484;
    /** @type {Counter["running"]} */
    let running = {};
    /** @param {number} every */
    const step = (every) => ({ at: total + every - (total % every), every });
    /** @param {number} minutes */
    const later = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
    /** @param {Happening[]} happenings */
    const tell = (...happenings) => {
        const next = { community: step(total < 500 ? 50 : 20), avalanche: step(100), frenzy: step(200), snowstorm: step(500) };
        const events = happenings.map((happening) => ({ ...happening, at: later(0) }));
        show({ season: say("league"), now: later(0), subs: { total, next, running }, avalanche_multiplier: 2, events, cursor: 0 });
    };

    tell();
    for (let turn = 0; ; turn += 1) {
        if (overlay === "booster") {
            tell(opening(turn));
            await pause(11_000);
        } else if (overlay === "duel") {
            const [challenge, result] = duel(turn);
            tell(challenge);
            await pause(3500);
            tell(result);
            await pause(16_500);
        } else {
            await pause(2500);
            const added = [1, 5, 10, 1, 1][turn % 5];
            total = total > 620 ? 484 : total + added;
            running = total < 500 ? {} : { avalanche: later(60), snowstorm: later(96 * 60), ...running };
            tell({ kind: "subs", data: { added } });
        }
    }
}
