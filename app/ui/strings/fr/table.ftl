window-your-turn = ▶ À toi · PLAFEE
status-your-turn = À toi de jouer
status-sent = Envoi de ton coup…
status-waiting = { $names } { $count ->
        [one] joue
       *[other] jouent
    }…
status-between = Un instant…
status-suspense = La roue tourne…
status-paused = La partie est en pause
watchers = { $count } { $count ->
        [one] spectateur
       *[other] spectateurs
    }
moves = Derniers coups
moves-empty = Les coups s’afficheront ici.
moves-missed = Des coups précédents manquent à la liste.
moves-more = Appuie ici pour lire les derniers coups.
pause = Pause
resume = Reprendre
skip = Passer
stop = Arrêter la partie
stop-help = La partie s’arrête pour tous : avec ses scores si le jeu le permet, sinon sans être comptée.
stop-confirm = Arrêter
status-stranded = On attend l’hôte
abandon = Abandonner
abandon-help = Personne ici ne peut reprendre cette partie : elle continuera au retour de son hôte. Si tu l’abandonnes, elle ne compte pas et le salon reste ouvert.
abandon-confirm = Abandonner la partie
deal-restarted = L’hôte a recommencé la donne.
match-abandoned = La partie a été arrêtée, sans résultat.

results = Résultats
result-you = Tu as gagné !
result-winners = { $names } { $count ->
        [one] gagne
       *[other] gagnent
    } !
result-nobody = Pas de gagnant
result-stand-in = Le remplaçant de { $name }
result-forfeited = Un bot a fini à sa place
result-moves-made = { $count } { $count ->
        [one] coup a été joué
       *[other] coups ont été joués
    } pour toi
result-move = Coup { $step }
result-details = En savoir plus
result-waiting = { $name } choisit la suite.
see-table = Voir la table
see-results = Voir les résultats
rematch = Revanche
another-game = Autre jeu
go-lobby = Salon

audit = Contrôle de la partie
audit-ok = Partie vérifiée
audit-ok-help = Ton appareil a vérifié la donne et chaque coup.
audit-failed = Contrôle échoué
audit-failed-help = Dès le coup { $step }, le récit de l’hôte n’est pas ce que tu as vu.
audit-incomplete = Contrôle partiel
audit-incomplete-help = Rien d’anormal, mais il manque des preuves.
audit-skipped = Sans contrôle
audit-skipped-help = Ce jeu ne garde aucune trace à vérifier.
