cosmetics-no-nickname = Nouveau venu

## The shop's items, by their ids

item-silver_ring = Anneau d’argent
item-gold_ring = Anneau d’or
item-platinum_ring = Anneau de platine
item-blaze = Brasier
item-spectrum = Spectre
item-no_accessory = Aucun
item-grey_blossoms = Fleurs grises
item-bow_tie = Nœud papillon
item-truth_teller = Franc-parler
item-sweeper = As du balai
item-wild_card = Joker
item-number_one = Numéro un
item-own_words = Mot à soi
item-plain = Classique
item-eight_bit = Huit bits
item-shimmer = Reflets
item-night_glow = Lueur nocturne
item-gilded = Dorure
item-paper_shower = Confettis
item-rockets = Fusées
item-shatter = Éclats
item-light_show = Jeux de lumière
item-house_green = Vert maison
item-amber_screen = Écran ambré
item-sunset_pink = Rose couchant
item-electric_blue = Bleu électrique
item-year_one = Un an
item-year_two = Deux ans
item-front_runner = Peloton de tête
item-deep_pockets = Poches pleines
