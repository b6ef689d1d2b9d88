league-new-season = Nouvelle saison
league-season-name = Nom de la saison
league-streamer-nickname = Pseudo du streamer
league-starts = Début
league-ends = Fin
league-new-season-help = Des dates comme 2027-03-01, heure de Paris. Vides, ce sont le 1er décembre et le 1er mars. Le streamer dirige la saison, et n’y joue pas.
league-create-season = Créer la saison
league-successor = Pseudo du nouveau streamer
league-hand-over = Passer la main
league-hand-over-warning = { $name } dirigera cette saison, et ses liens d’overlay cesseront de marcher.

league-new-card = Nouvelle carte
league-added-cards = Cartes ajoutées
league-card-name = Nom de la carte
league-card-name-taken = Une carte porte déjà ce nom.
league-card-description = Description
league-card-rarity = Rareté
league-card-effect = S’applique
league-always = Toujours
league-each-kill = Par élimination
league-on-podium = Sur le podium
league-penalty = Malus
league-card-target = Pour
league-card-cap = Au plus
league-card-picture = Image
league-no-picture = Aucune
league-add-card = Ajouter la carte
league-retire-card = Retirer { $name }
league-retire = Retirer la carte
league-retire-warning = { $name } ne sera plus tirée, dans aucune saison. Ceux qui l’ont la gardent.

league-new-game = Nouvelle partie
league-placement = Place
league-note = Note
league-enter = Saisir la partie
league-enter-help = Nom, Entrée, éliminations, Entrée, place, Entrée. La place et la note peuvent rester vides.
league-latest-games = Dernières parties
league-mend-help = Choisis une partie pour la modifier. Les plus anciennes sont sur la page de chaque joueur.
league-mend = Modifier
league-correct = Corriger
league-void-it = Ne plus la compter
league-restore = La rétablir
league-delete-game = Supprimer
league-delete-game-warning = { $game }. Ses flocons sont repris et sa carte retourne dans la file. C’est définitif.

league-queue = Ouvertures
league-owners = Boosters personnels
league-no-owners = Personne n’en a en attente.
league-held = Gardé jusqu’à son inscription
league-pass-one = Céder un booster de { $name }
league-pass = Céder un booster
league-pass-it = Le lui donner

league-codes = Codes
league-new-code = Nouveau code
league-amount = Flocons chacun
league-uses = Utilisations
league-code-announced = La passerelle le publie dans le chat de la chaîne.
league-code-by-hand = Copie-le, et diffuse-le toi-même.
league-make-code = Créer un code
league-no-codes = Aucun code pour l’instant.
league-disabled = Désactivé
league-used = utilisé { $used }/{ $uses }
league-announced = publié
league-copy-code = Copier { $code }
league-disable-code = Désactiver { $code }
league-enable-code = Activer { $code }
league-delete-code = Effacer { $code }
league-delete-code-warning = Plus personne ne pourra l’utiliser. Ceux qui l’ont fait gardent leurs flocons.

league-by-hand = Subs à la main
league-how-many = Combien
league-payer-help = Nomme le joueur qui a payé, s’il y en a un : il gagne des boosters Personnels comme sur Twitch.
league-tier = Niveau
league-gifted = Offerts
league-add-subs = Ajouter les subs
league-reset-subs = Remettre à zéro
league-reset-subs-warning = Le compteur revient à 0 et les événements en cours s’arrêtent. Les boosters en attente restent.
league-bridge = Passerelle Twitch
league-bridge-up = La passerelle écoute { $channel }.
league-bridge-down = La passerelle Twitch est muette depuis le { $since }. Les subs ne sont pas comptés.
league-bridge-never = La passerelle Twitch n’a pas démarré. Les subs ne sont pas comptés.
league-no-outages = Aucune coupure passée.
league-outages = Twitch ne rejoue rien : ajoute à la main les subs manqués. Ceux qui ont été gardés sont comptés.
league-subs-missed = Subs manqués pendant { $span }
league-subs-kept = Subs gardés pendant { $span }

