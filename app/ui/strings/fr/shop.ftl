tab-shop = Boutique
shop-collected = Collection : { $owned } sur { $count }

shop-shelf-border = Bordures d’avatar
shop-shelf-accessory = Accessoires
shop-shelf-nameplate = Plaques
shop-shelf-card_theme = Thèmes de cartes
shop-shelf-victory = Animations de victoire
shop-shelf-app_theme = Thèmes de l’arcade
shop-shelf-badge = Badges
shop-shelf-other = Autres

shop-about-border = Elle encadre ton image à chaque table et dans chaque classement.
shop-about-accessory = Il s’épingle à ton image, avec ou sans bordure.
shop-about-nameplate = Elle s’affiche sous ton pseudo.
shop-about-card_theme = Tout le monde le voit au dos de tes cartes, à Flip 7, à la Scopa et à UNO.
shop-about-victory = Elle se joue sur tous les écrans quand tu gagnes.
shop-about-app_theme = Il recolore toute ton arcade, à la place du thème Moderne.
shop-about-badge = Il reste sur ton profil pour toujours.
shop-about-other = Cette version de PLAFEE ne sait pas encore l’afficher.

shop-price = { $fees } FEES
shop-owned = À toi
shop-worn = Porté
shop-free = Gratuit
shop-locked = Verrouillé, { $fees } FEES

shop-rarity-common = Commun
shop-rarity-rare = Rare
shop-rarity-epic = Épique
shop-rarity-legendary = Légendaire

shop-needs-account_days = Pour les comptes qui ont { $count } jours.
shop-needs-month_rank = Pour le top { $count } du mois, tous jeux confondus.
shop-needs-fees_earned = Pour qui a gagné { $count } FEES en tout.
shop-needs-other = Le club met une condition à cet article.
shop-needs-unmet = Tu n’y as pas encore droit.

shop-words = Ton mot
shop-words-help = 1 à 5 signes parmi A à Z, 0 à 9, espace, ! et ?. Tu ne pourras plus les changer.
shop-words-sample = GG!
shop-short = Il te manque { $fees } FEES. Les victoires en rapportent.
shop-final = Tout achat est définitif. Il te restera { $fees } FEES.
shop-buy = Acheter pour { $fees } FEES
shop-wear = Porter
shop-take-off = Retirer
shop-sign-in = Connecte-toi pour l’acheter.
shop-bought = { $name } est à toi !
shop-wearing = Tu portes maintenant : { $name }.
shop-taken-off = { $name } retourne dans ta garde-robe.
