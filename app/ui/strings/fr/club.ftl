club = Club
club-back = Retour
club-waiting = Un instant…
club-retry = Réessayer
club-fees = { $fees } FEES
club-signed-in-as = Connecté sous le nom { $name }
club-signed-out = Tu n’es plus connecté au club.
club-outbox-full = Ce résultat n’est pas gardé : trop de résultats attendent déjà le club.
thousands = { "\u00A0" }
percent = { $percent } %

tab-profile = Profil
tab-boards = Rangs
tab-trophies = Trophées
tab-account = Compte

connect-perk-boards = Points et classements
connect-perk-trophies = Trophées à gagner
connect-perk-shop = FEES pour la boutique
connect-pitch = Un club tient les scores d’une bande d’amis. Tous les jeux marchent aussi bien sans.
connect-title = Trouve ton club
connect-hub = Hub
connect-supabase = Supabase
connect-here = En créer un
connect-hub-help = Demande son adresse à la personne qui tient ton club.
connect-hub-url = Adresse du hub
connect-supabase-help = Les deux se trouvent dans les réglages du projet. N’utilise jamais de clé secrète ici.
connect-project-url = URL du projet
connect-key = Clé publique (publishable)
connect-here-help = Le club tourne sur cet ordinateur tant que PLAFEE est ouvert, et les amis de ton réseau peuvent le rejoindre. Il lui faut Postgres ; s’il manque, il dit comment l’installer.
connect-offered = Ce salon a un club. De retour à l’arcade, les réglages permettent de le rejoindre : son adresse est déjà remplie.
connect-named = Son club est à l’adresse { $url }
connect-go = Rejoindre
connect-start = Ouvrir mon club
connect-whereabouts = Ce club
connect-runs-here = Il tourne sur cet ordinateur tant que PLAFEE est ouvert. Tes amis le rejoignent avec cette adresse de hub :
connect-copy = Copier l’adresse
connect-waiting = { $count ->
    [one] Un résultat attend d’être envoyé.
   *[other] { $count } résultats attendent d’être envoyés.
}
connect-leave = Quitter ce club
connect-imposed = PLAFEE a été lancé avec ce club : il ne se change pas ici.

gate-title = Entrée des membres
gate-member = Je suis membre
gate-new = Je débute
gate-email = E-mail
gate-nickname = Pseudo
gate-nickname-help = 3 à 20 lettres, chiffres ou _. Tout le monde le voit.
gate-sign-in = Se connecter
gate-sign-up = Créer mon compte
gate-forgot = Mot de passe oublié
gate-forgot-title = Nouveau mot de passe
gate-send-code = Recevoir un code
gate-code-sent = Tape le code que le club a envoyé à { $email }.
gate-code = Code reçu par e-mail
gate-recover = Valider
gate-confirm-title = Regarde tes e-mails
gate-confirm = Confirmer
gate-nickname-title = Choisis un pseudo
gate-claim = C’est moi

password = Mot de passe
password-new = Nouveau mot de passe
password-long = 8 caractères
password-capital = Une majuscule
password-digit = Un chiffre
password-symbol = Un symbole
password-rule-met = { $rule } : oui
password-rule-unmet = { $rule } : pas encore
password-exposed = Ce club est en HTTP simple : n’importe qui sur le réseau pourrait lire ton mot de passe. Prends-en un qui ne sert nulle part ailleurs.
password-send-anyway = L’envoyer en clair
password-not-sent = Rien n’a été envoyé. Pour continuer, active « L’envoyer en clair ».

identity-title = Ton allure
identity-bio = Bio
identity-bio-hint = Quelques mots sur toi
identity-save = Enregistrer
identity-saved = Ton profil est enregistré.
photo-title = Ta photo
photo-change = Changer ma photo
photo-remove = Retirer ma photo
photo-help = Choisis une image JPEG, PNG ou WebP, ou déposes-en une sur cette fenêtre. Seule la partie gardée est envoyée, sans son lieu ni sa date.
photo-browse = Choisir un fichier
photo-path = Ou tape son chemin, puis Entrée
photo-move = Déplacer la photo
photo-zoom = Zoom
photo-crop-help = Fais glisser la photo, zoome avec le curseur.
photo-use = Garder cette photo
photo-too-large = Ce fichier dépasse { $megabytes } Mo.
photo-too-many-pixels = Cette image dépasse { $most } millions de pixels.
photo-not-a-picture = Ce fichier n’est pas une image JPEG, PNG ou WebP.
photo-damaged = Cette image est abîmée ou incomplète.

