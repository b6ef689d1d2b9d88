tab-league = League
league-title = Winter League
league-motto = A Warzone season around one stream.
league-no-season = This club has no season yet.
league-seasons = Other seasons
league-back = Back to the league
league-confirm = Yes, do it
league-done = Done
league-skip = Skip

league-season = Season
league-standings = Standings
league-flakes = Flakes
league-boosters = Boosters
league-duels = Duels
league-rules = Rules
league-desk = Desk
league-admin = Admin

league-decimal-point = .
league-minutes = { $minutes } min
league-hours = { $hours } h
league-days = { $days } days
league-dates = { $from } to { $to }
league-starts-in = Starts in { $span }
league-ends-in = Ends in { $span }
league-ended = Over, and being checked
league-closed = Closed
league-flake-count = { $count ->
    [one] { $number } flake
   *[other] { $number } flakes
}
league-player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
league-kill-count = { $count ->
    [one] { $count } kill
   *[other] { $count } kills
}
league-point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
league-sub-count = { $count ->
    [one] { $number } sub
   *[other] { $number } subs
}
league-games-left = { $count ->
    [one] { $count } game left
   *[other] { $count } games left
}
league-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] place { $place }
}
league-gone = A former player
league-player = Player
league-moderator = Moderator
league-streamer = Streamer
league-players = Players
league-nobody = Nobody has joined yet.

league-not-whole = { $field }: type a whole number from { $least } to { $most }.
league-not-a-date = { $field }: type a date such as 2027-03-01, or 2027-03-01 18:30.
league-player-hint = A few letters of their name
league-player-none = No active player has that name.
league-player-needed = Choose one player first.

league-how = How it works
league-how-play = Play
league-how-play-text = Play up to { $games } games of Warzone. Moderators enter each one from the stream or your screenshot: kills and podiums score.
league-how-flakes-text = Games, a daily gift and codes pay flakes, which cannot be bought. The more you hold, the luckier your boosters.
league-how-boosters-text = The channel's subs bring boosters, opened on air. Each holds a card that changes the score of one game.
league-how-duels-text = Stake flakes against another player, at even odds, and watch the snowballs race.
league-how-final-text = When the season closes, the first { $count } go to the final.
league-finalists = Finalists
league-join-title = Enrolment
league-hosted = Hosted by { $streamer }, with { $players }.
league-sign-in-to-join = Sign in to join
league-needs-twitch = This season follows twitch.tv/{ $channel }: you play under your Twitch name.
league-game-name = In-game name
league-game-name-help = As Warzone shows it. Only a moderator can change it later.
league-join = Join the season
league-welcome = Welcome to the league, { $name }!
league-yours = Your season
league-you-stream = You are this season's streamer: you run it from the desk, and do not play.
league-see-profile = See your games and cards
league-left = Games left
league-gift-waits = Today's gift is waiting under Flakes.

league-subs = Subs
league-subs-to-go = { $count } to go
league-avalanche = Avalanche
league-snowstorm = Snowstorm
league-avalanche-on = Avalanche! Games pay ×{ $times } for another { $span }.
league-snowstorm-on = Snowstorm! A Community booster every { $every } subs for another { $span }.

league-tally = Games { $games }/{ $limit } · wins { $firsts } · kills { $kills } · best { $best }
league-cut = The first { $count } go to the final
league-climb = The climb
league-climb-of = Line of { $name }: { $points } points, days played: { $days }
league-games = Games
league-no-games = No game yet.
league-void = Void
league-rank = Rank
league-firsts = Wins
league-kills = Kills
league-best = Best game
league-unranked = This player is out of the standings.
league-no-cards = No card yet.
league-card-played = Played
league-card-lapsed = Lapsed
league-card-waits = { $turn ->
    [1] For the next game
   *[other] Number { $turn } in line
}

league-balance = Balance
league-cap = Cap
league-staked = Staked
league-staked-help = That counts { $flakes } staked in open duels.
league-owed = A game was taken back: { $flakes } will be withheld from your next gains.
league-gifts = Gifts
league-gift-claim = Take my gift: { $amount }
league-gift-taken = Day { $day } is yours. Come back tomorrow, Paris time, to keep the streak.
league-code = Gift code
league-redeem = Use the code
league-gained = +{ $flakes }
league-lost-to-cap = { $amount } lost to the cap
league-now-owed = { $amount } still owed
league-withheld = { $amount } withheld
league-luck = Luck
league-luck-next = { $luck } from { $flakes }
league-luck-best = The best there is
league-luck-help = Your balance when your Personal or Finisher booster is opened sets its luck. Nothing is spent, and staked flakes do not count.
league-ledger = Ledger
league-ledger-empty = Your first game will pay your first flakes.
league-line-game = Game
league-line-game_corrected = Game corrected
league-line-game_voided = Game voided
league-line-game_restored = Game restored
league-line-game_deleted = Game deleted
league-line-daily_gift = Gift of day { $reference }
league-line-code = Gift code
league-line-duel_stake = Stake in duel { $reference }
league-line-duel_refund = Refund of duel { $reference }
league-line-duel_won = Duel { $reference } won

