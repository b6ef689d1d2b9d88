code-character = Character { $position }, "{ $found }", is wrong: codes are letters and digits, never 0, O, 1 or I.
code-length = A code has 8 characters, and this one has { $length }.
link-damaged = This link is cut short or damaged: copy all of it again.
link-newer = This link comes from a newer PLAFEE: update yours.

start-port-taken = { $protocol } port { $port } is already in use. Close what uses it, or choose another port.
start-listen = PLAFEE cannot listen on { $protocol } port { $port }: { $cause }.
start-no-next-port = Port 65535 leaves no next port for WebRTC. Choose a lower one.
start-webrtc-on-loopback = WebRTC cannot run on the loopback network. Use the lan network, or another transport.
start-quic-in-browser = A browser cannot use QUIC. Choose another transport.
start-no-interface = This machine has no network interface.

hub-down = The hub at { $url } does not answer: it is down, or out of this device's reach.
hub-not-a-hub = { $url } is not a PLAFEE hub: check the address.
hub-untrusted = The hub at { $url } has a certificate that this device does not trust.
hub-no-relay = The hub at { $url } answers, but its relay does not: it is full, or its proxy does not pass WebSockets.
hub-ruled-out = The chosen network or transport rules out the hub at { $url }.

storage-no-home = This system names no data folder. Set PLAFEE_HOME to one.
storage-home = The data folder { $path } cannot be used: { $cause }.
storage-read = { $path } cannot be read: { $cause }.
storage-write = { $path } cannot be written, and play goes on without it: { $cause }.
storage-full = The disk is full. Play goes on, but this device may keep neither the replay nor what it needs to rejoin.
storage-browser-full = This browser's storage is full. Play goes on, but a reload may lose your seat. Clear this site's data to make room.
storage-set-aside = { $path } cannot be used ({ $cause }). It is kept as { $kept }.

closed-finished = The room has closed. Thanks for playing!
closed-not-found = No room answers to this code. Check it, that the room is still open, and that you are on the host's network or use the same hub. From elsewhere, ask for the link. If that fails too, a hub is the cure.
closed-wrong-code = A room has the first half of this code, but not the second. Check the last four characters.
closed-stale-link = This link no longer opens the room. Ask for the new one.
closed-unreachable = The host cannot be reached. Check that its room is open, your network, and any firewall between you. Where routers or firewalls are in the way, a hub is the cure.
closed-hub = No room was reached. { $trouble }
closed-busy = Too many wrong codes are being tried on this room. Ask for the link, which needs no wait.
closed-full = The room is full: it holds { $max } people.
closed-locked = The room is locked. Ask its owner to unlock it.
closed-kicked = The room's owner has removed you from it.
closed-guest-must-update = The host runs a newer PLAFEE: you must update.
closed-host-must-update = The host runs an older PLAFEE: the host must update.

refused-malformed = That is no move of this game.
refused-stale = The table has moved on since you chose that.
refused-no-match = No match is being played.
refused-paused = The match is paused.
refused-not-seated = A watcher cannot play.
refused-not-owner = Only the room's owner can do that.
refused-match-in-progress = That has to wait until the match is over.
refused-empty-seats = Every seat needs a person or a bot first.
refused-no-such-seat = There is no such seat.
refused-no-such-person = That person is not in the room.
refused-no-bots = This game has no bots.
refused-nothing-to-skip = There is no pause to skip.
refused-cannot-kick = Neither the host nor the owner can be kicked out.
refused-adults-only = This table is for adults: its host and everyone at it must first confirm that they are 18 or over.
refused-host-is-here = A match can be abandoned only while it waits for its host.
refused-bad-timer = A turn timer lasts 1 to 600 seconds.
refused-blank = There is nothing to send.
refused-too-long = That is too long: a message holds at most { $max } characters.
refused-too-fast = That was too much at once. Wait a moment.
refused-not-your-turn = Wait for your turn.
refused-match-over = The match is over.
refused-not-now = The game has no use for that now.

setup-seats = This game seats { $min } to { $max }, not { $asked }.
setup-unknown-option = This game has no option "{ $option }".
setup-bad-value = "{ $option }" cannot be "{ $value }".
setup-needs-seats = "{ $option }" needs { $needed } players, not { $asked }.
setup-conflict = "{ $first }" and "{ $second }" cannot be used together.

crashed = PLAFEE crashed last time. Its log is in { $path }
