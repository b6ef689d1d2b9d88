import { isFrench } from "./link.js";

const ENGLISH = {
    league: "Winter League",
    demo: "Demo",
    badKey: "This overlay link is wrong or revoked. Copy a new one from the moderators’ desk.",
    nobody: "A former player",
    personal: "Personal",
    community: "Community",
    frenzy: "Frenzy",
    finisher: "Finisher",
    booster: "{0} booster",
    common: "Common",
    rare: "Rare",
    ultra_rare: "Ultra rare",
    legendary: "Legendary",
    launch_common: "Light Dusting",
    launch_rare: "Fresh Tracks",
    launch_ultra_rare: "Deep Freeze",
    launch_legendary: "Midnight Sun",
    flat: "on one game",
    per_kill: "a kill, up to {0}",
    podium: "for a top 3",
    goesTo: "Goes to",
    strikes: "Strikes",
    more: "and {0} more",
    challenge: "New challenge",
    pot: "Pot",
    wins: "wins the duel",
    rolls: "Rolls: {0} to {1}",
    coin: "On the toss of a coin",
    subs: "Subs",
    toGo: "{0} to go",
    avalanche: "Avalanche",
    snowstorm: "Snowstorm",
    avalancheDoes: "Flakes ×{0}",
    snowstormDoes: "A booster every {0} subs",
    days: "{0} d {1} h",
};

/** @type {typeof ENGLISH} */
const FRENCH = {
    league: "Ligue d’hiver",
    demo: "Démo",
    badKey: "Ce lien d’overlay est faux ou révoqué. Copies-en un nouveau depuis la régie.",
    nobody: "Un ancien joueur",
    personal: "Personnel",
    community: "Communauté",
    frenzy: "Frénésie",
    finisher: "Finisher",
    booster: "Booster {0}",
    common: "Commune",
    rare: "Rare",
    ultra_rare: "Ultra rare",
    legendary: "Légendaire",
    launch_common: "Fine poudreuse",
    launch_rare: "Traces fraîches",
    launch_ultra_rare: "Grand froid",
    launch_legendary: "Soleil de minuit",
    flat: "sur une partie",
    per_kill: "par kill, jusqu’à {0}",
    podium: "pour un top 3",
    goesTo: "Pour",
    strikes: "Frappe",
    more: "et {0} de plus",
    challenge: "Nouveau défi",
    pot: "Pot",
    wins: "gagne le duel",
    rolls: "Tirage : {0} à {1}",
    coin: "À pile ou face",
    subs: "Subs",
    toGo: "encore {0}",
    avalanche: "Avalanche",
    snowstorm: "Tempête de neige",
    avalancheDoes: "Flocons ×{0}",
    snowstormDoes: "Un booster tous les {0} subs",
    days: "{0} j {1} h",
};

export const language = isFrench ? "fr" : "en";

/**
 * @param {keyof typeof ENGLISH} word
 * @param {(string | number)[]} values for its `{0}` and `{1}`
 */
export function say(word, ...values) {
    return (isFrench ? FRENCH : ENGLISH)[word].replace(/\{(\d)\}/g, (_, place) => {
        const value = values[place];
        return typeof value === "number" ? figure(value) : value;
    });
}

/** @param {number} number */
export function figure(number) {
    // The font has no narrow space.
    return number.toLocaleString(language).replaceAll("\u202f", "\u00a0");
}

/** @param {number} number */
export function signed(number) {
    return (number < 0 ? "−" : "+") + figure(Math.abs(number));
}

/**
 * Only a launch card has a translation, and only until an admin renames it.
 * @param {Card} card
 */
export function cardName({ name, rarity }) {
    return name === ENGLISH[`launch_${rarity}`] ? say(`launch_${rarity}`) : name;
}

/** @param {Who} who */
export function nameOf(who) {
    return who?.name ?? say("nobody");
}
