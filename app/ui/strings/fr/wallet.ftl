tab-wallet = Solde
wallet-balance = Solde
wallet-earned = Gagné
wallet-spent = Dépensé
wallet-figure-is = { $name } : { $fees } FEES

wallet-today = Aujourd’hui
wallet-paid-wins = Victoires payées : { $count } sur { $cap }
wallet-cap-reached = Les suivantes ne rapportent rien avant minuit UTC.
wallet-streak = Série : { $count } sur { $days } jours
wallet-streak-best = Record : { $count }
wallet-streak-kept = La victoire du jour est faite. Gagne demain pour continuer.
wallet-streak-paid = Série terminée ! Une autre commence demain.
wallet-streak-due = Gagne une partie avant minuit UTC pour ajouter un jour.

wallet-ledger = Derniers mouvements
wallet-ledger-empty = Rien pour l’instant. Ta première victoire ouvrira le compte.
wallet-line-is = { $what } : { $amount } FEES, { $date }
wallet-line-win = Victoire : { $subject }
wallet-line-referee = Chef du jeu : { $subject }
wallet-line-streak = Série quotidienne
wallet-line-referral = Parrainage
wallet-line-referral-of = Parrainage de { $subject }
wallet-line-event = Événement : { $subject }
wallet-line-purchase = Achat : { $subject }
wallet-line-admin_grant = Offert par le club
wallet-line-admin_removal = Retiré par le club
wallet-line-other = Ajustement

wallet-earning = Comment en gagner
wallet-earn-referee-terms = Jusqu’au bout, avec { $rounds } verdicts et { $others } autres membres, { $cap } fois par jour.
wallet-earn-wins-terms = Les { $cap } premières victoires du jour paient, même contre des bots.
wallet-earn-streak = Gagner { $days } jours de suite
wallet-earn-referral = Un filleul qui reste
wallet-earn-referral-terms = Quand il a joué { $days } jours de suite, { $cap } fois par mois.

wallet-sponsorship = Parrain et filleuls
wallet-sponsor = Ton parrain
wallet-sponsor-help = Quelqu’un t’a fait venir ? Désigne-le dans les { $days } jours après ton inscription. Tu ne peux le faire qu’une fois.
wallet-sponsor-field = Pseudo du parrain
wallet-sponsor-declare = Désigner ce parrain
wallet-sponsor-named = Ton parrain est désigné.
wallet-recruits-none = Pas encore de filleul. Propose à un nouveau de désigner { $name } comme parrain.
wallet-recruit-playing = Filleul, en route
wallet-recruit-due = Filleul, prime due
wallet-recruit-paid = Filleul, prime versée
