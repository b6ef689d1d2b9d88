flip7-name = Flip 7
flip7-motto = STOP OR CONTINUE
flip7-pitch = Spin for one more card, or stop before a number repeats.
flip7-option-rules = Rule set
flip7-option-rules-official = Official
flip7-option-rules-plafee = PLAFEE variant
flip7-option-target = Points to win
flip7-option-target-standard = Standard
flip7-option-target-endless = Endless
flip7-rules =
    # Your turn
    Everyone is dealt one card. Then, in turn, hit to add a card to your row, or stay to leave the round with your points. A number that is already in your row is a bust: you score nothing this round.
    The deck has twelve 12s, eleven 11s, and so on down to one 1 and one 0. It lasts from round to round.
    # Flip 7
    Seven different numbers end the round at once, and earn 15 more points.
    # Points
    Add up your numbers, double them if you hold the ×2, then add your + cards. The chip by your name does the sum.
    # Action cards
    Freeze (the snowflake): give it to anyone still in the round, yourself included. They are out, and keep their points.
    Flip Three (the 3 in arrows): give it likewise. They must take three cards. A Freeze or Flip Three among those waits for the third, and is then theirs to give, unless they have bust.
    Second Chance (the heart): it cancels one repeated number. A second one goes to a player who has none.
    # Winning
    After a round, a sole leader with 200 points, or the chosen target, wins. If the lead is shared, everyone plays on.
    # PLAFEE variant
    The numbers stop at 7, and the standard target is 100. There is no deal, no giving and no Flip 7: you keep hitting until you stay, bust or draw a Freeze.
    Points run in the order drawn, and each of the nine ×2 cards doubles what you have so far. Flip Three costs 3 points. Freeze passes the turn and skips your next one. Once a round, Second Chance turns a bust into a fresh start from 0.
    # Endless play and practice
    An endless match runs until the owner stops it from the room menu. Alone at the table, play is always endless, and you are told the risk of each card.

flip7-freeze = Freeze
flip7-flip-three = Flip Three
flip7-second-chance = Second Chance
flip7-hit = Hit
flip7-stay = Stay
flip7-give = Give { $card } to { $name }
flip7-give-tag = Give
flip7-round = Round { $round }
flip7-target = First to { $target }
flip7-practice = Practice
flip7-official = Official rules
flip7-pile = Pile
flip7-discards = Discards
flip7-row = Row of { $name }, worth { $points }: { $cards }
flip7-row-empty = Row of { $name }: empty
flip7-waiting = { $name } has yet to give { $cards }
flip7-state-stayed = Stayed
flip7-state-frozen = Frozen
flip7-state-busted = Bust
flip7-state-misses-turn = Skips a turn
flip7-state-chance-spent = Chance used
flip7-shout-bust = Bust!
flip7-shout-seven = Flip 7!
flip7-shout-saved = Saved!
flip7-shout-lost-three = -3 points

flip7-hint-card-for = A card for { $name }…
flip7-hint-flipping = Flip Three: { $count } more for { $name }
flip7-hint-give = Choose who gets your { $card }
flip7-hint-giving = { $name } is giving { $card }…
flip7-hint-deciding = Will { $name } hit or stay?
flip7-hint-must-hit = You have no card to stay on: hit.
flip7-hint-turn = One more card, or stay on { $points }?
flip7-hint-risk = Risk of a repeat: { $percent }%
flip7-hint-round-over = The round is over

flip7-sheet = Scores after round { $round }
flip7-sheet-line = { $name }: +{ $points }, for a total of { $total }
flip7-sheet-to-go = The leader needs { $points } more.
flip7-sheet-tied = The lead is shared: everyone plays on.
flip7-sheet-reached = The race to { $target } is won.
flip7-sheet-average = Best average: { $points } a round.

flip7-round-started = Round { $round }: { $name } opens.
flip7-reshuffled = The discards are shuffled into a pile of { $count }.
flip7-drew = { $name } draws { $card }, and is on { $points }.
flip7-drew-bust = { $name } busts on a second { $card }.
flip7-drew-seven = Flip 7! { $name } draws { $card } and scores { $points }.
flip7-drew-saved = Second Chance saves { $name } from a second { $card }.
flip7-drew-action = { $name } draws { $card }.
flip7-drew-cleared = A second { $card }: { $name } starts again from 0.
flip7-drew-lost-three = Flip Three takes { $name } down to { $points }.
flip7-drew-lost-turn = { $name } draws Freeze, which passes the turn.
flip7-drew-spare = { $name } discards a spare Second Chance.
flip7-gave = { $name } gives { $card } to { $to }.
flip7-took = { $name } takes their own { $card }.
flip7-lapsed = { $name }'s { $card } goes to nobody.
flip7-stayed = { $name } stays on { $points }.
flip7-passed-over = { $name } misses a turn.
flip7-out-of-cards = No card is left: the round ends.
flip7-scored = Scores: { $gains }.

flip7-refused-cards-coming = Wait until the cards have been turned up.
flip7-refused-between-rounds = Wait for the next round.
flip7-refused-nothing-to-give = You have no card to give: hit or stay.
flip7-refused-must-give = First choose who gets your card.
flip7-refused-not-active = Choose a player who is still in the round.
flip7-refused-has-second-chance = Choose a player who has no Second Chance.
