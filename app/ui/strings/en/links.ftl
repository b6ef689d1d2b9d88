tab-all = Pages
tab-waiting = { $name }: { $count } waiting

link-to-player = Copy the profile's link
link-to-board = Copy this board's link
link-to-referral = Copy my sign-up link
link-offers-club = This link leads to the club below. Connect only if you trust whoever sent it.
link-other-club = This link is for another club than yours. If you connect to it, you stay signed in at yours for when you return.
link-imposed-club = This link is for the club at { $url }, and PLAFEE was started with another.
link-stay = Open it in my own club
link-sponsor = { $name } invites you to the club, and will be your sponsor.
