uno-name = UNO
uno-motto = CHAOS MODE
uno-pitch = Vide ta main, crie à temps et gare aux cartes mystère.
uno-option-stacking = Cumul des +2 et +4
uno-option-challenge = Contester un +4
uno-option-match_to_500 = Partie en 500
uno-rules =
    # Ton tour
    Joue une carte de la couleur demandée, une carte du même chiffre ou symbole que celle du dessus, ou un Joker. Sinon, pioche une carte : si elle convient, tu peux la jouer aussitôt. Le premier à vider sa main gagne.
    Chaque couleur a sa forme : cœur rouge, étoile jaune, triangle vert et rond bleu.
    # Les cartes d’action
    Passe-tour : le suivant perd son tour. Demi-tour : le sens change ou, en duel, tu rejoues. +2 : le suivant pioche deux cartes et perd son tour.
    Joker : choisis une couleur. Joker +4 : choisis une couleur, et le suivant pioche quatre cartes et perd son tour.
    # UNO et Contre-UNO
    Appuie sur UNO quand il te reste une carte, ou à ton tour juste avant de jouer l’avant-dernière. L’annonce tombe si ta main grossit. Sans elle, ta dernière carte te fait piocher deux cartes au lieu de gagner.
    Appuie sur Contre-UNO quand un adversaire n’a qu’une carte et n’a rien dit : il en pioche deux. Si personne n’est dans ce cas, c’est toi qui pioches, sauf si on t’a devancé de moins d’une seconde.
    # Les cartes mystère
    À trois joueurs ou plus, la pioche en cache deux ; ses points d’interrogation les comptent. Chacune agit dès qu’on la pioche, d’une façon parmi cinq : tu pioches dix cartes ; tu en pioches huit ; la couleur change au hasard et le suivant en pioche deux ; la couleur change au hasard et le sens s’inverse ; ou tu échanges ta main avec l’adversaire qui a le moins de cartes.
    # Options
    Cumul des +2 et +4 : réponds à l’un ou l’autre par n’importe quel +2 ou +4, et le total passe au suivant. Qui ne répond pas pioche le tout.
    Contester un +4, ce qui exclut le cumul : un +4 est un bluff si son auteur avait la couleur demandée. Sa victime peut demander à voir cette main. Le bluffeur pioche quatre cartes ; sinon, la victime en pioche six et perd son tour.
    Partie en 500 : qui gagne une manche marque les mains des autres. Un chiffre compte pour sa valeur, un Joker 50 et le reste 20.

uno-colour = { $colour ->
        [red] rouge
        [yellow] jaune
        [green] vert
       *[blue] bleu
    }
uno-card = { $face } { $colour }
uno-face-skip = Passe-tour
uno-face-reverse = Demi-tour
uno-face-wild = Joker
uno-face-wild-four = Joker +4
uno-cards = { $count } { $count ->
        [one] carte
       *[other] cartes
    }
uno-points = { $points } pts
uno-holds = { $name } a { uno-cards }
uno-holds-called = { uno-holds } et a dit UNO
uno-pile = Pioche de { uno-cards }{ $mysteries ->
        [0] {""}
        [one] , dont une carte mystère
       *[other] , dont { $mysteries } cartes mystère
    }
uno-top = Carte du dessus : { $card }. Couleur demandée : { $colour }.
uno-clockwise = On joue dans le sens horaire
uno-anticlockwise = On joue dans le sens antihoraire

uno-play = Jouer { $card }
uno-keep = Garder { $card }
uno-in-hand = En main : { $card }
uno-scroll-back = Cartes précédentes
uno-scroll-on = Cartes suivantes
uno-draw = Piocher
uno-draw-all = Tout piocher
uno-accept = Accepter
uno-pass = Passer
uno-challenge = Contester
uno-call = UNO
uno-call-now = UNO !
uno-catch = Contre-UNO
uno-catch-now = Contre-UNO !
uno-name-title = Quelle couleur ?
uno-choose = Choisir { $colour }, { $held }
uno-name-held = { $count } en main
uno-shown-title = Main de { $name }
uno-shout-catch = Contre !
uno-shout-skipped = Passe
uno-hint-play = Joue une carte éclairée, ou pioche.
uno-hint-draw = Rien ne convient : il faut piocher.
uno-hint-drawn = Joue la carte piochée, ou passe.
uno-hint-stack = Réponds par un +2 ou +4, ou pioche tout.
uno-hint-challenge = Un bluff ? Si tu as tort, tu pioches 6.
uno-hint-call = Dis UNO avant de te faire prendre !

uno-round = Manche { $number }
uno-played = { $name } joue { $card }.
uno-played-wild = { $name } joue { $card } et demande du { $colour }.
uno-drew = { $name } pioche { uno-cards }.
uno-drew-these = { $name } pioche { $cards }.
uno-passed = { $name } passe.
uno-skipped = { $name } perd son tour.
uno-reversed = Le sens s’inverse.
uno-threatened = { $name } risque +{ $count }.
uno-guilty = { $name } conteste : { $other } bluffait !
uno-innocent = { $name } conteste : { $other } ne bluffait pas.
uno-shown = { $name } avait { $cards }.
uno-reshuffled = La défausse est battue et devient la pioche.
uno-mystery-ten = Carte mystère ! { $name } pioche dix cartes.
uno-mystery-eight = Carte mystère ! { $name } pioche huit cartes.
uno-mystery-next = Carte mystère ! Couleur au hasard, et +2 pour qui suit { $name }.
uno-mystery-reverse = Carte mystère pour { $name } ! Couleur au hasard, et le sens s’inverse.
uno-mystery-swap = Carte mystère ! { $name } échange avec la plus petite main.
uno-redrawn = La couleur passe au { $colour }.
uno-swapped = { $name } et { $other } échangent leurs mains.
uno-called = { $name } dit UNO !
uno-caught = Contre-UNO ! { $name } attrape { $other }.
uno-missed = { $name } dit Contre-UNO à tort.
uno-missed-forgiven = Le Contre-UNO de { $name } arrive juste trop tard et ne coûte rien.
uno-forgot = { $name } n’a pas dit UNO, et n’a pas gagné.
uno-round-won = { $name } termine et marque { $points } { $points ->
        [one] point
       *[other] points
    }.
uno-sheet-gave = { uno-cards }, soit { $points }
uno-sheet-line = { $name } : { $note }. Total : { $total }

uno-refused-between-rounds = Attends la prochaine donne.
uno-refused-not-in-hand = Cette carte n’est plus dans ta main.
uno-refused-does-not-fit = Joue la couleur demandée, le même chiffre ou symbole, ou un Joker.
uno-refused-name-a-colour = Un Joker demande une couleur.
uno-refused-not-a-wild = Seul un Joker choisit la couleur.
uno-refused-draw-first = Tu ne peux passer qu’après avoir pioché.
uno-refused-answer-the-four = Conteste le +4, ou pioche quatre cartes.
uno-refused-nothing-to-challenge = Il n’y a pas de +4 à contester.
