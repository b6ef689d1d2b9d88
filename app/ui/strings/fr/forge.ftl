forge-name = Forge
forge-motto = POWER MODE
forge-pitch = Aligne quatre jetons qui détruisent, inversent et bloquent.
forge-option-teams = Deux contre deux
forge-rules =
    # But
    Aligne quatre de tes jetons en ligne, en colonne ou en diagonale. La grille grandit avec le nombre de joueurs.
    # Ta réserve
    Tu as 16 jetons en duel, 14 à trois et 12 à quatre : le nombre sur ta plaque les décompte. Quelques-uns portent un pouvoir. Tu les joues dans un ordre fixé, et ne vois que le prochain. Personne d’autre ne le voit, pas même ton partenaire.
    # Ton tour
    Lâche ton jeton dans une colonne ni pleine ni bloquée. S’il n’aligne rien, tu utilises ensuite son pouvoir, et dois choisir une cible s’il y en a une. Sans jeton ou sans colonne ouverte, tu passes ton tour.
    # Pouvoirs
    Traversée : le jeton va tout au fond de sa colonne, et pousse les autres.
    Destruction : retire un jeton adverse. Sa colonne se resserre.
    Inversion de gravité : une colonne monte au plafond, où ses jetons comptent toujours. Elle retombe à la fin de ton prochain tour.
    Double-tour : lâche aussitôt ton jeton suivant, avec son pouvoir.
    Blocage de colonne : personne ne joue dans une colonne jusqu’au début de ton prochain tour.
    # La fin
    Le premier alignement gagne, même s’il vient d’un coup adverse. Si un coup en donne à plusieurs camps, celui qui a joué passe d’abord, puis les autres dans l’ordre du tour. Une colonne qui retombe est un coup de celui qui l’a inversée. Toutes les réserves vides sans alignement, c’est un match nul.
    # Deux contre deux
    Les places 1 et 3 affrontent les places 2 et 4. Les jetons des partenaires comptent ensemble, et tous deux gagnent.

forge-pass-through-name = Traversée
forge-pass-through-help = Va tout au fond de sa colonne, et pousse les autres jetons.
forge-destruction-name = Destruction
forge-destruction-help = Retire un jeton adverse, et sa colonne se resserre.
forge-destruction-aim = Choisis un jeton à détruire
forge-gravity-flip-name = Inversion de gravité
forge-gravity-flip-help = Tient une colonne au plafond jusqu’à la fin de ton prochain tour.
forge-gravity-flip-aim = Choisis une colonne à inverser
forge-double-turn-name = Double-tour
forge-double-turn-help = Le jeton suivant se joue dans le même tour.
forge-column-block-name = Blocage de colonne
forge-column-block-help = Ferme une colonne à tous jusqu’à ton prochain tour.
forge-column-block-aim = Choisis une colonne à bloquer

forge-next = Prochain : { $power }
forge-next-plain = Prochain : jeton simple
forge-left = Il t’en reste { $count }, dans un ordre secret.
forge-hidden = Les réserves sont cachées
forge-hidden-help = Chacun ne voit que son prochain jeton.
forge-spent = Ta réserve est vide
forge-spent-help = Tes jetons dans la grille comptent toujours.
forge-aiming = { $name } vise : { $power }
forge-line = Alignement pour { $names }
forge-line-alone = Quatre à la suite, et la partie s’arrête.
forge-line-first = Ex æquo avec les pointillés : priorité à qui a joué, puis à l’ordre du tour.
forge-drawn = Match nul
forge-drawn-help = Toutes les réserves sont vides, sans alignement.
forge-reserve = { $name }, jetons restants : { $count }
forge-reserve-played = { $name }, jetons restants : { $count }, pouvoirs joués : { $powers }
forge-is-flipped = { $column } (inversée par { $name })
forge-is-blocked = { $column } (bloquée par { $name })
forge-flip = Inverser. { $column }
forge-block = Bloquer. { $column }
forge-aim-left = Viser plus à gauche
forge-aim-right = Viser plus à droite
forge-confirm-drop = Jouer en { $column }
forge-confirm-flip = Inverser { $column }
forge-confirm-block = Bloquer { $column }
forge-confirm-aim = Viser { $column }
forge-which = Quel jeton détruire en colonne { $column } ?
forge-destroy = Détruire le jeton de { $name } en colonne { $column }, ligne { $row }
forge-shout-lost = Sans effet
forge-shout-passed = { $name } passe

forge-dropped = { $name } : { $power }, colonne { $column }.
forge-destroyed = { $name } détruit un jeton de { $owner } en colonne { $column }.
forge-flipped = { $name } inverse la colonne { $column }.
forge-fell = La colonne { $column } retombe.
forge-blocked = { $name } bloque la colonne { $column }.
forge-unblocked = La colonne { $column } est rouverte.
forge-plays-again = { $name } rejoue.
forge-power-lost = Le pouvoir { $power } de { $name } est sans effet.
forge-skipped = { $name } n’a plus de jeton.
forge-passed = { $name } n’a aucune colonne ouverte, et passe.

forge-refused-must-drop = Lâche un jeton : tu n’as aucun pouvoir à viser.
forge-refused-must-aim = Choisis d’abord une cible pour { $power }.
forge-refused-blocked = La colonne { $column } est bloquée : choisis-en une autre.
forge-refused-flipped = La colonne { $column } est déjà inversée : choisis-en une autre.
forge-refused-not-an-opponent = Choisis un jeton adverse.
