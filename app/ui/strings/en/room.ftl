menu = Room menu
leave = Leave the room
leave-help = You will give up your seat. A match that you leave counts as a loss.
leave-idle-help = The room stays open for the others, and its code lets you back in.
leave-confirm = Leave
lock = Lock the room
new-code = New code
copy-code = Copy code
copy-code-done = The code is copied.
copy-link = Copy link
copy-link-done = The link is copied.
host-lost = The host is silent. Reconnecting…

news-host = { $name } now hosts the room.
news-host-you = You now host the room.
news-host-back = { $name } is back, and hosts the room again.
news-undone = { $count ->
        [one] One move was taken back.
       *[other] { $count } moves were taken back.
    }
news-stranded = Nobody here can take the match over. It goes on when { $name } returns.
news-owner = { $name } now owns the room.
news-owner-you = You now own the room.
news-arrived = { $name } came in.
news-left = { $name } left.
news-kicked = { $name } was kicked out.
news-code = The room has a new code. The old code and link no longer work.
news-locked = The room is locked.
news-unlocked = The room is unlocked.
news-stand-in = A bot stands in for { $name }.
news-seat-back = { $name } has their seat back.
news-timed-out = Your time ran out.

no-table = This window has no table for { $game }. Join with plafee join in a terminal.

lobby-code-help = Friends join with this code
lobby-reach-nobody = Friends need a hub to join you
lobby-reach-machine = Only this machine can join
lobby-reach-lan = Friends on this wifi can join
lobby-reach-desktops = This wifi, and desktops elsewhere
lobby-reach-anywhere = Friends anywhere can join
news-hub-lost = { $trouble } Play on this network goes on.
news-hub-back = The hub is back.
lobby-locked = Locked: nobody new can join
lobby-game = Game
lobby-seats = Seats
lobby-dealing = Shuffling…
lobby-waiting-seats = Waiting for { $count } more { $count ->
        [one] player
       *[other] players
    }
lobby-waiting-owner = Waiting for { $name } to start
start = Start
change-game = Change game
fill-with-bots = Fill with bots
take-seat = Take a seat
sit-out = Sit out
join-queue = Queue for a seat
leave-queue = Leave the queue

option-timer = Turn timer
timer-none = None
timer-seconds = { $seconds } s
timer-in-force = { $seconds } s a turn
option-rotation = After a match
rotation-keep = Same seats
rotation-rotate = Take turns
rotation-winner-stays = Winner stays

seat-number = Seat { $seat }
seat-is = Seat { $seat }: { $name }, { $note }
seat-free = Free seat
seat-free-help = Insert friend
seat-bot = Bot
seat-bot-of = Bot: { $level }
seat-stand-in = Bot stands in
seat-stand-in-short = Stand-in

people = People · { $count }
person-is = { $name }: { $role }, { $link }, { $wins } { $wins ->
        [one] win
       *[other] wins
    }
person-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    } in this room
person-you = You
person-here = Connected
person-away = Away
person-left = Gone
person-playing = Playing
person-watching = Watching
person-queued = No. { $place } in line
link-host = Host
link-silent = Silent
link-unknown = No news
link-direct = { $delay } ms
link-relayed = { $delay } ms, relayed
mute = Hide their messages
pass-ownership = Make owner
kick = Kick out
kick-help = They cannot come back to this room, which gets a new code. A bot finishes their match.
kick-confirm = Kick them out
rename = Rename
rename-field = New name

chat = Chat
chat-empty = Nobody has spoken yet. Say hello!
chat-message = Message
chat-send = Send

adult-title = Adults only
adult-help = This table has adult content. To play or watch, confirm that you are 18 or over.
adult-confirm = I am 18 or over
