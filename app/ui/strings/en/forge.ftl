forge-name = Forge
forge-motto = POWER MODE
forge-pitch = Line up four, with tokens that blast, flip and block.
forge-option-teams = Two against two
forge-rules =
    # Goal
    Line up four of your tokens in a row, a column or a diagonal. The board grows with the number of players.
    # Your reserve
    You have 16 tokens in a duel, 14 with three players and 12 with four: the figure on your plate counts them down. A few carry a power. You play them in a fixed order, and see only the next one. Nobody else sees it, not even a partner.
    # Your turn
    Drop your token in a column that is neither full nor blocked. Unless that makes a line, you then use its power, and must choose a target if there is one. With no token or no open column, your turn is skipped.
    # Powers
    Pass-through: the token goes to the far end of its column, and pushes the others along.
    Destruction: remove any opposing token. Its column closes the gap.
    Gravity flip: a column slides to the ceiling, where its tokens still count. It falls back when your next turn ends.
    Double turn: drop your next token at once, with its power.
    Column block: nobody may drop in a column until your next turn begins.
    # The end
    The first line wins, even one that an opponent's move made. If a move gives lines to several sides, the mover's side comes first, then the others in turn order. A column that falls is its caster's move. With every reserve empty and no line, it is a draw.
    # Two against two
    Seats 1 and 3 face seats 2 and 4. Partners' tokens count together, and both partners win.

forge-pass-through-name = Pass-through
forge-pass-through-help = Goes to the far end of its column, and pushes the others along.
forge-destruction-name = Destruction
forge-destruction-help = Removes one opposing token, and its column closes the gap.
forge-destruction-aim = Choose a token to destroy
forge-gravity-flip-name = Gravity flip
forge-gravity-flip-help = Holds a column on the ceiling until the end of your next turn.
forge-gravity-flip-aim = Choose a column to flip
forge-double-turn-name = Double turn
forge-double-turn-help = The token after it is dropped in the same turn.
forge-column-block-name = Column block
forge-column-block-help = Closes a column to everyone until your next turn.
forge-column-block-aim = Choose a column to block

forge-next = Next token: { $power }
forge-next-plain = Next token: plain
forge-left = You have { $count } left, in a secret order.
forge-hidden = The reserves are hidden
forge-hidden-help = Each player sees only their own next token.
forge-spent = Your reserve is empty
forge-spent-help = Your tokens on the board still count.
forge-aiming = { $name } aims { $power }
forge-line = A line for { $names }
forge-line-alone = Four in a row end the match at once.
forge-line-first = The dashed line came with it: the mover's side goes first, then turn order.
forge-drawn = A draw
forge-drawn-help = Every reserve is empty, and nobody has a line.
forge-reserve = { $name }, tokens left: { $count }
forge-reserve-played = { $name }, tokens left: { $count }, powers played: { $powers }
forge-is-flipped = { $column } (flipped by { $name })
forge-is-blocked = { $column } (blocked by { $name })
forge-flip = Flip. { $column }
forge-block = Block. { $column }
forge-aim-left = Aim further left
forge-aim-right = Aim further right
forge-confirm-drop = Drop in { $column }
forge-confirm-flip = Flip { $column }
forge-confirm-block = Block { $column }
forge-confirm-aim = Aim at { $column }
forge-which = Destroy which token of column { $column }?
forge-destroy = Destroy the token of { $name } in column { $column }, row { $row }
forge-shout-lost = No effect
forge-shout-passed = { $name } passes

forge-dropped = { $name } drops { $power } in column { $column }.
forge-destroyed = { $name } destroys { $owner }'s token in column { $column }.
forge-flipped = { $name } flips column { $column }.
forge-fell = Column { $column } falls back.
forge-blocked = { $name } blocks column { $column }.
forge-unblocked = Column { $column } is open again.
forge-plays-again = { $name } plays again.
forge-power-lost = { $name }'s { $power } has no effect.
forge-skipped = { $name } has no token left.
forge-passed = { $name } has no open column, and passes.

forge-refused-must-drop = Drop a token: you have no power to aim.
forge-refused-must-aim = First choose a target for your { $power }.
forge-refused-blocked = Column { $column } is blocked: choose another.
forge-refused-flipped = Column { $column } is already flipped: choose another.
forge-refused-not-an-opponent = Choose an opponent's token.
