tab-league = Ligue
league-title = Ligue d’hiver
league-motto = Une saison de Warzone autour d’un stream.
league-no-season = Ce club n’a pas encore de saison.
league-seasons = Autres saisons
league-back = Retour à la ligue
league-confirm = Oui, je confirme
league-done = Terminé
league-skip = Passer

league-season = Saison
league-standings = Classement
league-flakes = Flocons
league-boosters = Boosters
league-duels = Duels
league-rules = Règles
league-desk = Régie
league-admin = Admin

league-decimal-point = ,
league-minutes = { $minutes } min
league-hours = { $hours } h
league-days = { $days } jours
league-dates = Du { $from } au { $to }
league-starts-in = Commence dans { $span }
league-ends-in = Se termine dans { $span }
league-ended = Terminée, en vérification
league-closed = Clôturée
league-flake-count = { $count ->
    [one] { $number } flocon
   *[other] { $number } flocons
}
league-player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
league-kill-count = { $count } élim.
league-point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
league-sub-count = { $count ->
    [one] { $number } sub
   *[other] { $number } subs
}
league-games-left = { $count ->
    [one] { $count } partie restante
   *[other] { $count } parties restantes
}
league-place = { $place ->
    [1] 1er
   *[other] { $place }e
}
league-gone = Un ancien joueur
league-player = Joueur
league-moderator = Modération
league-streamer = Streamer
league-players = Joueurs
league-nobody = Personne n’est encore inscrit.

league-not-whole = { $field } : tape un nombre entier de { $least } à { $most }.
league-not-a-date = { $field } : tape une date comme 2027-03-01, ou 2027-03-01 18:30.
league-player-hint = Quelques lettres de son nom
league-player-none = Aucun joueur actif n’a ce nom.
league-player-needed = Choisis d’abord un joueur.

league-how = Le principe
league-how-play = Joue
league-how-play-text = Joue jusqu’à { $games } parties de Warzone. La modération saisit chacune d’après le stream ou ta capture : éliminations et podiums marquent.
league-how-flakes-text = Les parties, le cadeau du jour et les codes paient des flocons, qui ne s’achètent pas. Plus tu en as, plus tes boosters ont de chance.
league-how-boosters-text = Les subs de la chaîne font tomber des boosters, ouverts en direct. Chacun contient une carte qui change le score d’une partie.
league-how-duels-text = Mise des flocons contre un autre joueur, à chances égales, et regarde la course des boules de neige.
league-how-final-text = À la clôture de la saison, les { $count } premiers vont en finale.
league-finalists = Finalistes
league-join-title = Inscription
league-hosted = Présentée par { $streamer }, avec { $players }.
league-sign-in-to-join = Me connecter et jouer
league-needs-twitch = Cette saison suit twitch.tv/{ $channel } : tu y joues sous ton nom Twitch.
league-game-name = Nom en jeu
league-game-name-help = Tel que Warzone l’affiche. Seule la modération pourra le changer.
league-join = M’inscrire
league-welcome = Bienvenue dans la ligue, { $name } !
league-yours = Ta saison
league-you-stream = Tu streames cette saison : tu la diriges depuis la régie, et tu ne joues pas.
league-see-profile = Voir tes parties et tes cartes
league-left = À jouer
league-gift-waits = Ton cadeau du jour t’attend sous Flocons.

league-subs = Subs
league-subs-to-go = encore { $count }
league-avalanche = Avalanche
league-snowstorm = Tempête de neige
league-avalanche-on = Avalanche ! Les parties paient ×{ $times } pendant encore { $span }.
league-snowstorm-on = Tempête de neige ! Un booster Communauté tous les { $every } subs pendant encore { $span }.

league-tally = Parties { $games }/{ $limit } · victoires { $firsts } · élim. { $kills } · record { $best }
league-cut = Les { $count } premiers vont en finale
league-climb = L’ascension
league-climb-of = Courbe de { $name } : { $points } points, jours joués : { $days }
league-games = Parties
league-no-games = Aucune partie pour l’instant.
league-void = Annulée
league-rank = Rang
league-firsts = Victoires
league-kills = Éliminations
league-best = Record
league-unranked = Ce joueur est hors classement.
league-no-cards = Aucune carte pour l’instant.
league-card-played = Jouée
league-card-lapsed = Perdue
league-card-waits = { $turn ->
    [1] Pour la prochaine partie
   *[other] Numéro { $turn } dans la file
}

league-balance = Solde
league-cap = Plafond
league-staked = En jeu
league-staked-help = Dont { $flakes } en jeu dans des duels ouverts.
league-owed = Une partie a été reprise : { $flakes } à retenir sur tes prochains gains.
league-gifts = Cadeaux
league-gift-claim = Mon cadeau : { $amount }
league-gift-taken = Le jour { $day } est à toi. Reviens demain, heure de Paris, pour garder la série.
league-code = Code cadeau
league-redeem = Utiliser le code
league-gained = +{ $flakes }
league-lost-to-cap = { $amount } au-delà du plafond
league-now-owed = reste dû : { $amount }
league-withheld = retenue : { $amount }
league-luck = Chance
league-luck-next = { $luck } dès { $flakes }
league-luck-best = Le maximum
league-luck-help = Ton solde à l’ouverture de ton booster Personnel ou Finisher fixe sa chance. Rien n’est dépensé, et les flocons misés ne comptent pas.
league-ledger = Registre
league-ledger-empty = Ta première partie te paiera tes premiers flocons.
league-line-game = Partie
league-line-game_corrected = Partie corrigée
league-line-game_voided = Partie annulée
league-line-game_restored = Partie rétablie
league-line-game_deleted = Partie supprimée
league-line-daily_gift = Cadeau du jour { $reference }
league-line-code = Code cadeau
league-line-duel_stake = Mise du duel { $reference }
league-line-duel_refund = Duel { $reference } remboursé
league-line-duel_won = Duel { $reference } gagné

