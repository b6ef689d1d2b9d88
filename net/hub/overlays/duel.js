// Each new challenge, then its snowball race and its result.

import { follow } from "./feed.js";
import { GLIDE, POP, add, burst, dismiss, find, inTurn, linger, move, pause, preload, stage, stamp } from "./stage.js";
import { figure, nameOf, say } from "./words.js";

const RACE = 8000;
const CHALLENGE_SHOWN = 7000;
const MOST_CHALLENGES = 3;
const OBSTACLES = ["pine", "snowman"];
/** In degrees, over the whole track. */
const SPIN = 2200;
/** How far past the line the winner rolls, in pixels. */
const RUN_OUT = 66;

const challenges = find(stage, ".challenges");

/** @param {Duel} duel */
async function challenge({ id, host, stake }) {
    const card = stamp(challenges, "challenge", { ".heading": say("challenge"), ".name": nameOf(host), ".stake": figure(stake) });
    card.dataset.duel = String(id);
    if (challenges.childElementCount > MOST_CHALLENGES) challenges.firstElementChild?.remove();
    await move(card, { opacity: [0, 1], transform: ["translateY(-50px) scale(0.8)", "none"] }, 500, POP);
    await pause(CHALLENGE_SHOWN);
    await dismiss(card);
}

/**
 * Sets a lane's whole race going, after `delay`.
 * @param {HTMLElement} track
 * @param {Lane} lane
 * @param {string} name
 * @param {number} delay
 */
function roll(track, { path, obstacles, falls_at }, name, delay) {
    const steps = path.length - 1;
    /** @param {number} step */
    const timeOf = (step) => delay + (RACE * step) / steps;
    /**
     * @param {HTMLElement} element
     * @param {(share: number) => string} transform
     */
    const along = (element, transform) => move(element, { transform: path.map((at) => transform(at / 1000)) }, RACE, "linear", delay);

    along(add(track, "trail"), (share) => `scaleX(${share})`);
    obstacles.forEach((at, place) => {
        // Both lanes end on a rock, so that nothing tells who will fall.
        const isLast = place === obstacles.length - 1;
        const obstacle = add(track, `obstacle ${isLast ? "rock" : OBSTACLES[at % OBSTACLES.length]}`);
        obstacle.style.left = `${at / 10}%`;
        if (isLast && falls_at !== null) return;
        const tumble = { transform: ["none", "translate(70px, -60px) rotate(60deg)", "translate(130px, 0) rotate(130deg)"], opacity: [1, 1, 0] };
        move(obstacle, tumble, 700, "ease-out", timeOf(path.findIndex((reached) => reached >= at)));
    });

    const runner = stamp(track, "runner", { ".name": name });
    const [ball, width] = [find(runner, ".ball"), track.offsetWidth];
    along(runner, (share) => `translateX(${share * width}px)`);
    along(ball, (share) => `scale(${0.6 + 0.4 * share})`);
    along(find(ball, ".snow"), (share) => `rotate(${share * SPIN}deg)`);
    move(find(runner, ".name"), { opacity: [0, 1] }, 400, GLIDE, timeOf(4));
    if (falls_at !== null) {
        pause(timeOf(falls_at)).then(() => {
            burst(runner, 22, 150);
            move(ball, { transform: ["scale(0.95)", "scale(1.25, 0.28)"] }, 260);
            move(find(ball, ".snow"), { opacity: [1, 0] }, 260);
        });
    } else if (path[steps] === 1000) {
        pause(timeOf(steps)).then(() => {
            move(runner, { transform: [`translateX(${width}px)`, `translateX(${width + RUN_OUT}px)`] }, 700, "ease-out");
        });
    }
}

/**
 * @param {HTMLElement} slope
 * @param {Duel} duel
 */
function crown(slope, { host, guest, host_won, rolls }) {
    const [high, low] = [...(rolls?.at(-1) ?? [])].sort((one, other) => other - one);
    const result = stamp(slope, "result", {
        ".winner": nameOf(host_won ? host : guest),
        ".wins": say("wins"),
        ".rolls": high === low ? say("coin") : say("rolls", high, low),
    });
    result.classList.add(host_won ? "host" : "guest");
    burst(find(result, ".sparks"), 50, 700);
    move(find(result, ".plate"), { opacity: [0, 1], transform: ["scale(0.4)", "none"] }, 550, POP);
}

/**
 * @param {Duel} duel
 * @param {() => boolean} isHurried
 */
async function race(duel, isHurried) {
    if (!duel.race) return;
    challenges.querySelector(`[data-duel="${Number(duel.id)}"]`)?.remove();
    const scene = stamp(stage, "race", {
        ".host .name": nameOf(duel.host),
        ".guest .name": nameOf(duel.guest),
        ".heading": say("pot"),
        ".pot": figure(2 * duel.stake),
    });
    try {
        const [slope, beat] = [find(scene, ".slope"), isHurried() ? 250 : 600];
        move(scene, { opacity: [0, 1], transform: ["translateY(200px)", "none"] }, 500);
        roll(find(slope, ".host"), duel.race.host, nameOf(duel.host), 3 * beat);
        roll(find(slope, ".guest"), duel.race.guest, nameOf(duel.guest), 3 * beat);
        ["3", "2", "1"].forEach((number, place) => {
            const frames = { opacity: [0, 1, 1, 0], transform: ["scale(1.8)", "scale(1)", "scale(1)", "scale(0.8)"] };
            move(add(slope, "count display", number), frames, beat, "linear", place * beat);
        });
        await pause(3 * beat + RACE);
        crown(slope, duel);
        await linger(4500, isHurried);
    } finally {
        await dismiss(scene);
    }
}

preload([...OBSTACLES, "rock", "slope", "flake"]);
// A busy evening has more duels than there is time to show, and the stream wants the latest.
const play = inTurn(race, 5);
follow("duel", ({ events }) => {
    for (const event of events) {
        if (event.kind === "challenge" && event.data.status === "open") challenge(event.data);
        if (event.kind === "duel") play(event.data);
    }
});