league-personal = Personal
league-community = Community
league-frenzy = Frenzy
league-finisher = Finisher
league-personal-origin = For whoever pays a tier 3 sub, or gifts { $gifts } others. Luck counts.
league-drawn-origin = Every { $every } subs, for a drawn player.
league-finisher-origin = Once, for whoever plays all their games. Luck counts.
league-common = Common
league-rare = Rare
league-ultra-rare = Ultra rare
league-legendary = Legendary
league-queued = Waiting to be opened
league-yours-count = Yours: { $count }
league-next-for = Next: { $name }
league-open = Open
league-open-kind = Open a { $kind } booster
league-opened = Latest openings
league-none-opened = No booster has been opened yet.
league-cards = Cards
league-card-for = { $card } for { $names }
league-effect-flat = { $points } on one game
league-effect-per-kill = { $points } a kill on one game, { $cap } at most
league-effect-podium = { $points } on one game, if on the podium
league-face-per-kill = { $points }/kill
league-face-podium = { $points } top 3
league-target-one = A drawn player
league-target-two = Two drawn
league-target-leader = The leader
league-target-bottom-third = The bottom third
league-target-everyone = Everyone
catalogue-light-dusting = Light Dusting
catalogue-fresh-tracks = Fresh Tracks
catalogue-deep-freeze = Deep Freeze
catalogue-midnight-sun = Midnight Sun

league-challenge = Challenge
league-challenge-help = You have { $flakes }. Whoever matches your stake races you for both, at even odds.
league-stake = Stake
league-throw = Open a duel
league-open-duels = Open duels
league-no-open-duels = Nobody is waiting for a rival.
league-withdraw = Cancel my duel for { $stake }
league-take-up = Take on { $name } for { $stake }
league-terms = You stake { $stake } against { $name }, at even odds. The winner takes { $pot }.
league-you-would-lose = If you win, the cap destroys { $flakes }.
league-they-would-lose = If { $name } wins, the cap destroys { $flakes }.
league-accept = Accept the duel
league-latest = Latest results
league-largest = Largest of the week
league-no-duels = None yet.
league-beat = { $winner } beat { $loser }
league-race = Snowball race
league-pot = Pot: { $flakes }
league-wins = { $name } wins the pot of { $flakes }!
league-rolls = Rolls: { $rolls }

league-a-kill = A kill
league-rule-games = Each player has { $games } games. A moderator enters each, with 0 to { $kills } kills: you declare nothing. One card may change its score, never below 0, and never its flakes.
league-rule-standings = Standings add up every counted game. Ties go to more wins, more kills, the better best game, then the name. The first { $count } are the finalists.
league-rule-cap = Flakes cannot be bought, and have nothing to do with FEES. A balance and its open stakes never pass { $cap }: the rest of a gain is lost. Gifts, codes and duels need one counted game.
league-rule-gift = The daily gift is { $gift }, or { $streak } on the last of each { $days } days in a row. Days are those of Paris, and a missed one restarts the streak.
league-rule-codes = A gift code works once for each player, while its uses last. You have { $tries } tries in { $span }.
league-rule-subs = Each paid or gifted sub counts 1, at any tier. Prime, bits and follows do not.
league-rule-milestones = Every { $community } subs bring a Community booster, and every { $frenzy } a Frenzy.
league-rule-avalanche = Every { $every } start an Avalanche: games pay ×{ $times } for { $span }.
league-rule-snowstorm = Every { $every } start a Snowstorm: for { $span }, a Community booster falls every { $community } subs. An event that is already running is lengthened.
league-rule-cards = A booster holds one card, which is never bought or traded. Each new game takes your oldest card. With no game left, a bonus goes to the card-free game where it adds most. No card moves a game by more than its rarity's cap: { $caps }.
league-rule-duels = A host stakes { $least } to { $most } flakes, and a rival pays the same. The club rolls 1 to { $die } for each, and the higher takes both stakes. Luck and cards change nothing, and there is no fee.
league-rule-duel-limits = You may have { $open } duels open, and settle { $pair } a day with the same player. One that is cancelled, or still open after { $hours } hours, is refunded in full.
