uno-name = UNO
uno-motto = CHAOS MODE
uno-pitch = Empty your hand, shout in time, and beware the mystery cards.
uno-option-stacking = Stack +2 and +4
uno-option-challenge = Challenge a +4
uno-option-match_to_500 = Match to 500
uno-rules =
    # Your turn
    Play a card of the colour in force, one with the top card's number or symbol, or a wild. Or draw one card: if it fits, you may play it at once. The first to empty their hand wins.
    Each colour has a shape: a red heart, a yellow star, a green triangle and a blue circle.
    # Action cards
    Skip: the next player loses a turn. Reverse: the direction changes, or in a duel you play again. +2: the next player draws two and loses a turn.
    Wild: name any colour. Wild +4: name a colour, and the next player draws four and loses a turn.
    # UNO and Contre-UNO
    Press UNO when you hold one card, or on your turn just before you play the last but one. The call lapses if your hand grows. Play your last card without it, and you draw two instead of winning.
    Press Contre-UNO when an opponent holds one card and has not called: they draw two. If nobody does, you draw two, unless someone beat you to it by less than a second.
    # Mystery cards
    With three players or more, two lie in the pile; its question marks count them. One fires as soon as it is drawn, in one of five ways: you draw ten; you draw eight; the colour changes at random and the next player draws two; the colour changes at random and play turns round; or you swap hands with the opponent who holds fewest cards.
    # Options
    Stack +2 and +4: answer either with any +2 or +4, and the total passes on. Whoever does not answer draws it all.
    Challenge a +4, which rules out stacking: a +4 is a bluff if its player held the colour in force. Its victim may ask to see that hand. A bluffer draws four; otherwise the victim draws six and loses the turn.
    Match to 500: the winner of a round scores the other hands. Numbers count as marked, wilds 50 and the rest 20.

uno-colour = { $colour ->
        [red] red
        [yellow] yellow
        [green] green
       *[blue] blue
    }
uno-card = { $colour } { $face }
uno-face-skip = Skip
uno-face-reverse = Reverse
uno-face-wild = Wild
uno-face-wild-four = Wild +4
uno-cards = { $count } { $count ->
        [one] card
       *[other] cards
    }
uno-points = { $points } pts
uno-holds = { $name } holds { uno-cards }
uno-holds-called = { uno-holds } and has called UNO
uno-pile = Pile of { uno-cards }{ $mysteries ->
        [0] {""}
        [one] , with one mystery card
       *[other] , with { $mysteries } mystery cards
    }
uno-top = Top card: { $card }. The colour is { $colour }.
uno-clockwise = Play goes clockwise
uno-anticlockwise = Play goes anticlockwise

uno-play = Play { $card }
uno-keep = Keep { $card }
uno-in-hand = In hand: { $card }
uno-scroll-back = Earlier cards
uno-scroll-on = More cards
uno-draw = Draw a card
uno-draw-all = Draw them all
uno-accept = Accept
uno-pass = Pass
uno-challenge = Challenge
uno-call = UNO
uno-call-now = UNO!
uno-catch = Contre-UNO
uno-catch-now = Contre-UNO!
uno-name-title = Which colour?
uno-choose = Choose { $colour }, { $held }
uno-name-held = { $count } in hand
uno-shown-title = { $name }'s hand
uno-shout-catch = Contre!
uno-shout-skipped = Skip
uno-hint-play = Play a lit card, or draw.
uno-hint-draw = Nothing fits: you must draw.
uno-hint-drawn = Play the card that you drew, or pass.
uno-hint-stack = Answer with a +2 or +4, or draw them all.
uno-hint-challenge = A bluff? Challenge wrongly and you draw 6.
uno-hint-call = Call UNO before someone catches you!

uno-round = Round { $number }
uno-played = { $name } plays { $card }.
uno-played-wild = { $name } plays { $card } and names { $colour }.
uno-drew = { $name } draws { uno-cards }.
uno-drew-these = { $name } draws { $cards }.
uno-passed = { $name } passes.
uno-skipped = { $name } loses a turn.
uno-reversed = Play turns round.
uno-threatened = { $name } faces +{ $count }.
uno-guilty = { $name } challenges: { $other } was bluffing!
uno-innocent = { $name } challenges: { $other } was honest.
uno-shown = { $name } held { $cards }.
uno-reshuffled = The discards are shuffled into a new pile.
uno-mystery-ten = Mystery card! { $name } must draw ten.
uno-mystery-eight = Mystery card! { $name } must draw eight.
uno-mystery-next = Mystery card! A random colour, and +2 for the player after { $name }.
uno-mystery-reverse = Mystery card for { $name }! A random colour, and play turns round.
uno-mystery-swap = Mystery card! { $name } swaps with the smallest hand.
uno-redrawn = The colour is now { $colour }.
uno-swapped = { $name } and { $other } swap hands.
uno-called = { $name } calls UNO!
uno-caught = Contre-UNO! { $name } catches { $other }.
uno-missed = { $name } calls Contre-UNO on nobody.
uno-missed-forgiven = { $name }'s Contre-UNO is just too late, and costs nothing.
uno-forgot = { $name } never called UNO, and has not won.
uno-round-won = { $name } goes out, for { $points } { $points ->
        [one] point
       *[other] points
    }.
uno-sheet-gave = { uno-cards }, worth { $points }
uno-sheet-line = { $name }: { $note }. Total: { $total }

uno-refused-between-rounds = Wait for the next deal.
uno-refused-not-in-hand = That card is no longer in your hand.
uno-refused-does-not-fit = Play the colour in force, the same number or symbol, or a wild.
uno-refused-name-a-colour = A wild needs a colour.
uno-refused-not-a-wild = Only a wild can name a colour.
uno-refused-draw-first = You can pass only after drawing.
uno-refused-answer-the-four = Challenge the +4, or draw four.
uno-refused-nothing-to-challenge = There is no +4 to challenge.