league-search = Chercher
league-deactivated = Désactivé
league-rename = Renommer
league-active = Actif
league-twitch-moderators = Les modérateurs de la chaîne gardent ce rôle tant que Twitch les liste.
league-games-and-cards = Parties et cartes

league-links = Liens
league-link-help = Ce lien ouvre la page de la saison, où chacun peut se connecter et s’inscrire.
league-copy-link = Copier le lien
league-overlays = Overlays pour OBS
league-overlays-help = Ajoute chaque lien à OBS comme source navigateur de cette taille. Les liens sont secrets : ils se copient sans s’afficher. Une démo joue des événements inventés.
league-overlays-here = Ces liens marchent sur cet ordinateur, tant que PLAFEE est ouvert.
league-overlay-booster = Ouvertures
league-overlay-duel = Duels
league-overlay-subs = Compteur de subs
league-overlay-link = Lien
league-overlay-demo = Démo
league-copy-overlay = Copier le lien : { $name }
league-copy-demo = Copier la démo : { $name }
league-renew = Remplacer les liens
league-renew-warning = Tous les anciens liens d’overlay de cette saison cessent de marcher. Colle les nouveaux dans OBS.
league-overlays-need-desktop = Les overlays d’un club sur Supabase sont servis par l’application de bureau : copie leurs liens depuis celle-ci.
league-overlays-failed = Les overlays ne peuvent pas être servis ici : { $cause }

league-settings = Réglages
league-time-help = Comme 2027-03-01 18:30, heure de Paris.
league-game-limit = Parties par joueur
league-ends-too-soon = Une saison finit après son début.
league-save = Enregistrer
league-saved = La saison est enregistrée.
league-closing = Clôture
league-close = Clôturer
league-close-warning = La clôture fige le classement pour de bon, rembourse les duels ouverts et nomme finalistes les { $count } premiers.

league-journal = Journal
league-did-join = Inscription de { $target }
league-did-link_twitch = { $target } a associé Twitch
league-did-rename = { $before } renommé en { $after }
league-did-set_active = { $active ->
    [true] Réactivation de { $target }
   *[false] Désactivation de { $target }
}
league-did-set_role = { $moderator ->
    [true] { $target } rejoint la modération
   *[false] { $target } quitte la modération
}{ $by ->
    [twitch] , sur Twitch
   *[hand] { "" }
}
league-did-set_streamer = { $target } streame la saison
league-did-enter_game = Partie { $game } de { $target } saisie : { $result }
league-did-correct_game = Partie { $game } de { $target } corrigée : { $result }
league-did-void_game = Partie { $game } de { $target } annulée : { $result }
league-did-restore_game = Partie { $game } de { $target } rétablie : { $result }
league-did-delete_game = Partie { $game } de { $target } supprimée : { $result }
league-did-use_card = { $game ->
    [none] { $card } perdue pour { $target }
   *[other] { $card } jouée sur la partie { $game } de { $target }
}
league-did-open_booster = Booster { $kind } ouvert : { $card }
league-did-move_booster = Booster { $booster } cédé à { $target }
league-did-create_code = Code { $code } créé : { $uses } × { $amount } flocons
league-did-enable_code = { $enabled ->
    [true] Code { $code } activé
   *[false] Code { $code } désactivé
}
league-did-delete_code = Code { $code } effacé
league-did-redeem_code = { $target } a utilisé le code { $code }, pour { $amount }
league-did-count_subs = Subs : +{ $added } { $by ->
    [twitch] depuis Twitch
   *[hand] à la main
}, soit { $total }
league-did-reset_subs = Subs remis à zéro, depuis { $was }
league-did-set_channel = { $channel ->
    [none] Twitch dissocié
   *[other] Chaîne { $channel } associée
}
league-did-edit_season = Réglages de { $name } modifiés
league-did-renew_overlay_key = Liens d’overlay remplacés
league-did-close_season = Saison clôturée
