cosmetics-no-nickname = Newcomer

## The shop's items, by their ids

item-silver_ring = Silver Ring
item-gold_ring = Gold Ring
item-platinum_ring = Platinum Ring
item-blaze = Blaze
item-spectrum = Spectrum
item-no_accessory = None
item-grey_blossoms = Grey Blossoms
item-bow_tie = Bow Tie
item-truth_teller = Truth Teller
item-sweeper = Sweeper
item-wild_card = Wild Card
item-number_one = Number One
item-own_words = Own Words
item-plain = Plain
item-eight_bit = Eight-Bit
item-shimmer = Shimmer
item-night_glow = Night Glow
item-gilded = Gilded
item-paper_shower = Paper Shower
item-rockets = Rockets
item-shatter = Shatter
item-light_show = Light Show
item-house_green = House Green
item-amber_screen = Amber Screen
item-sunset_pink = Sunset Pink
item-electric_blue = Electric Blue
item-year_one = Year One
item-year_two = Year Two
item-front_runner = Front Runner
item-deep_pockets = Deep Pockets