league-personal = Personnel
league-community = Communauté
league-frenzy = Frénésie
league-finisher = Finisher
league-personal-origin = Pour qui paie un sub de niveau 3, ou en offre { $gifts } autres. La chance compte.
league-drawn-origin = Tous les { $every } subs, pour un joueur tiré au sort.
league-finisher-origin = Une fois, pour qui joue toutes ses parties. La chance compte.
league-common = Commune
league-rare = Rare
league-ultra-rare = Ultra rare
league-legendary = Légendaire
league-queued = À ouvrir
league-yours-count = À toi : { $count }
league-next-for = Pour { $name }
league-open = Ouvrir
league-open-kind = Ouvrir un booster { $kind }
league-opened = Dernières ouvertures
league-none-opened = Aucun booster n’a encore été ouvert.
league-cards = Cartes
league-card-for = { $card } pour { $names }
league-effect-flat = { $points } sur une partie
league-effect-per-kill = { $points } par élim. sur une partie, { $cap } au plus
league-effect-podium = { $points } sur une partie, si podium
league-face-per-kill = { $points }/élim.
league-face-podium = { $points } top 3
league-target-one = Un joueur au sort
league-target-two = Deux au sort
league-target-leader = Le premier
league-target-bottom-third = Le dernier tiers
league-target-everyone = Tout le monde
catalogue-light-dusting = Fine poudreuse
catalogue-fresh-tracks = Traces fraîches
catalogue-deep-freeze = Grand froid
catalogue-midnight-sun = Soleil de minuit

league-challenge = Défi
league-challenge-help = Tu as { $flakes }. Qui égale ta mise fait la course avec toi pour les deux, à chances égales.
league-stake = Mise
league-throw = Lancer un duel
league-open-duels = Duels ouverts
league-no-open-duels = Personne n’attend d’adversaire.
league-withdraw = Annuler mon duel à { $stake }
league-take-up = Affronter { $name } pour { $stake }
league-terms = Tu mises { $stake } contre { $name }, à chances égales. Qui gagne emporte { $pot }.
league-you-would-lose = Si tu gagnes, le plafond détruit { $flakes }.
league-they-would-lose = Si { $name } gagne, le plafond détruit { $flakes }.
league-accept = Accepter le duel
league-latest = Derniers résultats
league-largest = Records de la semaine
league-no-duels = Aucun pour l’instant.
league-beat = { $winner } a battu { $loser }
league-race = La course
league-pot = Pot : { $flakes }
league-wins = { $name } gagne le pot de { $flakes } !
league-rolls = Dés : { $rolls }

league-a-kill = Élim.
league-rule-games = Chaque joueur a { $games } parties. La modération saisit chacune, avec 0 à { $kills } éliminations : tu ne déclares rien. Une carte peut changer son score, jamais sous 0, et jamais ses flocons.
league-rule-standings = Le classement additionne les parties comptées. Les égalités se départagent aux victoires, aux éliminations, au record, puis au nom. Les { $count } premiers sont finalistes.
league-rule-cap = Les flocons ne s’achètent pas et n’ont rien à voir avec les FEES. Un solde et ses mises ouvertes ne dépassent jamais { $cap } : le reste d’un gain est perdu. Cadeaux, codes et duels demandent une partie comptée.
league-rule-gift = Le cadeau du jour vaut { $gift }, ou { $streak } tous les { $days } jours d’affilée. Les jours sont ceux de Paris, et un jour manqué relance la série.
league-rule-codes = Un code cadeau sert une fois par joueur, tant qu’il en reste. Tu as { $tries } essais en { $span }.
league-rule-subs = Chaque sub payé ou offert compte 1, quel que soit son niveau. Prime, les bits et les follows ne comptent pas.
league-rule-milestones = Tous les { $community } subs tombe un booster Communauté, et tous les { $frenzy } un Frénésie.
league-rule-avalanche = Tous les { $every }, une Avalanche : les parties paient ×{ $times } pendant { $span }.
league-rule-snowstorm = Tous les { $every }, une Tempête de neige : pendant { $span }, un booster Communauté tombe tous les { $community } subs. Un événement déjà en cours est prolongé.
league-rule-cards = Un booster contient une carte, qui ne s’achète ni ne s’échange. Chaque nouvelle partie prend ta plus ancienne carte. Sans partie restante, un bonus va à la partie sans carte où il rapporte le plus. Aucune carte ne change une partie de plus que le plafond de sa rareté : { $caps }.
league-rule-duels = Un hôte mise { $least } à { $most } flocons, et un adversaire en paie autant. Le club tire de 1 à { $die } pour chacun, et le plus haut prend les deux mises. Chance et cartes n’y changent rien, et il n’y a pas de frais.
league-rule-duel-limits = Tu peux avoir { $open } duels ouverts, et en jouer { $pair } par jour avec le même joueur. Un duel annulé, ou encore ouvert après { $hours } heures, est remboursé en entier.
