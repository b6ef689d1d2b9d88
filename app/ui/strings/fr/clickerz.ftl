clickerz-name = Clickerz
clickerz-motto = IDLE MODE
clickerz-solo = 1 joueur
clickerz-rules =
    # La ponte
    Clique ou touche le marais pour pondre des têtards, jusqu’à 15 fois par seconde. Dépense-les en générateurs, qui pondent tout seuls. Dix d’une sorte débloquent la suivante, et chaque amélioration double ce qu’elle vise.
    # Nouvelle Génération
    Quand une partie a produit un million de têtards et duré cinq minutes, tu peux l’échanger contre de l’ADN Ancestral. Plus son total est grand, plus il y a d’ADN : un million en donne 1, deux millions en donnent 15.
    # L’Arbre d’Évolution
    L’ADN fait pousser un arbre que gardent toutes les parties suivantes. Chaque branche part du tronc, jusqu’à sa cime, puis rang après rang. Les générations apportent aussi des Mutations, et de quoi t’habiller.
    # En ton absence
    Le marais tourne tant que PLAFEE est ouvert, sur n’importe quel écran. Fermé, il produit quatre fois moins, et de moins en moins pendant deux heures.
    # Touches
    S pond. 1 à 5 achètent un générateur, ou avec Maj son amélioration, et 6 améliore la ponte. B change la quantité achetée.

clickerz-tab-marsh = Marais
clickerz-tab-tree = Arbre
clickerz-tab-wardrobe = Style
clickerz-tab-awards = Succès
clickerz-tab-run = Partie
clickerz-standing = Génération { $number } · { $title }
clickerz-income = têtards · { $rate }/s
clickerz-hint = Touche le marais pour pondre un têtard.
clickerz-percent = { $value } %
clickerz-unit-s = { $count } s
clickerz-unit-min = { $count } min
clickerz-unit-h = { $count } h
clickerz-unit-d = { $count } j

clickerz-practice = Marais d’essai, gardé sur cet appareil
clickerz-practice-stays = Ton marais d’essai reste sur cet appareil et n’est jamais envoyé. Ton compte a son propre marais dans Clickerz.
clickerz-saved = Enregistré au club
clickerz-unsaved = Sauvegarde impossible : { $span } de jeu en attente
clickerz-elsewhere = Ton marais est ouvert sur un autre appareil, ou dans une autre fenêtre.
clickerz-play-here = Jouer ici
clickerz-retrying = Le marais s’ouvrira dès qu’il pourra être lu. Rien n’est perdu.
clickerz-reloaded = Les derniers instants de Clickerz ont été refusés : le marais revient à sa dernière sauvegarde.
clickerz-newer = Ce marais vient d’un PLAFEE plus récent (sauvegarde en version { $version }). Mets celui-ci à jour.
clickerz-damaged = Le club a envoyé un marais illisible.
clickerz-fault-locked = C’est encore verrouillé, ou il n’y en a plus.
clickerz-fault-tadpoles = Pas encore assez de têtards.
clickerz-fault-dna = Pas assez d’ADN.
clickerz-fault-empty-tree = L’arbre est vide.
clickerz-fault-run = Cette partie n’est pas prête pour une Nouvelle Génération.
clickerz-fault-waiting = Il faut attendre que le marais soit enregistré.
clickerz-fault-other = Le club a refusé.

clickerz-spawn = Ponte
clickerz-nest = Nid
clickerz-pond = Mare
clickerz-swamp = Marécage
clickerz-ancient_pool = Étang Ancien
clickerz-mystic_lake = Lac Mystique
clickerz-buy-count = Par { $count }
clickerz-buy-most = Au max
clickerz-offer = { $kind } : en acheter { $count } pour { $price }, tu en as { $owned }
clickerz-needs = Il faut { $count } × { $kind }
clickerz-gain = +{ $rate }/s
clickerz-per-click = +{ $rate } par clic
clickerz-upgrade = Améliorer { $kind } : { $terms }
clickerz-at = dès { $count }
clickerz-maxed = max

clickerz-generation = Nouvelle Génération
clickerz-prize = +{ $dna } ADN
clickerz-first-dna = Le premier ADN vient à un total de { $total } : encore { $lacking }.
clickerz-next-dna = Un ADN de plus à un total de { $total } : encore { $lacking }.
clickerz-too-young = La partie doit aussi durer encore { $span }.
clickerz-waiting = Si tu attends
clickerz-now = { $total }, maintenant
clickerz-later = { $total } dans { $span }
clickerz-waiting-note = Ces durées s’entendent sans clic ni achat, qui les raccourcissent.
clickerz-stakes = Ce qui change
clickerz-lost = Perdus : têtards, générateurs et améliorations.
clickerz-kept = Gardés : ADN, arbre, succès, parures et statistiques.
clickerz-keep-growing = Pas encore
clickerz-begin = Renaître
clickerz-mutation = Mutation ! { $gifts }.
clickerz-spend = L’ADN fait pousser l’Arbre d’Évolution, pour de bon.
clickerz-wear-it = Porter
clickerz-to-tree = Vers l’arbre

