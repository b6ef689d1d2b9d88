club = Club
club-back = Back
club-waiting = One moment…
club-retry = Try again
club-fees = { $fees } FEES
club-signed-in-as = Signed in as { $name }
club-signed-out = You are signed out of the club.
club-outbox-full = This result is not kept: too many are already waiting for the club.
thousands = ,
percent = { $percent }%

tab-profile = Profile
tab-boards = Ranking
tab-trophies = Trophies
tab-account = Account

connect-perk-boards = Points and rankings
connect-perk-trophies = Trophies to collect
connect-perk-shop = FEES for the shop
connect-pitch = A club keeps score for a circle of friends. Every game plays just as well without one.
connect-title = Find your club
connect-hub = Hub
connect-supabase = Supabase
connect-here = Start one
connect-hub-help = Ask whoever runs your club for its address.
connect-hub-url = Hub's address
connect-supabase-help = The club's owner finds both in their project's settings. Never use a secret key here.
connect-project-url = Project URL
connect-key = Publishable key
connect-here-help = The club runs on this computer while PLAFEE is open, and friends on your network can join it. It needs Postgres, and says how to get it if it is missing.
connect-offered = This room has a club. Back at the arcade, Settings has the way to join it, with its address filled in.
connect-named = Its club is at { $url }
connect-go = Connect
connect-start = Start my club
connect-whereabouts = This club
connect-runs-here = It runs on this computer while PLAFEE is open. Friends join it with this hub's address:
connect-copy = Copy the address
connect-waiting = { $count ->
    [one] One result is waiting to be sent.
   *[other] { $count } results are waiting to be sent.
}
connect-leave = Leave this club
connect-imposed = PLAFEE was started with this club, so it cannot be changed here.

gate-title = Members' entrance
gate-member = I am a member
gate-new = I am new
gate-email = E-mail
gate-nickname = Nickname
gate-nickname-help = 3 to 20 letters, digits or _. Everyone sees it.
gate-sign-in = Sign in
gate-sign-up = Create my account
gate-forgot = Forgot my password
gate-forgot-title = A new password
gate-send-code = Mail me a code
gate-code-sent = Type the code that the club has mailed to { $email }.
gate-code = Code from the mail
gate-recover = Set my password
gate-confirm-title = Check your mail
gate-confirm = Confirm
gate-nickname-title = Pick a nickname
gate-claim = That's me

password = Password
password-new = New password
password-long = 8 characters
password-capital = A capital
password-digit = A digit
password-symbol = A symbol
password-rule-met = { $rule }: yes
password-rule-unmet = { $rule }: not yet
password-exposed = This club is on plain HTTP: anyone on the network could read your password. Use one that you use nowhere else.
password-send-anyway = Send it unencrypted
password-not-sent = Nothing was sent. To go on, turn on “Send it unencrypted”.

identity-title = How you appear
identity-bio = Bio
identity-bio-hint = A few words about you
identity-save = Save
identity-saved = Your profile is saved.
photo-title = Your photo
photo-change = Change my photo
photo-remove = Remove my photo
photo-help = Choose a JPEG, PNG or WebP picture, or drop one on this window. Only the part that you keep is sent, without its place or date.
photo-browse = Choose a file
photo-path = Or type its path, then Enter
photo-move = Move the photo
photo-zoom = Zoom
photo-crop-help = Drag the photo, and zoom with the slider.
photo-use = Use this photo
photo-too-large = That file is larger than { $megabytes } MB.
photo-too-many-pixels = That picture has more than { $most } million pixels.
photo-not-a-picture = That file is no JPEG, PNG or WebP picture.
photo-damaged = That picture is damaged or cut short.

account-title = Your account
account-email-help = No other player sees this address.
account-change-password = Change password
account-password-changed = Your password is changed, and your other devices are signed out.
account-export = Export my data
account-exported = Your data is in { $place }
account-sign-out = Sign out
account-delete = Delete my account
account-delete-warning = Your results, trophies, FEES, purchases and photo go with it. This cannot be undone.
account-delete-type = Type { $name } to confirm
account-delete-now = Delete for good
account-devices = Your devices
account-devices-help = Matches played on these count as yours. One that is still signed in comes back to this list until you change your password.
account-this-device = This device, since { $date }
account-other-device = Another, since { $date }
account-forget-device = Forget the device of { $date }

profile-of = Profile of { $name }
profile-level = Level { $level }
profile-joined = Member since { $date }
profile-next-level = { $points } more points to level { $level }
profile-points = Points
profile-fees = FEES
profile-played = Matches
profile-wins = Wins
profile-losses = Losses
profile-rate = Win rate
profile-games = Games
profile-favourite = Favourite
profile-tally = Played { $played } · won { $wins } · lost { $losses }
profile-no-games = No match yet. Any cabinet will do, even against bots.
profile-trophies = Trophies · { $count }
profile-no-trophies = The first one comes with the first match.
chart-title = Points by day
chart-span = { $days } days
chart-total = { $points } points in { $days } days
chart-day = { $date }: { $points } points
history-title = History
history-empty = Finished matches show here.
history-end = There is nothing older.
history-newer = Newer
history-older = Older
history-win = Win
history-loss = Loss
history-draw = Draw
history-refereed = Chef
history-bots = With bots
match-reported = Recorded
match-confirmed = Confirmed
match-disputed = Disputed

board-day = Today
board-week = Week
board-month = Month
board-all = Ever
board-game = Game
board-every-game = All games
board-confirmed = Confirmed only
board-confirmed-help = Only matches on which two signed-in players agree.
board-players = Ranked
board-your-rank = Your rank
board-empty = Nobody has scored yet. One win takes first place.
board-wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
board-more = Show the top { $rows }

trophies-mine = My trophies
trophies-held = { $held } of { $all } trophies
trophy-held-since = Won on { $date }
trophy-unlocked = New trophy!
trophy-cheer = Brilliant
trophy-next = Next ({ $more } more)
trophy-rarity-bronze = Bronze
trophy-rarity-silver = Silver
trophy-rarity-gold = Gold
trophy-rarity-platinum = Platinum
trophy-rarity-divine = Divine
trophy-rarity-og = OG
trophy-category-wins = Wins
trophy-category-flip7 = Flip 7
trophy-category-scopa = Scopa
trophy-category-uno = UNO
trophy-category-four = Connect Four
trophy-category-truth = Truth Roulette
trophy-category-social = Friends
trophy-category-events = Events
trophy-category-special = Special
trophy-category-challenges = Challenges
hall-title = Hall of fame
hall-collectors = Top collectors
hall-richest = Largest fortunes
hall-latest = Won this week
hall-rarest = Rarest first
hall-trophies = { $count ->
    [one] trophy
   *[other] trophies
}
hall-holders = { $holders ->
    [0] Nobody has it yet
   *[other] Held by { $holders } ({ $percent }%)
}
hall-empty = This place is still free.
hall-unfold = Show all { $count }

receipt-sending = Telling the club…
receipt-kept = Kept for the club
receipt-kept-why = Sent as soon as it answers
receipt-refused = Not recorded
receipt-played = Counted as played
receipt-gains = +{ $points } points · +{ $fees } FEES
receipt-note = { $status } · level { $level }
receipt-late = The club has recorded an earlier match: { $gains }
receipt-late-refused = An earlier match was not recorded. { $cause }

month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec
