code-character = Le caractère { $position }, « { $found } », est faux : lettres et chiffres, jamais 0, O, 1 ni I.
code-length = Un code a 8 caractères, celui-ci en a { $length }.
link-damaged = Ce lien est tronqué ou abîmé : recopie-le en entier.
link-newer = Ce lien vient d’un PLAFEE plus récent : mets le tien à jour.

start-port-taken = Le port { $protocol } { $port } est déjà pris. Ferme ce qui l’utilise, ou choisis-en un autre.
start-listen = PLAFEE ne peut pas écouter sur le port { $protocol } { $port } : { $cause }.
start-no-next-port = Le port 65535 ne laisse pas de port suivant pour WebRTC. Choisis-en un plus petit.
start-webrtc-on-loopback = WebRTC ne marche pas sur le réseau loopback. Utilise le réseau lan, ou un autre transport.
start-quic-in-browser = Un navigateur ne peut pas utiliser QUIC. Choisis un autre transport.
start-no-interface = Cette machine n’a aucune interface réseau.

hub-down = Le hub { $url } ne répond pas : il est arrêté, ou hors de portée de cet appareil.
hub-not-a-hub = { $url } n’est pas un hub PLAFEE : vérifie l’adresse.
hub-untrusted = Le hub { $url } a un certificat que cet appareil ne reconnaît pas.
hub-no-relay = Le hub { $url } répond, mais pas son relais : il est plein, ou son proxy ne transmet pas les WebSockets.
hub-ruled-out = Le réseau ou le transport choisi exclut le hub { $url }.

storage-no-home = Ce système n’a pas de dossier de données. Indiques-en un dans PLAFEE_HOME.
storage-home = Le dossier de données { $path } est inutilisable : { $cause }.
storage-read = Impossible de lire { $path } : { $cause }.
storage-write = Impossible d’écrire { $path }, le jeu continue sans : { $cause }.
storage-full = Le disque est plein. La partie continue, mais cet appareil risque de ne garder ni le replay ni de quoi y revenir.
storage-browser-full = Le stockage de ce navigateur est plein. La partie continue, mais recharger la page peut te coûter ta place. Efface les données de ce site pour libérer de l’espace.
storage-set-aside = { $path } est inutilisable ({ $cause }). Il est conservé sous { $kept }.

closed-finished = Le salon a fermé. Merci d’avoir joué !
closed-not-found = Aucun salon ne répond à ce code. Vérifie-le, que le salon est ouvert, et que tu es sur le réseau de l’hôte ou sur son hub. Depuis ailleurs, demande le lien. S’il échoue aussi, il faut un hub.
closed-wrong-code = Un salon a la première moitié de ce code, mais pas la seconde. Vérifie les quatre derniers caractères.
closed-stale-link = Ce lien n’ouvre plus le salon. Demande le nouveau.
closed-unreachable = L’hôte est injoignable. Vérifie que son salon est ouvert, ton réseau et les pare-feu. Si une box ou un pare-feu bloque, un hub règle le problème.
closed-hub = Aucun salon n’a été atteint. { $trouble }
closed-busy = Trop de mauvais codes sont essayés sur ce salon. Demande le lien, qui évite l’attente.
closed-full = Le salon est plein : il accueille { $max } personnes.
closed-locked = Le salon est verrouillé. Demande à son responsable de l’ouvrir.
closed-kicked = Le responsable du salon t’en a retiré l’accès.
closed-guest-must-update = L’hôte a un PLAFEE plus récent : mets le tien à jour.
closed-host-must-update = L’hôte a un PLAFEE plus ancien : il doit le mettre à jour.

refused-malformed = Ce coup n’existe pas dans ce jeu.
refused-stale = La table a changé depuis ton choix.
refused-no-match = Aucune partie n’est en cours.
refused-paused = La partie est en pause.
refused-not-seated = Un spectateur ne peut pas jouer.
refused-not-owner = Seul le responsable du salon peut le faire.
refused-match-in-progress = Il faut attendre la fin de la partie.
refused-empty-seats = Il faut d’abord une personne ou un bot à chaque place.
refused-no-such-seat = Cette place n’existe pas.
refused-no-such-person = Cette personne n’est pas dans le salon.
refused-no-bots = Ce jeu n’a pas de bots.
refused-nothing-to-skip = Il n’y a pas de pause à passer.
refused-cannot-kick = On ne peut exclure ni l’hôte ni le responsable.
refused-adults-only = Cette table est pour adultes : son hôte et tous ses joueurs doivent confirmer avoir 18 ans ou plus.
refused-host-is-here = On n’abandonne une partie que si elle attend son hôte.
refused-bad-timer = Le temps par tour va de 1 à 600 secondes.
refused-blank = Il n’y a rien à envoyer.
refused-too-long = C’est trop long : un message tient en { $max } caractères.
refused-too-fast = C’est trop d’un coup. Attends un instant.
refused-not-your-turn = Attends ton tour.
refused-match-over = La partie est finie.
refused-not-now = Le jeu n’attend pas cela maintenant.

setup-seats = Ce jeu se joue de { $min } à { $max }, pas à { $asked }.
setup-unknown-option = Ce jeu n’a pas d’option « { $option } ».
setup-bad-value = « { $option } » ne peut pas valoir « { $value } ».
setup-needs-seats = « { $option } » demande { $needed } joueurs, pas { $asked }.
setup-conflict = « { $first } » et « { $second } » ne vont pas ensemble.

crashed = PLAFEE a planté la dernière fois. Son journal est dans { $path }