clickerz-away = Te revoilà
clickerz-away-gain = +{ $gain } têtards
clickerz-away-time = Absence
clickerz-away-efficiency = Efficacité moyenne
clickerz-away-note = Seul, le marais tourne au ralenti, et faiblit au fil des heures.
clickerz-away-done = Plonger

clickerz-chart = Cette partie
clickerz-chart-point = { $total } têtards après { $span }
clickerz-runs = Parties
clickerz-this-run = Celle-ci
clickerz-previous-run = Précédente
clickerz-best-run = Record
clickerz-duration = Durée
clickerz-total = Total
clickerz-clicks = Clics
clickerz-sources = Production
clickerz-figures = En tout
clickerz-generations = Générations
clickerz-all-tadpoles = Têtards
clickerz-all-clicks = Clics
clickerz-global = Bonus sur tout
clickerz-hour-away = Une heure d’absence

clickerz-tree = Arbre d’Évolution
clickerz-tree-note = Chaque Nouvelle Génération donne de l’ADN. Les effets sont immédiats, les cadeaux arrivent à la partie suivante.
clickerz-dna = ADN Ancestral
clickerz-dna-paid = Dans l’arbre
clickerz-cost = { $dna } ADN
clickerz-owned = Acquis
clickerz-evolve = Évoluer
clickerz-rank = Rang { $rank }
clickerz-needs-node = Il faut { $name }.
clickerz-needs-rank = Il faut le rang { $rank } dans chaque branche.
clickerz-needs-capstones = Il faut les trois cimes.
clickerz-needs-level = Il faut { $count ->
        [one] une cime
       *[other] { $count } cimes
    }, et { $level } nœuds par branche.
clickerz-spawning = Ponte
clickerz-marsh = Marais
clickerz-adaptation = Adaptation
clickerz-convergence = Convergence
clickerz-alpha = Alpha
clickerz-beta = Bêta
clickerz-gamma = Gamma
clickerz-delta = Delta
clickerz-omega = Oméga
clickerz-better_spawning = Meilleure Ponte
clickerz-twin_eggs = Œufs Jumeaux
clickerz-ripple = Ondulation
clickerz-full_clutch = Pleine Couvée
clickerz-big_splash = Grand Plouf
clickerz-spring_rush = Ruée de Printemps
clickerz-auto_spawn = Ponte Auto
clickerz-endless_clutch = Couvée Sans Fin
clickerz-safety_in_numbers = Force du Nombre
clickerz-rich_silt = Limon Fertile
clickerz-early_lake = Lac Précoce
clickerz-proud_marsh = Fier Marais
clickerz-old_waters = Eaux Anciennes
clickerz-teeming_banks = Rives Fécondes
clickerz-living_web = Toile Vivante
clickerz-deep_roots = Racines Profondes
clickerz-thrift = Économie
clickerz-head_start = Bon Départ
clickerz-quick_study = Esprit Vif
clickerz-long_nap = Longue Sieste
clickerz-inheritance = Héritage
clickerz-hardy_stock = Souche Robuste
clickerz-long_memory = Longue Mémoire
clickerz-slow_seasons = Saisons Lentes
clickerz-effect-click = Ponte ×{ $by }
clickerz-effect-share = Un clic ajoute { $by } % d’une seconde de production
clickerz-effect-auto = { $by } clic offert par seconde tant que PLAFEE est ouvert
clickerz-effect-output = Tous les générateurs ×{ $by }
clickerz-effect-achievement = Générateurs +{ $by } % par succès
clickerz-effect-type = Générateurs +{ $by } % par sorte possédée
clickerz-effect-global = Ponte et générateurs ×{ $by }
clickerz-effect-lake = Le Lac Mystique est débloqué d’emblée
clickerz-effect-prices = Prix des générateurs ×{ $by }
clickerz-effect-upgrades = Prix des améliorations ×{ $by }
clickerz-effect-tadpoles = Chaque partie débute avec { $by } têtards
clickerz-effect-gift = Au départ, { $count } de chaque : { $kinds }
clickerz-effect-hold = Absent, rien ne faiblit pendant { $by } % du temps
clickerz-effect-cap = Absent, { $by } % de la production
clickerz-effect-window = Absence +{ $span }

