-- A trophy unlocks when its metric in `player_progress` has reached its threshold.
create table public.trophies (
  id integer primary key,
  name text not null,
  category text not null,
  rarity text not null check (rarity in ('bronze', 'silver', 'gold', 'platinum', 'divine', 'og')),
  metric text collate "C" not null,
  threshold bigint not null check (threshold > 0),
  description text not null
);

alter table public.trophies enable row level security;
create policy "anyone reads" on public.trophies for select using (true);
grant select on public.trophies to anon, authenticated;

insert into public.trophies values
  (1, 'On the Board', 'wins', 'bronze', 'wins', 1, 'Win a match.'),
  (2, 'Double Digits', 'wins', 'silver', 'wins', 10, 'Win 10 matches.'),
  (3, 'Half Century', 'wins', 'gold', 'wins', 50, 'Win 50 matches.'),
  (4, 'Centurion', 'wins', 'platinum', 'wins', 100, 'Win 100 matches.'),
  (5, 'House Favourite', 'wins', 'divine', 'wins', 500, 'Win 500 matches.'),

  (6, 'Lucky Seat', 'flip7', 'bronze', 'wins.flip7', 1, 'Win at Flip 7.'),
  (7, 'Empty Pockets', 'flip7', 'bronze', 'flip7.stays_on_zero', 10, 'Stay on 0 points 10 times.'),
  (8, 'Steady Nerve', 'flip7', 'silver', 'wins.flip7', 5, 'Win 5 times at Flip 7.'),
  (9, 'Odds Reader', 'flip7', 'gold', 'wins.flip7', 20, 'Win 20 times at Flip 7.'),
  (10, 'Bank Breaker', 'flip7', 'platinum', 'wins.flip7', 50, 'Win 50 times at Flip 7.'),

  (11, 'New Broom', 'scopa', 'bronze', 'wins.scopa', 1, 'Win at Scopa.'),
  (12, 'Spotless', 'scopa', 'silver', 'scopa.longest_scopa_run', 3,
    'Sweep the table on 3 of your turns running.'),
  (13, 'Coin Collector', 'scopa', 'gold', 'wins.scopa', 20, 'Win 20 times at Scopa.'),
  (14, 'Table Keeper', 'scopa', 'platinum', 'wins.scopa', 50, 'Win 50 times at Scopa.'),
  (15, 'Old Hand', 'scopa', 'divine', 'wins.scopa', 100, 'Win 100 times at Scopa.'),

  (16, 'Last Card', 'uno', 'bronze', 'wins.uno', 1, 'Win at UNO.'),
  (17, 'Troublemaker', 'uno', 'bronze', 'uno.special_cards', 50,
    'Play 50 cards that are not numbers.'),
  (18, 'Hat Trick', 'uno', 'silver', 'run.uno', 3, 'Win 3 UNO matches running.'),
  (19, 'Colour Caller', 'uno', 'gold', 'wins.uno', 20, 'Win 20 times at UNO.'),
  (20, 'Deck Boss', 'uno', 'platinum', 'wins.uno', 50, 'Win 50 times at UNO.'),

  (21, 'Lined Up', 'four', 'bronze', 'wins.four', 10, 'Win 10 times at Connect Four or Forge.'),
  (22, 'Unbroken Line', 'four', 'silver', 'run.four', 5,
    'Win 5 matches of Connect Four or Forge running.'),
  (23, 'No Frills', 'four', 'silver', 'wins.connect4', 30, 'Win 30 times at Connect Four.'),
  (24, 'Fully Charged', 'four', 'gold', 'wins.forge', 30, 'Win 30 times at Forge.'),
  (25, 'Grid Owner', 'four', 'platinum', 'wins.four', 100,
    'Win 100 times at Connect Four or Forge.'),

  (26, 'Hot Seat', 'truth', 'bronze', 'played.truth', 1, 'Finish a game of Truth Roulette.'),
  (27, 'Open Book', 'truth', 'bronze', 'truth.longest_run', 5,
    'Answer 5 times in one game with no skip between.'),
  (28, 'Taken at Your Word', 'truth', 'silver', 'truth.valid_answers', 20,
    'Have 20 answers ruled valid.'),
  (29, 'Fair Judge', 'truth', 'silver', 'truth.completed_as_chef', 10,
    'See 10 games to their end as the chef.'),
  (30, 'No Blushing', 'truth', 'gold', 'truth.longest_run_hard', 10,
    'Answer 10 HARD cards in one game with none skipped between.'),
  (31, 'On the Record', 'truth', 'platinum', 'truth.valid_answers', 100,
    'Have 100 answers ruled valid.'),
  (32, 'Question Smith', 'truth', 'divine', 'truth.own_questions_answered', 50,
    'Get 50 valid answers from others to questions that you wrote.'),

  (38, 'Walked In', 'challenges', 'bronze', 'played', 1, 'Play a match.'),
  (39, 'First Receipt', 'challenges', 'bronze', 'purchases', 1, 'Buy something in the shop.'),
  (40, 'Mixed Bag', 'challenges', 'silver', 'games_won_in_a_day', 3, 'Win at 3 games in one day.'),
  (41, 'Four Figures', 'challenges', 'silver', 'fees_earned', 1000, 'Earn 1,000 FEES.'),
  (42, 'Top of the Week', 'challenges', 'gold', 'topped.week', 1,
    'End a week with the most points.'),
  (43, 'On a Roll', 'challenges', 'gold', 'run', 5, 'Win 5 matches running.'),
  (44, 'Familiar Face', 'challenges', 'gold', 'played', 100, 'Play 100 matches.'),
  (45, 'Seven for Seven', 'challenges', 'gold', 'days_won', 7, 'Win on 7 days running.'),
  (46, 'Full Set', 'challenges', 'platinum', 'games_won', 6, 'Win at all 6 games.'),
  (47, 'Part of the Furniture', 'challenges', 'platinum', 'played', 500, 'Play 500 matches.'),
  (48, 'Top of the Month', 'challenges', 'divine', 'topped.month', 1,
    'End a month with the most points.'),
  (49, 'Never Went Home', 'challenges', 'divine', 'played', 1000, 'Play 1,000 matches.');
