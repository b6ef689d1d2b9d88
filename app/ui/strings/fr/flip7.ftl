flip7-name = Flip 7
flip7-motto = STOP OR CONTINUE
flip7-pitch = Tente une carte de plus, ou arrête-toi avant le doublon.
flip7-option-rules = Mode
flip7-option-rules-official = Officiel
flip7-option-rules-plafee = PLAFEE
flip7-option-target = Objectif
flip7-option-target-standard = Standard
flip7-option-target-endless = Sans fin
flip7-rules =
    # Ton tour
    Chacun reçoit une carte. Puis, à tour de rôle, tire une carte de plus, ou reste pour quitter la manche avec tes points. Un numéro déjà dans ta rangée te fait sauter : tu ne marques rien à cette manche.
    Le paquet compte douze 12, onze 11, et ainsi de suite jusqu’à un 1 et un 0. Il sert de manche en manche.
    # Flip 7
    Sept numéros différents arrêtent aussitôt la manche, et rapportent 15 points de plus.
    # Les points
    Additionne tes numéros, double-les si tu as le ×2, puis ajoute tes cartes +. Le jeton près de ton nom fait le compte.
    # Cartes action
    Gel (le flocon) : donne-le à un joueur encore en lice, toi compris. Il quitte la manche et garde ses points.
    Flip Trois (le 3 entouré de flèches) : donne-le de même. Ce joueur doit tirer trois cartes. Un Gel ou un Flip Trois tiré alors attend la troisième ; c’est ensuite à lui de le donner, sauf s’il a sauté.
    Seconde Chance (le cœur) : elle annule un doublon. Une deuxième va à un joueur qui n’en a pas.
    # Victoire
    Après une manche, le joueur seul en tête gagne s’il a 200 points, ou l’objectif choisi. En cas d’égalité, tout le monde rejoue.
    # Variante PLAFEE
    Les numéros s’arrêtent à 7, et l’objectif standard est 100. Ni donne, ni cadeau, ni Flip 7 : tu tires jusqu’à rester, sauter ou tomber sur un Gel.
    Les points suivent l’ordre du tirage, et chacun des neuf ×2 double ce que tu as déjà. Flip Trois coûte 3 points. Gel passe la main et saute ton prochain tour. Une fois par manche, Seconde Chance te fait repartir de 0 au lieu de sauter.
    # Partie sans fin et entraînement
    Une partie sans fin dure jusqu’à ce qu’on l’arrête dans le menu du salon. En solo, la partie est toujours sans fin, et le risque de chaque carte est affiché.

flip7-freeze = Gel
flip7-flip-three = Flip Trois
flip7-second-chance = Seconde Chance
flip7-hit = Tirer
flip7-stay = Rester
flip7-give = Donner { $card } à { $name }
flip7-give-tag = Donner
flip7-round = Manche { $round }
flip7-target = Objectif { $target }
flip7-practice = Entraînement
flip7-official = Règles officielles
flip7-pile = Pioche
flip7-discards = Défausse
flip7-row = Rangée de { $name }, qui vaut { $points } : { $cards }
flip7-row-empty = Rangée de { $name } : vide
flip7-waiting = { $name } doit encore donner { $cards }
flip7-state-stayed = Reste
flip7-state-frozen = Gel
flip7-state-busted = Doublon
flip7-state-misses-turn = Passe 1 tour
flip7-state-chance-spent = Chance usée
flip7-shout-bust = Doublon !
flip7-shout-seven = Flip 7 !
flip7-shout-saved = Ouf !
flip7-shout-lost-three = -3 points

flip7-hint-card-for = Une carte pour { $name }…
flip7-hint-flipping = Flip Trois : encore { $count } pour { $name }
flip7-hint-give = Choisis qui reçoit ta carte { $card }
flip7-hint-giving = { $name } donne { $card }…
flip7-hint-deciding = { $name } tire ou reste ?
flip7-hint-must-hit = Sans carte, tu dois tirer.
flip7-hint-turn = Encore une carte, ou rester à { $points } ?
flip7-hint-risk = Risque de doublon : { $percent } %
flip7-hint-round-over = La manche est finie

flip7-sheet = Scores de la manche { $round }
flip7-sheet-line = { $name } : +{ $points }, soit { $total } en tout
flip7-sheet-to-go = Encore { $points } pour le joueur en tête.
flip7-sheet-tied = Égalité en tête : tout le monde rejoue.
flip7-sheet-reached = La course aux { $target } points est gagnée.
flip7-sheet-average = Meilleure moyenne : { $points } par manche.

flip7-round-started = Manche { $round } : { $name } commence.
flip7-reshuffled = La défausse devient une pioche de { $count }.
flip7-drew = { $name } tire { $card } et passe à { $points }.
flip7-drew-bust = { $name } saute sur un deuxième { $card }.
flip7-drew-seven = Flip 7 ! { $name } tire { $card } et marque { $points }.
flip7-drew-saved = Seconde Chance sauve { $name } d’un deuxième { $card }.
flip7-drew-action = { $name } tire { $card }.
flip7-drew-cleared = Un deuxième { $card } : { $name } repart de 0.
flip7-drew-lost-three = Flip Trois ramène { $name } à { $points }.
flip7-drew-lost-turn = { $name } tire Gel et passe la main.
flip7-drew-spare = { $name } défausse une Seconde Chance de trop.
flip7-gave = { $name } donne { $card } à { $to }.
flip7-took = { $name } prend sa propre carte { $card }.
flip7-lapsed = La carte { $card } de { $name } ne va à personne.
flip7-stayed = { $name } reste à { $points }.
flip7-passed-over = { $name } passe son tour.
flip7-out-of-cards = Plus aucune carte : la manche s’arrête.
flip7-scored = Scores : { $gains }.

flip7-refused-cards-coming = Attends que les cartes soient retournées.
flip7-refused-between-rounds = Attends la prochaine manche.
flip7-refused-nothing-to-give = Tu n’as rien à donner : tire ou reste.
flip7-refused-must-give = Choisis d’abord qui reçoit ta carte.
flip7-refused-not-active = Choisis un joueur encore en lice.
flip7-refused-has-second-chance = Choisis un joueur qui n’a pas de Seconde Chance.
