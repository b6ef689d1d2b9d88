truth-name = Roulette de Vérité
truth-motto = SPIN AND TELL
truth-pitch = La bouteille désigne, tu réponds, le chef juge. De 3 à 7 personnes, sans bots.
truth-option-theme = Thème
truth-option-theme-clean = Clean
truth-option-theme-normal = Normal
truth-option-theme-hard = Hard (18+)
truth-option-rounds = Tours
truth-option-rounds-free = Sans limite
truth-option-dares = Gages
truth-rules =
    # Le chef du jeu
    Une personne est chef du jeu : elle arbitre et ne répond jamais. Chacun peut prendre la place tant qu’elle est libre ; le propriétaire du salon peut aussi nommer un chef ou le tirer au sort. Il faut un chef et deux joueurs pour commencer.
    # Un tour
    La bouteille s’arrête sur l’un des joueurs les moins souvent désignés, et une carte se retourne. Ce joueur écrit sa réponse, répond à voix haute, ou passe sans marquer. D’ici là, le chef peut changer la carte.
    Le chef valide la réponse, pour 1 point, ou la refuse, puis relance la bouteille. Son verdict est sans appel.
    # La victoire
    Après le dernier tour, ou quand le chef ou le propriétaire arrête la partie, le meilleur score gagne. En cas d’égalité, personne ne gagne.
    # Les thèmes
    Clean est léger. Normal glisse une carte piquante tous les quatre tours. Hard est intime, et réservé aux adultes. Avec les gages, certaines cartes te demandent d’agir plutôt que de répondre.
    # Tes questions
    Ajoutes-en jusqu’à 10, avant ou pendant la partie. Personne d’autre ne les lit avant leur tirage, et elles peuvent tomber sur toi. Elles restent pour la revanche et ne sont jamais enregistrées, pas plus que les réponses.
    # Arrivées et départs
    On peut s’asseoir à tout moment, avec 0 point. Qui s’en va garde son score, mais son tour en cours est annulé. En l’absence du chef, le propriétaire arbitre.

truth-setup = Préparatifs
truth-length = { $rounds } tours
truth-status-spinning = Qui sera désigné ?
truth-status-reading = Pour { $name }
truth-status-no-chef = On cherche un chef…
truth-status-answering = { $name } répond…
truth-status-judging = { $name } juge…
truth-status-awaited = On attend { $name }…
truth-status-short = On attend des joueurs…
truth-round = Tour { $number }
truth-round-of = Tour { $number } sur { $rounds }
truth-facts = { $theme }{ $count ->
        [0] {""}
       *[other] {" "}· { $count } perso
    }
truth-chef = Chef
truth-stand-in = Arbitre
truth-points = { $points } { $points ->
        [one] pt
       *[other] pts
    }
truth-question-for = Question pour { $name }
truth-dare-for = Gage pour { $name }
truth-by = Écrite par { $name }
truth-quote = « { $text } »
truth-answer-aloud = (réponse à voix haute)
truth-answer-done = (gage accompli)
truth-verdict-valid = Validé +1
truth-verdict-invalid = Refusé
truth-verdict-skipped = Passé
truth-verdict-void = Annulé

truth-begin = Commencer
truth-draw-chef = Tirer au sort
truth-claim = Devenir chef
truth-answer = Ta réponse
truth-send = Répondre
truth-aloud = À voix haute
truth-done = C’est fait
truth-skip = Je passe
truth-valid = Valider
truth-invalid = Refuser
truth-spin = Tourner
truth-finish = Terminer
truth-swap = Changer la carte
truth-stop = Finir la partie
truth-stop-help = La partie s’arrête maintenant pour tous, et les scores restent acquis.
truth-hint-no-chef = Il faut un chef du jeu, qui juge et ne répond jamais.
truth-hint-ready = { $name } est chef du jeu. Ajoute tes questions, si tu l’oses.
truth-hint-spinning = La bouteille tourne…
truth-hint-answering = On attend { $name }…
truth-hint-dare = Accomplis le gage et dis quand c’est fait, ou passe.
truth-hint-judge = Un point pour { $name } ?
truth-hint-judging = { $name } délibère…
truth-hint-spin = Fais tourner quand tout le monde est prêt.
truth-hint-between = { $name } va relancer la bouteille.
truth-hint-last = C’était le dernier tour.

truth-chef-post = Chef du jeu
truth-chef-help = Le chef juge les réponses, change les cartes et lance la bouteille. Il n’est pas classé.
truth-name-chef = Nommer { $name }
truth-questions = Questions
truth-questions-help = Écris une question de { $min } à { $max } caractères. Elle reste à cette table, et personne d’autre ne la voit avant qu’elle sorte, signée de ton nom.
truth-question-field = Ta question
truth-pool = Paquet
truth-pool-unused = Le thème de cette partie ne tire jamais dans ce paquet.
truth-add = Ajouter
truth-remove = Retirer la question { $number }
truth-question-line = { $number }. { $name } · { $pool }
truth-no-more-questions = Plus de place pour une question : 10 par personne, et 40 par table.

truth-recap = Récapitulatif
truth-recap-round = { $number }. { $name }
truth-complete = Tous les tours ont été joués.
truth-stopped = La partie a été arrêtée, et les scores restent acquis.

truth-chef-chosen = { $name } devient chef du jeu.
truth-chef-by-lot = Le sort désigne { $name } comme chef.
truth-added = { $name } ajoute une question.
truth-removed = Une question de { $name } est retirée.
truth-spun = Tour { $number } : la bouteille tourne.
truth-picked = La bouteille désigne { $name }.
truth-swapped = { $name } reçoit une autre carte.
truth-answered = { $name } répond.
truth-dared = { $name } a accompli son gage.
truth-ended-valid = Validé : un point pour { $name }.
truth-ended-invalid = Refusé : pas de point pour { $name }.
truth-ended-skipped = { $name } passe.
truth-ended-void = Sans { $name }, le tour est annulé.
truth-timed-out = Temps écoulé pour { $name }.
truth-joined = { $name } prend place.
truth-left = { $name } quitte la table.

truth-refused-not-seated = Cette personne n’est pas à la table.
truth-refused-seat = Cette place n’est pas disponible.
truth-refused-needs-players = Il faut deux joueurs en plus du chef. Invite quelqu’un !
truth-refused-only-chef = C’est au chef de le faire.
truth-refused-only-chef-or-owner = C’est au chef ou au propriétaire du salon de le faire.
truth-refused-post-taken = La table a déjà son chef.
truth-refused-awaits-verdict = Qui attend un verdict ne peut pas devenir chef.
truth-refused-is-a-question = Cette carte est une question : réponds, ou passe.
truth-refused-answer-length = Une réponse ne peut être vide, ni dépasser { $max } caractères.
truth-refused-question-length = Une question compte de { $min } à { $max } caractères.
truth-refused-duplicate = Quelqu’un a déjà ajouté cette question.
truth-refused-no-such-question = Cette question n’est plus là.
truth-refused-cannot-remove = Une question ne se retire qu’avant le début, par son auteur ou le propriétaire du salon.
