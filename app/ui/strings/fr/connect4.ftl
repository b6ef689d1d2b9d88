connect4-name = Puissance 4
connect4-motto = PURE MODE
connect4-pitch = Lâche, bloque, et aligne quatre jetons en premier.
connect4-option-teams = Deux contre deux
connect4-rules =
    # But
    Aligne quatre de tes jetons en ligne, en colonne ou en diagonale.
    # Ton tour
    Choisis une colonne où il reste de la place : clique dessus, ou tape son numéro. Ton jeton tombe tout en bas. On ne passe pas son tour.
    # La fin
    Le premier alignement de quatre gagne aussitôt. Une grille pleine sans alignement est un match nul. À chaque revanche, la place suivante commence.
    # Deux contre deux
    Les places 1 et 3 affrontent les places 2 et 4. Les jetons des partenaires comptent ensemble, et tous deux gagnent.

connect4-column = Colonne { $column } : { $tokens }
connect4-column-empty = Colonne { $column } : vide
connect4-team = Équipe { $team }
connect4-dropped = { $name } joue en colonne { $column }.
connect4-won = { $name } en aligne quatre !
connect4-drawn = Aucun alignement : match nul.
connect4-refused-no-column = Choisis une colonne de 1 à { $last }.
connect4-refused-full = La colonne { $column } est pleine : choisis-en une autre.
