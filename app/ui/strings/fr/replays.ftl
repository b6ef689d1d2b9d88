replays = Replays
replays-empty = Pas encore de replay
replays-empty-help = Chaque partie que tu joues ou regardes jusqu’au bout est gardée ici, à revoir depuis n’importe quelle place.
replays-row = { $game } : { $people }. { $verdict } { $when }
replays-refused = { $file } : { $cause }
ago-now = à l’instant
ago-minutes = il y a { $count } min
ago-hours = il y a { $count } h
ago-days = il y a { $count } { $count ->
        [one] jour
       *[other] jours
    }

replay = Replay
replay-watch = Revoir la partie
replay-close = Fermer le replay
replay-details = Contrôle et coups
replay-seat = Vu par
replay-watcher = Le public
replay-position = Coup { $step } sur { $last }
replay-scrubber = Position dans la partie
replay-first = Premier coup
replay-previous = Coup précédent
replay-next = Coup suivant
replay-last = Dernier coup
replay-play = Lecture
replay-pause = Arrêter la lecture
replay-speed = Vitesse
replay-by-stand-in = Un bot a joué ce coup pour { $name }.
replay-by-timer = Temps écoulé : un bot a joué pour { $name }.
replay-ok = Replay vérifié
replay-ok-help = La donne respecte ses engagements, et chaque coup est permis et mène au résultat enregistré.
replay-failed = Contrôle échoué
replay-interrupted = Le replay est fermé : une partie commence.

replay-not-a-replay = Ce fichier n’est pas un replay de PLAFEE.
replay-too-large = Ce fichier dépasse les { $megabytes } Mo permis à un replay.
replay-damaged = Ce fichier est abîmé ou tronqué.
replay-other-version = Ce replay vient d’une autre version de PLAFEE, aux règles ou au format différents.
replay-wrong-secrets = La donne de ce replay n’est pas celle que son hôte avait promise.
replay-illegal-step = Le coup { $step } est interdit : le replay s’arrête avant.
replay-wrong-outcome = Ces coups ne mènent pas au résultat enregistré.
