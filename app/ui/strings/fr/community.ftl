badges-title = Badges · { $count }
badge-kind-title = Titre
badge-kind-icon = Icône
badge-kind-border = Bordure
badge-kind-plate = Plaque
badge-kind-temporary = Temporaire
badge-note = « { $note } »
badge-until = Jusqu’au { $date }
badge-recruited-by = Recrue de { $sponsor }
catalogue-recruited = Recrue
catalogue-joined-the-club-on-a-friend-s-word = A rejoint le club sur le conseil d’un ami.

tab-events = Défis
events-empty = Aucun défi cette semaine. Le prochain sera annoncé ici et dans la salle.
event-live = En cours
event-soon = Bientôt
event-over = Terminé
event-until = Fin : { $time } UTC
event-from = Début : { $time } UTC
event-goal-wins = { $count ->
    [one] Gagne une partie
   *[other] Gagne { $target } parties
}
event-goal-matches = { $count ->
    [one] Joue une partie
   *[other] Joue { $target } parties
}
event-goal-common = { $count ->
    [one] Ensemble, jouez une partie
   *[other] Ensemble, jouez { $target } parties
}
event-progress = Progression : { $done } sur { $target }
event-completed = Tu l’as réussi le { $date }.
event-sign-in = Connecte-toi pour que tes parties comptent.
event-participants = Participants
event-finishers = Ont réussi
event-reward = À gagner : { $prizes }.
event-trophy = un trophée limité ({ $rarity })
event-badge = un badge épique
event-banner = Défi : { $name }
event-window = Défi du club
event-go = On joue !

ban-banner = Compte banni : lecture seule.
ban-banner-with-reason = Compte banni : lecture seule. Motif : { $reason }

report-player = Signaler ce joueur
report-help = Seuls les admins du club lisent un signalement. { $name } ne saura pas qu’il vient de toi.
report-send = Envoyer
report-sent = Merci. Les admins ont reçu ton signalement.
report-reason-spam = Spam
report-reason-abuse = Insultes
report-reason-cheating = Triche
report-reason-nickname = Pseudo
report-reason-other = Autre

pool-mine = Questions publiques
pool-help = Toute table de Roulette de Vérité du club peut tirer les questions que tu donnes à sa réserve.
pool-propose = Proposer une question
pool-send = Donner au club
pool-share = La donner aussi à la réserve du club
pool-share-help = Le club la garde, et toutes ses tables peuvent la tirer.
pool-for-adults = Ce paquet est pour les adultes : confirme d’abord que tu as 18 ans ou plus.
pool-joined = Ta question est dans la réserve du club.
pool-refused = Ta question reste à cette table seulement. { $cause }
pool-hidden = Masquée par des signalements ou un admin
pool-uses = { $count ->
    [one] Tirée par { $count } table
   *[other] Tirée par { $count } tables
}
pool-card = De la réserve du club
pool-card-reported = De la réserve du club · signalée
pool-report = Signaler la question
pool-report-help = Trois signalements retirent une question de la réserve.

form-none = Sans
form-optional = Facultatif
form-time-hint = AAAA-MM-JJ HH:MM
form-colour-hint = #FF8800
form-unfit = Corrige les champs marqués. Rien n’a été envoyé.
form-bad-text = De { $least } à { $most } caractères.
form-bad-number = Un nombre entier de { $least } à { $most }.
form-bad-percent = Un nombre de 0 à 100.
form-bad-id = 1 à 32 lettres (sans accent), chiffres ou _.
form-bad-time = Une date comme 2027-01-31, ou 2027-01-31 18:30.
form-bad-colour = Une couleur comme #FF8800.
field-reason = Motif
field-details = Détails, si tu veux
field-question = Question
field-pool = Paquet
field-adult = J’ai 18 ans ou plus
