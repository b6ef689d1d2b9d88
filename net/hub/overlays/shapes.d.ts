// What `league_get_feed` returns, as far as the overlays read it. Only the type checker loads this.

/** Null for a deleted account. */
type Who = { name: string } | null;
type Rarity = "common" | "rare" | "ultra_rare" | "legendary";
type BoosterKind = "personal" | "community" | "frenzy" | "finisher";
type Milestone = "community" | "frenzy" | "avalanche" | "snowstorm";

interface Card {
    name: string;
    image_path: string | null;
    rarity: Rarity;
    effect: "flat" | "per_kill" | "podium";
    points: number;
    cap: number;
}

interface Opening {
    kind: BoosterKind;
    owner: Who;
    card: Card;
    recipients: Who[];
}

interface Lane {
    path: number[];
    obstacles: number[];
    falls_at: number | null;
}

interface Duel {
    id: number;
    host: Who;
    guest: Who;
    stake: number;
    status: string;
    rolls: number[][] | null;
    host_won: boolean | null;
    race: { host: Lane; guest: Lane } | null;
}

interface Counter {
    total: number;
    next: Record<Milestone, { at: number; every: number }>;
    running: { avalanche?: string; snowstorm?: string };
}

type Happening =
    | { kind: "booster"; data: Opening }
    | { kind: "challenge" | "duel"; data: Duel }
    | { kind: "subs"; data: { added: number } };

interface Feed {
    season: string;
    now: string;
    subs: Counter;
    avalanche_multiplier: number;
    events: (Happening & { at: string })[];
    cursor: number;
}
