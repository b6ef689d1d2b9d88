scopa-name = Scopa
scopa-motto = CARD BATTLE
scopa-pitch = Add up, capture, and sweep the table clean.
scopa-option-target = Points to win
scopa-option-teams = Two against two
scopa-option-missed_captures = Spot your own captures
scopa-option-last_play_scopa = Scopa on the last card
scopa-target = First to { $target }
scopa-short-teams = 2 v 2
scopa-short-last-play = Last-card scopa
scopa-rules =
    # Your turn
    Play one card. It captures a table card of the same value or, if there is none, a group that adds up to it. A card that captures nothing stays on the table. The jack is worth 8, the knight 9 and the king 10.
    A card that can capture must do so. When it could do so in several ways, click the table cards that you want.
    # Scopa
    Capturing every card on the table is a scopa, worth 1 point. The very last card of a hand cannot score one.
    # Scoring a hand
    When the deck runs out, the last player to capture takes what is left. Then 1 point each goes to the most cards, the most coins, the 7 of coins (the settebello) and the best primiera. A tie scores for nobody.
    Your primiera adds up your best card of each suit, and needs all four: 7 is 21, 6 is 18, ace 16, 5 is 15, 4 is 14, 3 is 13, 2 is 12 and a court card 10.
    # Winning
    Once someone has reached the target at the end of a hand, the highest total wins. A tie plays another hand.
    # Options
    Two against two: partners sit opposite and share a pile. Spot your own captures: there are no hints, and a card may be laid down even if it could capture.

scopa-card = { $value ->
        [1] ace
        [8] jack
        [9] knight
        [10] king
       *[other] { $value }
    } of { $suit ->
        [coins] coins
        [cups] cups
        [swords] swords
       *[clubs] clubs
    }
scopa-play = Play { $card }
scopa-keep = Keep { $card }
scopa-take = Capture { $card }
scopa-put-back = Put back { $card }
scopa-on-table = On the table: { $card }
scopa-lay-down = Lay it down
scopa-stock = { $count } { $count ->
        [one] card
       *[other] cards
    } left to deal
scopa-pile = { $cards } taken{ $scopas ->
        [0] {""}
       *[other] {" "}· { $scopas }★
    }
scopa-pile-short = { $cards } · { $scopas }★
scopa-shout = SCOPA!
scopa-tag-takes = takes { $values }
scopa-tag-choices = { $count } ways
scopa-hint-play = Choose a card to play
scopa-hint-pick = Now choose the cards to capture
scopa-hint-lays = Captures nothing, and stays on the table
scopa-hint-takes = Captures the { $taken }
scopa-hint-choices = Can capture in { $count } ways
scopa-hint-again = { $effect }. Tap it again to play.

scopa-hand = Hand { $number }
scopa-laid = { $name } lays the { $card }.
scopa-captured = { $name } takes the { $taken } with the { $card }.
scopa-swept = Scopa! { $name } sweeps the table with the { $card }.
scopa-leftovers = { $name } picks up the last { $count ->
        [one] card
       *[other] { $count } cards
    }.
scopa-scored = { $names }: +{ $points }, for a total of { $total }.

scopa-sheet-cards = Cards
scopa-sheet-coins = Coins
scopa-sheet-settebello = Settebello
scopa-sheet-primiera = Primiera
scopa-sheet-scopas = Scopas
scopa-sheet-hand = This hand
scopa-sheet-total = Total

scopa-refused-between-hands = Wait for the next hand.
scopa-refused-not-in-hand = Play a card from your hand.
scopa-refused-not-on-table = Capture only cards that are on the table.
scopa-refused-must-capture = That card can capture, so it must. Choose what it takes, or play another card.
scopa-refused-wrong-sum = The cards that you capture must add up to the card that you play.
scopa-refused-must-take-equal = A card of the same value is on the table: take it instead of a group.
