list = { $first } and { $last }
close = Close
cancel = Cancel
go-home = Back to the arcade
rules = Rules
rules-title = How to play

marquee-pick = Pick a cabinet. Bring your friends.
marquee-code = Say the code and they are in.
marquee-free = No account. No coins. Free play.

home-player = Player 1
home-name = Your name
home-join-title = Got a code?
home-code = Room code or link
home-code-help = Type a friend's code, or paste their link.
home-join = Join
home-host = Host a room
home-bots = Play against bots
home-practice = Practise alone
home-bot-level = Bot level
home-last-room = Your last room
home-rejoin = Rejoin
home-forget = Forget this room
default-name = Player
home-start = PRESS START
home-trending = Trending
home-try = Try it
home-players = { $min }-{ $max } players
home-streak = Streak

intro-skip = Skip the intro
intro-hint = Any key or tap skips this.
intro-shuffling = Shuffling the cards
intro-waking = Waking the bots
intro-ready = Ready

statistics = Statistics
statistics-matches = Matches
statistics-wins = Wins
statistics-rate = Win rate
statistics-best-streak = Best streak
statistics-form = Latest results
statistics-empty = Nothing yet. Pick a game below, and your first match goes here.
statistics-won = Won
statistics-drew = Drew
statistics-lost = Lost
statistics-unplayed = Not played yet
statistics-streak = { $count ->
        [0] Newest first. A win starts a streak.
        [one] Newest first. One more win makes two in a row.
       *[other] Newest first. { $count } wins in a row!
    }
statistics-tally = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    } in { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-random = Random

option-is = { $option }: { $value }
option-previous = { $option }: previous
option-next = { $option }: next
option-on = On
option-off = Off
option-seats = Players

joining-opening = Opening your room
joining-opening-help = Switching the lights on.
joining-searching = Looking for the room
joining-searching-help = This usually takes a few seconds.
joining-slow-help = No answer yet. While we keep trying, check the code. If routers are in the way, a hub is the cure.
joining-queued = Room found
joining-queued-help = Many codes are being tried on this room, so you are in line. Its link needs no wait.
joining-stranded = Waiting for the host
joining-stranded-help = Nobody who is there can take the match over. It goes on when its host returns.
joining-failed = No way in
joining-closed = Out of the room