clickerz-reset = Raser l’arbre
clickerz-reset-note = Tout l’arbre est effacé et remboursé, et la partie continue. C’est gratuit une fois par génération, puis { $fee } ADN de plus à chaque fois.
clickerz-refund = Remboursement
clickerz-fee = Frais
clickerz-left = Il te restera
clickerz-keep-tree = Le garder
clickerz-reset-now = Tout rembourser
clickerz-builds = Plans
clickerz-copy = Copier mon plan
clickerz-copied = Plan copié.
clickerz-paste = Colle un plan
clickerz-build-cost = Il coûte { $cost } ADN, et tu en as { $held } avec ton arbre. Rien n’est acheté.
clickerz-build-show = Le voir sur l’arbre
clickerz-build-none = Un plan est une ligne qui commence par CZ1, comme CZ1-S7.2-M4.0-A3.0-C1.
clickerz-build-version = Ce plan est en version { $part }, et seule la version 1 peut être lue.
clickerz-build-missing = La partie qui commence par { $part } manque ou est mal placée.
clickerz-build-unreadable = La partie qui commence par { $part } n’est pas écrite comme dans CZ1-S7.2-M4.0-A3.0-C1.
clickerz-build-trailing = Quelque chose suit le palier de Convergence.
clickerz-build-nodes = La branche { $part } a plus de 7 nœuds.
clickerz-build-capstone = La branche { $part } a un rang sans avoir sa cime.
clickerz-build-rank = Aucun marais ne pourrait payer le rang de la branche { $part }.
clickerz-build-tier = La Convergence a 5 paliers.
clickerz-build-reach = Les branches sont trop courtes pour la Convergence { $part }.

clickerz-achievements = Succès
clickerz-achieved = { $count ->
       *[other] Succès : { $names }
    }
clickerz-unlocked = Nouvelle parure : { $name }
clickerz-mutations = Mutations
clickerz-bonus = +{ $by } % sur tout
clickerz-busy_fingers = Doigts Agiles
clickerz-population = Population
clickerz-builder = Bâtisseur
clickerz-current = Courant
clickerz-lineage = Lignée
clickerz-evolved = Évolué
clickerz-full_marsh = Marais Complet
clickerz-welcome_back = Bon Retour
clickerz-quick_hatch = Éclosion Éclair
clickerz-goal-clicks = Clique { $goal } fois
clickerz-goal-tadpoles = Produis { $goal } têtards
clickerz-goal-generators = Possède { $goal } générateurs
clickerz-goal-output = Atteins { $goal } par seconde
clickerz-goal-generations = { $count ->
        [one] Achève une génération
       *[other] Achève { $goal } générations
    }
clickerz-goal-capstones = { $count ->
        [one] Atteins une cime de l’arbre
       *[other] Possède { $goal } cimes
    }
clickerz-goal-omega = Atteins la Convergence Oméga
clickerz-goal-types = Possède les cinq sortes
clickerz-goal-away = Reviens après { $goal } h
clickerz-goal-quick = Achève une génération en { $span }
clickerz-keeper = Gardien du Marais
clickerz-hatchling = Nouveau-né
clickerz-wriggler = Frétillant
clickerz-paddler = Barboteur
clickerz-reed_keeper = Veilleur des Roseaux
clickerz-marsh_warden = Maître du Marais
clickerz-elder = Doyen
clickerz-lily_monarch = Roi des Nénuphars
clickerz-ancestor = Ancêtre

clickerz-cosmetics = Parures
clickerz-themes = Le marais
clickerz-particles = Éclaboussures
clickerz-eggshell = Coquille
clickerz-ribbon_fin = Nageoire Ruban
clickerz-amber_gaze = Regard d’Ambre
clickerz-reed_staff = Bâton de Roseau
clickerz-glow_spots = Taches Luisantes
clickerz-comet_fin = Nageoire Comète
clickerz-lily_crown = Couronne de Lotus
clickerz-starlit_skin = Peau Étoilée
clickerz-headband = Bandeau
clickerz-gold_scales = Écailles d’Or
clickerz-trowel = Truelle
clickerz-goggles = Lunettes
clickerz-halo = Auréole
clickerz-sleepy_lids = Paupières Lourdes
clickerz-plain = Nature
clickerz-dawn = Aube
clickerz-autumn = Automne
clickerz-moonlight = Clair de Lune
clickerz-aurora = Aurore Boréale
clickerz-bubbles = Bulles
clickerz-petals = Pétales
clickerz-fireflies = Lucioles
clickerz-stars = Étoiles
