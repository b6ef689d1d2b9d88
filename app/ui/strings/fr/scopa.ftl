scopa-name = Scopa
scopa-motto = CARD BATTLE
scopa-pitch = Additionne, capture et balaie la table.
scopa-option-target = Points pour gagner
scopa-option-teams = Deux contre deux
scopa-option-missed_captures = Prises à repérer soi-même
scopa-option-last_play_scopa = Scopa sur la dernière carte
scopa-target = Objectif { $target }
scopa-short-teams = 2 contre 2
scopa-short-last-play = Scopa finale
scopa-rules =
    # Ton tour
    Joue une carte. Elle prend une carte de même valeur sur la table ou, à défaut, un groupe dont la somme fait sa valeur. Une carte qui ne prend rien reste sur la table. Le valet vaut 8, le cavalier 9 et le roi 10.
    Une carte qui peut prendre doit le faire. S’il y a plusieurs prises possibles, clique sur les cartes que tu veux.
    # Scopa
    Prendre toutes les cartes de la table est une scopa, qui vaut 1 point. La toute dernière carte d’une manche n’en marque pas.
    # Les points
    Quand la pioche est épuisée, le dernier à avoir pris ramasse le reste. Puis 1 point va au plus de cartes, 1 au plus de deniers, 1 au 7 de deniers (le settebello) et 1 à la meilleure primiera. Une égalité ne rapporte rien.
    Ta primiera additionne ta meilleure carte de chaque couleur, et demande les quatre : le 7 vaut 21, le 6 vaut 18, l’as 16, le 5 vaut 15, le 4 vaut 14, le 3 vaut 13, le 2 vaut 12 et une figure 10.
    # La victoire
    Dès que l’objectif est atteint en fin de manche, le plus haut total gagne. En cas d’égalité, on rejoue une manche.
    # Options
    Deux contre deux : les partenaires se font face et partagent leurs prises. Prises à repérer soi-même : aucune aide, et une carte peut être posée même si elle pouvait prendre.

scopa-card = { $value ->
        [1] as
        [8] valet
        [9] cavalier
        [10] roi
       *[other] { $value }
    } { $suit ->
        [coins] de deniers
        [cups] de coupes
        [swords] d’épées
       *[clubs] de bâtons
    }
scopa-play = Jouer { $card }
scopa-keep = Garder { $card }
scopa-take = Prendre { $card }
scopa-put-back = Reposer { $card }
scopa-on-table = Sur la table : { $card }
scopa-lay-down = Poser sans prendre
scopa-stock = { $count } { $count ->
        [one] carte
       *[other] cartes
    } à distribuer
scopa-pile = { $cards } { $cards ->
        [one] prise
       *[other] prises
    }{ $scopas ->
        [0] {""}
       *[other] {" "}· { $scopas }★
    }
scopa-pile-short = { $cards } · { $scopas }★
scopa-shout = SCOPA!
scopa-tag-takes = prend { $values }
scopa-tag-choices = { $count } choix
scopa-hint-play = Choisis une carte à jouer
scopa-hint-pick = Choisis les cartes à prendre
scopa-hint-lays = Ne prend rien et reste sur la table
scopa-hint-takes = Prend { $taken }
scopa-hint-choices = { $count } prises possibles
scopa-hint-again = { $effect }. Retouche-la pour jouer.

scopa-hand = Manche { $number }
scopa-laid = { $name } pose : { $card }.
scopa-captured = { $name } prend { $taken } avec { $card }.
scopa-swept = Scopa ! { $name } balaie la table avec { $card }.
scopa-leftovers = { $name } ramasse { $count ->
        [one] la dernière carte
       *[other] les { $count } dernières cartes
    }.
scopa-scored = { $names } : +{ $points }, soit { $total } au total.

scopa-sheet-cards = Cartes
scopa-sheet-coins = Deniers
scopa-sheet-settebello = Settebello
scopa-sheet-primiera = Primiera
scopa-sheet-scopas = Scopas
scopa-sheet-hand = Manche
scopa-sheet-total = Total

scopa-refused-between-hands = Attends la prochaine manche.
scopa-refused-not-in-hand = Joue une carte de ta main.
scopa-refused-not-on-table = Ne prends que des cartes de la table.
scopa-refused-must-capture = Cette carte peut prendre, donc elle le doit. Choisis sa prise, ou joue une autre carte.
scopa-refused-wrong-sum = La somme des cartes prises doit faire la valeur de ta carte.
scopa-refused-must-take-equal = Une carte de même valeur est sur la table : prends-la plutôt qu’un groupe.
