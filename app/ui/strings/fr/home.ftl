list = { $first } et { $last }
close = Fermer
cancel = Annuler
go-home = Retour à l’arcade
rules = Règles
rules-title = Comment jouer

marquee-pick = Choisis une borne. Invite tes amis.
marquee-code = Donne le code, ils sont là.
marquee-free = Sans compte, sans jetons.

home-player = Joueur 1
home-name = Ton nom
home-join-title = Tu as un code ?
home-code = Code ou lien du salon
home-code-help = Tape le code d’un ami, ou colle son lien.
home-join = Entrer
home-host = Ouvrir un salon
home-bots = Jouer contre des bots
home-practice = S’entraîner en solo
home-bot-level = Niveau des bots
home-last-room = Ton dernier salon
home-rejoin = Y retourner
home-forget = Oublier ce salon
default-name = Joueur
home-start = PRESS START
home-trending = Tendance
home-try = À essayer
home-players = { $min }-{ $max } joueurs
home-streak = Série

intro-skip = Passer l’intro
intro-hint = Une touche ou un clic pour passer.
intro-shuffling = On bat les cartes
intro-waking = On réveille les bots
intro-ready = À toi de jouer

statistics = Statistiques
statistics-matches = Parties
statistics-wins = Victoires
statistics-rate = Réussite
statistics-best-streak = Meilleure série
statistics-form = Derniers résultats
statistics-empty = Rien pour l’instant. Choisis un jeu ci-dessous : ta première partie s’affichera ici.
statistics-won = Victoire
statistics-drew = Nul
statistics-lost = Défaite
statistics-unplayed = Pas encore essayé
statistics-streak = { $count ->
        [0] Du plus récent au plus ancien. Une victoire lance une série.
        [one] Du plus récent au plus ancien. Encore une victoire pour en aligner deux.
       *[other] Du plus récent au plus ancien. { $count } victoires d’affilée !
    }
statistics-tally = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $matches ->
        [one] { $matches } partie
       *[other] { $matches } parties
    }

level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-random = Aléatoire

option-is = { $option } : { $value }
option-previous = { $option } : précédent
option-next = { $option } : suivant
option-on = Oui
option-off = Non
option-seats = Joueurs

joining-opening = Ouverture du salon
joining-opening-help = On allume les néons.
joining-searching = Recherche du salon
joining-searching-help = Quelques secondes, en général.
joining-slow-help = Pas encore de réponse. On insiste ; vérifie le code. Si des routeurs font obstacle, il faut un hub.
joining-queued = Salon trouvé
joining-queued-help = Beaucoup de codes sont essayés sur ce salon : tu fais la queue. Son lien évite l’attente.
joining-stranded = On attend l’hôte
joining-stranded-help = Personne sur place ne peut reprendre la partie. Elle continuera au retour de son hôte.
joining-failed = Entrée impossible
joining-closed = Fin du salon
