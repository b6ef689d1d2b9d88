window-your-turn = ▶ Your turn · PLAFEE
status-your-turn = Your turn
status-sent = Sending your move…
status-waiting = { $names } { $count ->
        [one] is
       *[other] are
    } playing…
status-between = One moment…
status-suspense = The wheel is spinning…
status-paused = The match is paused
watchers = { $count } watching
moves = Last moves
moves-empty = Moves will be listed here.
moves-missed = Some earlier moves are not listed.
moves-more = Press here to read the last moves.
pause = Pause
resume = Resume
skip = Skip
stop = Stop the match
stop-help = The match ends for everyone: with its scores where the game allows that, otherwise unrecorded.
stop-confirm = Stop it
status-stranded = Waiting for the host
abandon = Abandon
abandon-help = Nobody here can take this match over: it goes on when its host returns. If you abandon it, it counts for nothing and the room stays open.
abandon-confirm = Abandon the match
deal-restarted = The host began the deal again.
match-abandoned = The match was stopped, with no result.

results = Results
result-you = You win!
result-winners = { $names } { $count ->
        [one] wins
       *[other] win
    }!
result-nobody = No winner
result-stand-in = { $name }’s stand-in
result-forfeited = A bot finished for them
result-moves-made = { $count } { $count ->
        [one] move was
       *[other] moves were
    } made for you
result-move = Move { $step }
result-details = What this means
result-waiting = { $name } chooses what comes next.
see-table = See the table
see-results = See the results
rematch = Rematch
another-game = Other game
go-lobby = Lobby

audit = Your device's check
audit-ok = Fair play
audit-ok-help = Your device checked the deal and every move.
audit-failed = Check failed
audit-failed-help = From move { $step } on, the host's account is not what you saw.
audit-incomplete = Partly checked
audit-incomplete-help = Nothing looks wrong, but some evidence is missing.
audit-skipped = Not checked
audit-skipped-help = This game keeps no record to check.
