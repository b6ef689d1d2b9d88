settings = Réglages
page-back = Retour
settings-your-turn = À toi
settings-percent = { $percent } %

settings-theme = Thème
settings-theme-modern = Moderne
settings-theme-worn = Boutique
settings-theme-plain = Noir et blanc
settings-theme-rgb = RGB
settings-rgb-pace = Rythme RGB
settings-rgb-slow = Lent
settings-rgb-steady = Moyen
settings-rgb-fast = Rapide
settings-rgb-period = Vitesse RGB
settings-rgb-field = Période RGB en millisecondes
settings-rgb-unit = ms
settings-rgb-range = Tape une période de { $min } à { $max } ms.
settings-rgb-still = La teinte reste fixe tant que les animations sont coupées.

settings-backdrop = Décor
settings-backdrop-grid = Grille néon
settings-backdrop-black = Noir uni
settings-backdrop-phosphor = Phosphore
settings-crt = Effet cathodique

settings-animations = Animations
settings-animations-auto = Système
settings-animations-full = Toutes
settings-animations-light = Légères
settings-animations-off = Aucune
settings-animations-auto-help = Toutes, car ton système ne demande pas de les réduire.
settings-animations-auto-off-help = Aucune, car ton système demande de les réduire.
settings-animations-full-help = Les cartes glissent, les néons clignotent, les confettis tombent.
settings-animations-light-help = Les coups sont animés, les néons restent fixes.
settings-animations-off-help = Rien ne bouge. Reposant pour les yeux et la batterie.

settings-sound = Son
settings-effects = Effets sonores
settings-effects-volume = Volume des effets
settings-music = Musique
settings-music-volume = Volume de la musique

settings-language = Langue
settings-language-title = Language · Langue
settings-language-auto = Système
settings-language-en = English
settings-language-fr = Français

settings-club = Trouver un club
settings-club-help = Facultatif : des comptes, des classements, des trophées et une boutique entre amis.
settings-screen = Écran
settings-scale = Taille de l’interface
settings-full-screen = Plein écran
settings-streamer = Mode streamer
settings-streamer-help = Masque les codes, les liens et les QR codes. Tu peux toujours les copier.

settings-not-saved = Non enregistré
settings-faulty = { $path } : { $faults } Les autres réglages s’appliquent. En attendant la correction, aucun changement n’est enregistré.
setting-bad = Ligne { $line } : { $key } ne peut pas valoir { $found }. Valeurs possibles : { $takes }.
setting-text = { $max } caractères au plus, entre guillemets
setting-number = de { $min } à { $max }
setting-repeated = Ligne { $line } : { $key } est déjà réglé à la ligne { $earlier }.
setting-stray = Ligne { $line } : écris-la sous la forme clé = valeur.
setting-not-utf8 = Ligne { $line } : enregistre le fichier en UTF-8.

doctor-title = Réseau
doctor-check = Tester ma connexion
doctor-checking = Test en cours…
doctor-help = Dit qui pourrait rejoindre ton salon, en dix secondes au plus.
doctor-reach = Portée
doctor-hub = Hub
doctor-no-hub = Aucun n’est choisi. Pour des amis de partout, et les navigateurs, lance « plafee hub » sur un serveur et rejoins-le comme un club, ci-dessus.
doctor-dht-only = Aucun n’est choisi. Le réseau public répond : des ordinateurs distants peuvent passer. Sinon, il faut un hub.
doctor-hub-relays = Il répond, et relaie.
doctor-hub-websocket = Il relaie par WebSocket, comme pour tout navigateur. Sur un ordinateur, plus de tables seraient directes avec l’UDP ouvert.
doctor-hub-no-place = Il ne donne pas de place à cet appareil sur son relais.
doctor-club-answers = Il répond.
