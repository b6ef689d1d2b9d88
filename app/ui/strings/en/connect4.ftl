connect4-name = Connect Four
connect4-motto = PURE MODE
connect4-pitch = Drop, block, and line up four before they do.
connect4-option-teams = Two against two
connect4-rules =
    # Goal
    Line up four of your tokens in a row, a column or a diagonal.
    # Your turn
    Choose a column that has room: click it, or press its number. Your token falls to the lowest free place. You cannot pass.
    # The end
    The first line of four wins at once. A full board with no line is a draw. At each rematch, the next seat starts.
    # Two against two
    Seats 1 and 3 face seats 2 and 4. Partners' tokens count together, and both partners win.

connect4-column = Column { $column }: { $tokens }
connect4-column-empty = Column { $column }: empty
connect4-team = Team { $team }
connect4-dropped = { $name } drops in column { $column }.
connect4-won = { $name } lines up four!
connect4-drawn = No line of four: it is a draw.
connect4-refused-no-column = Choose a column from 1 to { $last }.
connect4-refused-full = Column { $column } is full: choose another.
