// A booster, its card, then who gets it.

import { follow, imageAddress } from "./feed.js";
import { GLIDE, POP, add, burst, dismiss, find, inTurn, linger, move, pause, preload, stage, stamp, write } from "./stage.js";
import { cardName, nameOf, say, signed } from "./words.js";

const SPARKS = { common: 14, rare: 28, ultra_rare: 48, legendary: 80 };
const MOST_NAMED = 8;
const LONG_NAME = 17;

/**
 * @param {HTMLElement} scene
 * @param {Card} card
 */
function drawCard(scene, card) {
    const name = cardName(card);
    write(scene, {
        ".card-name": name,
        ".rarity": say(card.rarity),
        ".points": signed(card.points),
        ".when": say(card.effect, signed(Math.sign(card.points) * card.cap)),
    });
    find(scene, ".card-name").classList.toggle("long", name.length > LONG_NAME);
    scene.classList.toggle("penalty", card.points < 0);
    const [picture, usual] = [/** @type {HTMLImageElement} */ (find(scene, "img")), `art/${card.rarity}.svg`];
    picture.addEventListener("error", () => (picture.src = usual), { once: true });
    picture.src = card.image_path ? imageAddress(card.image_path) : usual;
}

/** @param {HTMLElement} scene */
async function shake(scene) {
    const pack = find(scene, ".pack");
    move(find(scene, ".glow"), { opacity: [0, 1] }, 500);
    move(find(scene, ".rays"), { opacity: [0, 0.3] }, 1500);
    move(find(scene, "header"), { opacity: [0, 1], transform: ["translate(-50%, -60px)", "translate(-50%, 0)"] }, 500);
    await move(pack, { transform: ["translateY(-240px) scale(0.3) rotate(-20deg)", "none"] }, 650, POP);
    await pause(550);
    const jolts = Array.from({ length: 15 }, (_, jolt) => `rotate(${(jolt % 2 ? 0.4 : -0.4) * jolt}deg) scale(${1 + jolt / 160})`);
    await move(pack, { transform: [...jolts, "scale(1.1)"] }, 1200, "ease-in");
}

/**
 * @param {HTMLElement} scene
 * @param {Rarity} rarity
 */
async function tear(scene, rarity) {
    const card = find(scene, ".card");
    scene.dataset.rarity = rarity;
    move(find(scene, ".top"), { transform: ["none", "translate(320px, -200px) rotate(50deg)"], opacity: [1, 0] }, 600);
    move(find(scene, ".pack"), { transform: ["scale(1.1)", "translateY(420px) rotate(6deg)"], opacity: [1, 1, 0] }, 650, "ease-in");
    move(find(scene, ".rays"), { opacity: [0.3, 0.85] }, 900);
    await move(card, { transform: ["scale(0.8) rotateY(180deg)", "translateY(-30px) scale(0.86) rotateY(180deg)"] }, 750);
    burst(find(scene, ".sparks"), SPARKS[rarity], 620);
    await move(card, { transform: ["translateY(-30px) scale(0.86) rotateY(180deg)", "translateY(0) scale(1) rotateY(0)"] }, 900, POP);
}

/**
 * @param {HTMLElement} footer
 * @param {Opening} opening
 */
function announce(footer, { card, recipients }) {
    footer.classList.toggle("crowd", recipients.length > 1);
    add(footer, "panel label verb", say(card.points < 0 ? "strikes" : "goesTo"));
    for (const who of recipients.slice(0, MOST_NAMED)) add(footer, "panel name display recipient", nameOf(who));
    if (recipients.length > MOST_NAMED) add(footer, "panel", say("more", recipients.length - MOST_NAMED));
    footer.querySelectorAll("div").forEach((chip, place) => {
        move(chip, { opacity: [0, 1], transform: ["translateY(40px) scale(0.7)", "none"] }, 450, place ? POP : GLIDE, place * 140);
    });
}

/**
 * @param {Opening} opening
 * @param {() => boolean} isHurried
 */
async function open(opening, isHurried) {
    const scene = stamp(stage, "opening", {
        ".title": say("booster", say(opening.kind)),
        ".owner": opening.owner?.name ?? "",
        ".league": say("league"),
        ".kind": say(opening.kind),
    });
    try {
        scene.dataset.kind = opening.kind;
        drawCard(scene, opening.card);
        await shake(scene);
        await tear(scene, opening.card.rarity);
        await pause(500);
        announce(find(scene, "footer"), opening);
        await linger(5000, isHurried);
    } finally {
        await dismiss(scene);
    }
}

preload([...Object.keys(SPARKS), "personal", "community", "frenzy", "finisher", "peaks", "flake"]);
const play = inTurn(open, 50);
follow("booster", ({ events }) => {
    for (const event of events) if (event.kind === "booster") play(event.data);
});
