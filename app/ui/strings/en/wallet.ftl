tab-wallet = Wallet
wallet-balance = Balance
wallet-earned = Earned
wallet-spent = Spent
wallet-figure-is = { $name }: { $fees } FEES

wallet-today = Today
wallet-paid-wins = Paid wins: { $count } of { $cap }
wallet-cap-reached = More wins pay nothing until midnight UTC.
wallet-streak = Daily streak: { $count } of { $days } days
wallet-streak-best = Best: { $count }
wallet-streak-kept = Today’s win is in. Win again tomorrow to go on.
wallet-streak-paid = Streak complete! A new one starts tomorrow.
wallet-streak-due = Win a match before midnight UTC to add a day.

wallet-ledger = Latest movements
wallet-ledger-empty = Nothing yet. Your first win opens the account.
wallet-line-is = { $what }: { $amount } FEES, { $date }
wallet-line-win = Win at { $subject }
wallet-line-referee = Chef of { $subject }
wallet-line-streak = Daily streak
wallet-line-referral = Referral
wallet-line-referral-of = Referral of { $subject }
wallet-line-event = Event: { $subject }
wallet-line-purchase = Bought { $subject }
wallet-line-admin_grant = Given by the club
wallet-line-admin_removal = Taken by the club
wallet-line-other = Adjustment

wallet-earning = How to earn
wallet-earn-referee-terms = A whole game, with { $rounds } verdicts and { $others } other members, { $cap } times a day.
wallet-earn-wins-terms = The first { $cap } wins of a day pay, against bots too.
wallet-earn-streak = A win a day for { $days } days
wallet-earn-referral = A recruit who stays
wallet-earn-referral-terms = Once they have played { $days } days running, { $cap } times a month.

wallet-sponsorship = Sponsor and recruits
wallet-sponsor = Your sponsor
wallet-sponsor-help = Did someone bring you here? Name them within { $days } days of signing up. You can do so only once.
wallet-sponsor-field = Sponsor’s nickname
wallet-sponsor-declare = Name as sponsor
wallet-sponsor-named = Your sponsor has been named.
wallet-recruits-none = No recruits yet. Ask a newcomer to name { $name } as their sponsor.
wallet-recruit-playing = Recruit, on the way
wallet-recruit-due = Recruit, to be paid
wallet-recruit-paid = Recruit, paid
