//! Every benchmark, in the order of a whole run: the longest come last.

use std::path::Path;

use anyhow::{Result, ensure};

use super::{
    Build, absence, bots, bundle, clickerz, club, fuzz, join, league, memory, peers, rejoin, relay,
    simulator, solver, takeover, window,
};

pub(super) struct Benchmark {
    pub(super) name: &'static str,
    /// As the usage shows them: the optional ones in brackets.
    pub(super) arguments: &'static str,
    pub(super) about: &'static str,
    pub(super) run: fn(&Build, &[&str]) -> Result<()>,
}

impl Benchmark {
    pub(super) fn check(&self, given: &[&str]) -> Result<()> {
        let words = self.arguments.split_whitespace();
        let needed = words.clone().filter(|word| !word.starts_with('[')).count();
        let takes = if self.arguments.is_empty() { "no argument" } else { self.arguments };
        ensure!((needed..=words.count()).contains(&given.len()), "it takes {takes}");
        Ok(())
    }
}

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "peers",
        arguments: "[DIR]",
        about: "side by side with boardgame.io, OpenSpiel, RLCard and BitBully",
        run: |build, folder| peers::run(build, folder.first().map(Path::new)),
    },
    Benchmark {
        name: "growth",
        arguments: "",
        about: "the cost of a move through a long match, and a long evening",
        run: |build, _| build.run_example("moves", &["growth"]),
    },
    Benchmark {
        name: "join",
        arguments: "",
        about: "from `plafee join CODE` to a seat, on a LAN of namespaces",
        run: |build, _| build.measure(join::run),
    },
    Benchmark {
        name: "memory",
        arguments: "",
        about: "the peak memory of a headless host",
        run: |build, _| build.measure(memory::run),
    },
    Benchmark {
        name: "hub-join",
        arguments: "",
        about: "from `plafee join CODE` to a seat between two NATs, or to bad news",
        run: |build, _| build.measure(relay::join),
    },
    Benchmark {
        name: "churn",
        arguments: "[JOINS]",
        about: "the sockets and tasks left by 500 joins and leaves",
        run: |build, joins| relay::in_one_process(build, "churn", joins),
    },
    Benchmark {
        name: "window",
        arguments: "",
        about: "the window's frames, rest, start and memory",
        run: |build, _| build.measure(window::run),
    },
    Benchmark {
        name: "bundle",
        arguments: "",
        about: "the size of the browser client",
        run: |_, _| bundle::run(),
    },
    Benchmark {
        name: "club",
        arguments: "",
        about: "the club's latencies and the hub's memory, up to 1,000,000 results",
        run: |build, _| club::run(build, "club"),
    },
    Benchmark {
        name: "club-live",
        arguments: "",
        about: "2,000 live sockets on one hub, and a message to 50 of them",
        run: |build, _| club::run(build, "club-live"),
    },
    Benchmark {
        name: "club-crash",
        arguments: "",
        about: "64 clients, with `kill -9` of the hub and its Postgres",
        run: |build, _| club::run(build, "club-crash"),
    },
    Benchmark {
        name: "club-interop",
        arguments: "",
        about: "supabase-js, Supabase Lite and Supabase's linters",
        run: |build, _| club::run(build, "club-interop"),
    },
    Benchmark {
        name: "clickerz",
        arguments: "",
        about: "10,000 periods of honest play, and the time to validate a snapshot",
        run: |_, _| clickerz::run(),
    },
    Benchmark {
        name: "league-season",
        arguments: "",
        about: "a whole season from concurrent clients, recounted and timed",
        run: |_, _| league::on_postgres("league::season::"),
    },
    Benchmark {
        name: "league-odds",
        arguments: "",
        about: "a million cards from each of the league's boosters",
        run: |_, _| league::on_postgres("league::odds::"),
    },
    Benchmark {
        name: "overlays",
        arguments: "",
        about: "from a league's event to its overlay's first frame, in Chromium",
        run: |_, _| league::overlays(),
    },
    Benchmark {
        name: "solver",
        arguments: "DIR",
        about: "the Connect Four solver on the Test_* files of DIR",
        run: |build, folder| {
            let files = solver::files(Path::new(folder[0]))?;
            build.measure(|plafee, targets| solver::run(plafee, targets, &files))
        },
    },
    Benchmark {
        name: "stalls",
        arguments: "",
        about: "10,000 bot matches a game, over all seat counts and options",
        run: |build, _| build.run_example("stalls", &[]),
    },
    Benchmark {
        name: "long-matches",
        arguments: "",
        about: "an engine's cost of a move, at first and after a million",
        run: |build, _| build.run_example("long-matches", &[]),
    },
    Benchmark {
        name: "absence",
        arguments: "",
        about: "two minutes of a minimised window, a hidden tab and a locked phone",
        run: |_, _| absence::run(),
    },
    Benchmark {
        name: "rejoin",
        arguments: "",
        about: "from a guest's cable coming back to its next move",
        run: |build, _| build.measure(rejoin::run),
    },
    Benchmark {
        name: "hub-rooms",
        arguments: "[ROOMS] [SECONDS]",
        about: "one hub relays 200 rooms of four for ten minutes",
        run: |build, sizes| relay::in_one_process(build, "hub-rooms", sizes),
    },
    Benchmark {
        name: "takeover",
        arguments: "",
        about: "from `kill -9` of a host to the next move, 20 times a game",
        run: |build, _| build.measure(takeover::run),
    },
    Benchmark {
        name: "bots",
        arguments: "[GAME]",
        about: "Hard against Normal, and Normal against Easy",
        run: |build, game| {
            build.measure(|plafee, targets| bots::run(plafee, targets, game.first().copied()))
        },
    },
    Benchmark {
        name: "simulator",
        arguments: "",
        about: "100,000 simulated evenings of faults",
        run: |_, _| simulator::run(),
    },
    Benchmark {
        name: "fuzz",
        arguments: "[DECODER]",
        about: "ten minutes each of frames, links, journals and replays",
        run: |_, decoder| fuzz::run(decoder.first().copied()),
    },
];
