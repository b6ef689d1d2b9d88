menu = Menu du salon
leave = Quitter le salon
leave-help = Tu libères ta place. Une partie quittée compte comme une défaite.
leave-idle-help = Le salon reste ouvert pour les autres, et son code te permet d’y revenir.
leave-confirm = Quitter
lock = Verrouiller le salon
new-code = Nouveau code
copy-code = Copier code
copy-code-done = Le code est copié.
copy-link = Copier lien
copy-link-done = Le lien est copié.
host-lost = L’hôte ne répond plus. Reconnexion…

news-host = { $name } héberge désormais le salon.
news-host-you = Tu héberges désormais le salon.
news-host-back = { $name } est de retour et héberge de nouveau le salon.
news-undone = { $count ->
        [one] Un coup a été annulé.
       *[other] { $count } coups ont été annulés.
    }
news-stranded = Personne ici ne peut reprendre la partie. Elle continuera au retour de { $name }.
news-owner = { $name } dirige désormais le salon.
news-owner-you = Tu diriges désormais le salon.
news-arrived = { $name } entre.
news-left = { $name } s’en va.
news-kicked = Exclusion de { $name }.
news-code = Le salon a un nouveau code. L’ancien code et l’ancien lien ne marchent plus.
news-locked = Le salon est verrouillé.
news-unlocked = Le salon est déverrouillé.
news-stand-in = Un bot remplace { $name }.
news-seat-back = { $name } reprend sa place.
news-timed-out = Ton temps est écoulé.

no-table = Cette fenêtre n’a pas de table pour { $game }. Utilise plafee join dans un terminal.

lobby-code-help = Tes amis entrent avec ce code
lobby-reach-nobody = Il faut un hub pour te rejoindre
lobby-reach-machine = Seule cette machine peut entrer
lobby-reach-lan = Tes amis entrent depuis ce wifi
lobby-reach-desktops = Ce wifi, et les ordinateurs ailleurs
lobby-reach-anywhere = Tes amis entrent de partout
news-hub-lost = { $trouble } Le jeu continue sur ce réseau.
news-hub-back = Le hub est de retour.
lobby-locked = Verrouillé : personne ne peut entrer
lobby-game = Jeu
lobby-seats = Places
lobby-dealing = On mélange…
lobby-waiting-seats = On attend encore { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
lobby-waiting-owner = { $name } va lancer la partie
start = Commencer
change-game = Changer de jeu
fill-with-bots = Ajouter des bots
take-seat = Prendre place
sit-out = Céder ma place
join-queue = Attendre une place
leave-queue = Quitter la file

option-timer = Temps par tour
timer-none = Illimité
timer-seconds = { $seconds } s
timer-in-force = { $seconds } s par tour
option-rotation = Après la partie
rotation-keep = Mêmes places
rotation-rotate = Chacun son tour
rotation-winner-stays = Gagnant reste

seat-number = Place { $seat }
seat-is = Place { $seat } : { $name }, { $note }
seat-free = Place libre
seat-free-help = Insère un ami
seat-bot = Bot
seat-bot-of = Bot : { $level }
seat-stand-in = Un bot remplace
seat-stand-in-short = Bot joue

people = Présents · { $count }
person-is = { $name } : { $role }, { $link }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }
person-wins = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } dans ce salon
person-you = Toi
person-here = En ligne
person-away = Hors ligne
person-left = A quitté
person-playing = Joue
person-watching = Regarde
person-queued = N° { $place } en file
link-host = Hôte
link-silent = Ne répond plus
link-unknown = Sans nouvelles
link-direct = { $delay } ms
link-relayed = { $delay } ms, relais
mute = Masquer ses messages
pass-ownership = Confier le salon
kick = Exclure
kick-help = Cette personne ne pourra plus revenir, et le salon change de code. Un bot finit sa partie.
kick-confirm = Confirmer
rename = Renommer
rename-field = Nouveau nom

chat = Discussion
chat-empty = Personne n’a encore parlé. Dis bonjour !
chat-message = Message
chat-send = Envoyer

adult-title = Réservé aux adultes
adult-help = Cette table contient du contenu pour adultes. Pour jouer ou regarder, confirme que tu as 18 ans ou plus.
adult-confirm = J’ai 18 ans ou plus
