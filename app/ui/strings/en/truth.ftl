truth-name = Truth Roulette
truth-motto = SPIN AND TELL
truth-pitch = The bottle picks, you answer, the chef judges. For 3 to 7 people, and no bots.
truth-option-theme = Theme
truth-option-theme-clean = Clean
truth-option-theme-normal = Normal
truth-option-theme-hard = Hard (18+)
truth-option-rounds = Rounds
truth-option-rounds-free = Free play
truth-option-dares = Dares
truth-rules =
    # The chef
    One person is the chef, who referees and never answers. Anyone may take the post while it is empty; the room's owner may also name a chef or draw lots. It takes a chef and two players to begin.
    # A round
    The bottle stops on one of the players picked least often, and a card turns over. That player types an answer, answers aloud, or skips for no point. Until then the chef may swap the card.
    The chef rules the answer valid, for 1 point, or invalid, and spins again. A verdict is final.
    # Winning
    After the last round, or when the chef or the owner stops the game, the highest score wins. A tie has no winner.
    # Themes
    Clean is light. Normal slips one pointed card into every four rounds. Hard is intimate, and for adults only. With dares, some cards ask you to do something instead.
    # Your own questions
    Add up to 10, before or during the game. Nobody else reads one until it is drawn, and it may fall to you. They stay for a rematch, and are never saved; nor are answers.
    # Coming and going
    A newcomer may sit down at any time, on 0 points. Someone who leaves keeps their score, but a round that was theirs is void. While the chef is away, the owner referees.

truth-setup = Getting ready
truth-length = { $rounds } rounds
truth-status-spinning = Who will it be?
truth-status-reading = For { $name }
truth-status-no-chef = Looking for a chef…
truth-status-answering = { $name } is answering…
truth-status-judging = { $name } is judging…
truth-status-awaited = Over to { $name }…
truth-status-short = Waiting for players…
truth-round = Round { $number }
truth-round-of = Round { $number } of { $rounds }
truth-facts = { $theme }{ $count ->
        [0] {""}
       *[other] {" "}· { $count } custom
    }
truth-chef = Chef
truth-stand-in = Referee
truth-points = { $points } { $points ->
        [one] pt
       *[other] pts
    }
truth-question-for = Question for { $name }
truth-dare-for = Dare for { $name }
truth-by = Written by { $name }
truth-quote = “{ $text }”
truth-answer-aloud = (answered aloud)
truth-answer-done = (dare done)
truth-verdict-valid = Valid +1
truth-verdict-invalid = Invalid
truth-verdict-skipped = Skipped
truth-verdict-void = Void

truth-begin = Begin
truth-draw-chef = Draw lots
truth-claim = Be the chef
truth-answer = Your answer
truth-send = Answer
truth-aloud = Said aloud
truth-done = Done it
truth-skip = Skip this one
truth-valid = Valid
truth-invalid = Invalid
truth-spin = Spin
truth-finish = Finish
truth-swap = Swap the card
truth-stop = End the game
truth-stop-help = The game ends now for everyone, and the scores stand.
truth-hint-no-chef = The table needs a chef, who judges and never answers.
truth-hint-ready = { $name } is the chef. Add your own questions, if you dare.
truth-hint-spinning = The bottle is spinning…
truth-hint-answering = Waiting for { $name }…
truth-hint-dare = Carry out the dare and say when it is done, or skip it.
truth-hint-judge = Has { $name } earned the point?
truth-hint-judging = { $name } is weighing it up…
truth-hint-spin = Spin when everyone is ready.
truth-hint-between = { $name } will spin the bottle again.
truth-hint-last = That was the last round.

truth-chef-post = Chef's post
truth-chef-help = The chef judges the answers, swaps cards and spins the bottle, and is not ranked.
truth-name-chef = Make { $name } chef
truth-questions = Questions
truth-questions-help = Write a question of { $min } to { $max } characters. It stays at this table, and only you see it until it is drawn, with your name on it.
truth-question-field = Your question
truth-pool = Pool
truth-pool-unused = This game's theme never draws from that pool.
truth-add = Add
truth-remove = Remove question { $number }
truth-question-line = { $number }. { $name } · { $pool }
truth-no-more-questions = There is no room for another question: 10 a person, and 40 a table.

truth-recap = Recap
truth-recap-round = { $number }. { $name }
truth-complete = Every round was played.
truth-stopped = The game was stopped, and the scores stand.

truth-chef-chosen = { $name } is now the chef.
truth-chef-by-lot = The lot makes { $name } the chef.
truth-added = { $name } adds a question.
truth-removed = A question by { $name } is taken out.
truth-spun = Round { $number }: the bottle spins.
truth-picked = The bottle picks { $name }.
truth-swapped = { $name } gets another card.
truth-answered = { $name } answers.
truth-dared = { $name } has done the dare.
truth-ended-valid = Valid: a point for { $name }.
truth-ended-invalid = Invalid: no point for { $name }.
truth-ended-skipped = { $name } skips.
truth-ended-void = The round is void without { $name }.
truth-timed-out = { $name } runs out of time.
truth-joined = { $name } sits down.
truth-left = { $name } leaves the table.

truth-refused-not-seated = That person is not at the table.
truth-refused-seat = That seat cannot be taken.
truth-refused-needs-players = The bottle needs two players besides the chef. Invite someone!
truth-refused-only-chef = That is for the chef to do.
truth-refused-only-chef-or-owner = That is for the chef or the room's owner to do.
truth-refused-post-taken = The table already has its chef.
truth-refused-awaits-verdict = A player who awaits a verdict cannot become chef.
truth-refused-is-a-question = This card is a question: answer it, or skip it.
truth-refused-answer-length = An answer cannot be blank, or longer than { $max } characters.
truth-refused-question-length = A question takes { $min } to { $max } characters.
truth-refused-duplicate = Someone has already added that question.
truth-refused-no-such-question = That question is already gone.
truth-refused-cannot-remove = A question can be removed only before the start, by its author or the room's owner.
