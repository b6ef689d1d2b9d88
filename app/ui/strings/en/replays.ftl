replays = Replays
replays-empty = No replay yet
replays-empty-help = Every match that you finish or watch to its end is kept here, to see again from any seat.
replays-row = { $game }: { $people }. { $verdict } { $when }
replays-refused = { $file }: { $cause }
ago-now = just now
ago-minutes = { $count } min ago
ago-hours = { $count } h ago
ago-days = { $count } { $count ->
        [one] day
       *[other] days
    } ago

replay = Replay
replay-watch = Watch the replay
replay-close = Close the replay
replay-details = Check and moves
replay-seat = Seen by
replay-watcher = A watcher
replay-position = Move { $step } of { $last }
replay-scrubber = Position in the match
replay-first = First move
replay-previous = Previous move
replay-next = Next move
replay-last = Last move
replay-play = Autoplay
replay-pause = Stop autoplay
replay-speed = Speed
replay-by-stand-in = A bot made this move for { $name }.
replay-by-timer = Time ran out: a bot moved for { $name }.
replay-ok = Replay verified
replay-ok-help = The deal matches its commitments, and every move is legal and leads to the recorded result.
replay-failed = Check failed
replay-interrupted = The replay was closed: a match has begun.

replay-not-a-replay = This file is no PLAFEE replay.
replay-too-large = This file is larger than the { $megabytes } MB that a replay may be.
replay-damaged = This file is damaged or cut short.
replay-other-version = Another version of PLAFEE saved this replay, with other rules or in another format.
replay-wrong-secrets = The deal of this replay is not the one that its host committed to.
replay-illegal-step = Move { $step } is not allowed, so the replay stops before it.
replay-wrong-outcome = These moves do not lead to the recorded result.