account-title = Ton compte
account-email-help = Aucun autre joueur ne voit cette adresse.
account-change-password = Mot de passe
account-password-changed = Ton mot de passe est changé, et tes autres appareils sont déconnectés.
account-export = Exporter mes données
account-exported = Tes données sont dans { $place }
account-sign-out = Se déconnecter
account-delete = Supprimer le compte
account-delete-warning = Tes résultats, trophées, FEES, achats et photo partent avec lui. C’est sans retour.
account-delete-type = Tape { $name } pour confirmer
account-delete-now = Tout supprimer
account-devices = Tes appareils
account-devices-help = Les parties jouées sur ceux-ci comptent pour toi. Un appareil encore connecté revient dans cette liste tant que tu ne changes pas de mot de passe.
account-this-device = Cet appareil, depuis le { $date }
account-other-device = Un autre, depuis le { $date }
account-forget-device = Oublier l’appareil du { $date }

profile-of = Profil de { $name }
profile-level = Niveau { $level }
profile-joined = Membre depuis le { $date }
profile-next-level = Encore { $points } points avant le niveau { $level }
profile-points = Points
profile-fees = FEES
profile-played = Parties
profile-wins = Victoires
profile-losses = Défaites
profile-rate = Réussite
profile-games = Jeux
profile-favourite = Favori
profile-tally = Jouées { $played } · gagnées { $wins } · perdues { $losses }
profile-no-games = Aucune partie encore. Toutes les bornes comptent, même contre des bots.
profile-trophies = Trophées · { $count }
profile-no-trophies = Le premier arrive avec la première partie.
chart-title = Points par jour
chart-span = { $days } jours
chart-total = { $points } points en { $days } jours
chart-day = { $date } : { $points } points
history-title = Historique
history-empty = Les parties terminées s’affichent ici.
history-end = Il n’y a rien de plus ancien.
history-newer = Récentes
history-older = Anciennes
history-win = Victoire
history-loss = Défaite
history-draw = Égalité
history-refereed = Chef du jeu
history-bots = Avec des bots
match-reported = Enregistrée
match-confirmed = Confirmée
match-disputed = Contestée

board-day = Jour
board-week = Semaine
board-month = Mois
board-all = Toujours
board-game = Jeu
board-every-game = Tous les jeux
board-confirmed = Confirmées seulement
board-confirmed-help = Seulement les parties sur lesquelles deux joueurs connectés s’accordent.
board-players = Classés
board-your-rank = Ton rang
board-empty = Personne n’a encore marqué. Une victoire donne la première place.
board-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
board-more = Voir le top { $rows }

trophies-mine = Mes trophées
trophies-held = Trophées : { $held } sur { $all }
trophy-held-since = Gagné le { $date }
trophy-unlocked = Un trophée !
trophy-cheer = Génial
trophy-next = Suivant (encore { $more })
trophy-rarity-bronze = Bronze
trophy-rarity-silver = Argent
trophy-rarity-gold = Or
trophy-rarity-platinum = Platine
trophy-rarity-divine = Divin
trophy-rarity-og = OG
trophy-category-wins = Victoires
trophy-category-flip7 = Flip 7
trophy-category-scopa = Scopa
trophy-category-uno = UNO
trophy-category-four = Puissance 4
trophy-category-truth = Roulette de Vérité
trophy-category-social = Amis
trophy-category-events = Événements
trophy-category-special = Spéciaux
trophy-category-challenges = Défis
hall-title = Panthéon
hall-collectors = Collectionneurs
hall-richest = Grandes fortunes
hall-latest = Gagnés cette semaine
hall-rarest = Les plus rares
hall-trophies = { $count ->
    [one] trophée
   *[other] trophées
}
hall-holders = { $holders ->
    [0] Personne ne l’a encore
   *[other] Détenu par { $holders } ({ $percent } %)
}
hall-empty = La place est encore libre.
hall-unfold = Tout voir ({ $count })

receipt-sending = Envoi au club…
receipt-kept = Gardée pour le club
receipt-kept-why = Envoyée dès qu’il répond
receipt-refused = Non enregistrée
receipt-played = Comptée comme jouée
receipt-gains = +{ $points } points · +{ $fees } FEES
receipt-note = { $status } · niveau { $level }
receipt-late = Le club a enregistré une partie précédente : { $gains }
receipt-late-refused = Une partie précédente n’a pas été enregistrée. { $cause }

month-1 = janv.
month-2 = févr.
month-3 = mars
month-4 = avr.
month-5 = mai
month-6 = juin
month-7 = juil.
month-8 = août
month-9 = sept.
month-10 = oct.
month-11 = nov.
month-12 = déc.
