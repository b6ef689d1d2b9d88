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
home-name-help = Ce que tes amis voient à la table.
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
joining-searching-help = Quelques secondes au plus.
joining-queued = Salon trouvé
joining-queued-help = Beaucoup de codes sont essayés sur ce salon : tu fais la queue. Son lien évite l’attente.
joining-stranded = On attend l’hôte
joining-stranded-help = Personne sur place ne peut reprendre la partie. Elle continuera au retour de son hôte.
joining-failed = Entrée impossible
joining-closed = Fin du salon
