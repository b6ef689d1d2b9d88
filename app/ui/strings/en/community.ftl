badges-title = Badges · { $count }
badge-kind-title = Title
badge-kind-icon = Icon
badge-kind-border = Border
badge-kind-plate = Plate
badge-kind-temporary = Temporary
badge-note = “{ $note }”
badge-until = Until { $date }
badge-recruited-by = Recruited by { $sponsor }
catalogue-recruited = Recruited
catalogue-joined-the-club-on-a-friend-s-word = Joined the club on a friend's word.

tab-events = Events
events-empty = No event this week. The next one will be announced here and in the arcade.
event-live = Live
event-soon = Soon
event-over = Over
event-until = Until { $time } UTC
event-from = From { $time } UTC
event-goal-wins = { $count ->
    [one] Win a match
   *[other] Win { $target } matches
}
event-goal-matches = { $count ->
    [one] Play a match
   *[other] Play { $target } matches
}
event-goal-common = { $count ->
    [one] Together, play a match
   *[other] Together, play { $target } matches
}
event-progress = Progress: { $done } of { $target }
event-completed = You completed it on { $date }.
event-sign-in = Sign in, and your matches will count.
event-participants = Participants
event-finishers = Finishers
event-reward = To win: { $prizes }.
event-trophy = a limited trophy ({ $rarity })
event-badge = an epic badge
event-banner = Event: { $name }
event-window = Club event
event-go = Let's play

ban-banner = Banned: you can look, and change nothing.
ban-banner-with-reason = Banned: you can look, and change nothing. Reason: { $reason }

report-player = Report this player
report-help = Only the club's admins read a report. { $name } is not told who made it.
report-send = Send the report
report-sent = Thank you. The admins have your report.
report-reason-spam = Spam
report-reason-abuse = Abuse
report-reason-cheating = Cheating
report-reason-nickname = Nickname
report-reason-other = Other

pool-mine = Public questions
pool-help = Any Truth Roulette table of this club may draw the questions that you give its pool.
pool-propose = Propose a question
pool-send = Give it to the pool
pool-share = Also give it to the club's pool
pool-share-help = The club keeps it, and any of its tables may draw it.
pool-for-adults = That pool is for adults: first say that you are 18 or older.
pool-joined = Your question is in the club's pool.
pool-refused = Your question stays at this table only. { $cause }
pool-hidden = Hidden by reports or an admin
pool-uses = { $count ->
    [one] Drawn by 1 table
   *[other] Drawn by { $count } tables
}
pool-card = From the club's pool
pool-card-reported = From the club's pool · reported
pool-report = Report this question
pool-report-help = Three reports take a question out of the pool.

form-none = None
form-optional = Optional
form-time-hint = YYYY-MM-DD HH:MM
form-colour-hint = #FF8800
form-unfit = Mend the marked fields. Nothing was sent.
form-bad-text = From { $least } to { $most } characters.
form-bad-number = A whole number from { $least } to { $most }.
form-bad-percent = A number from 0 to 100.
form-bad-id = 1 to 32 letters (with no accents), digits or _.
form-bad-time = A date such as 2027-01-31, or 2027-01-31 18:30.
form-bad-colour = A colour such as #FF8800.
field-reason = Reason
field-details = Details, if you wish
field-question = Question
field-pool = Pool
field-adult = I am 18 or older
