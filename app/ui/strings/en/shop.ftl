tab-shop = Shop
shop-collected = { $owned } of { $count } items collected

shop-shelf-border = Avatar borders
shop-shelf-accessory = Accessories
shop-shelf-nameplate = Nameplates
shop-shelf-card_theme = Card themes
shop-shelf-victory = Victory animations
shop-shelf-app_theme = App themes
shop-shelf-badge = Badges
shop-shelf-other = More

shop-about-border = It frames your picture at every table and on every board.
shop-about-accessory = It is pinned to your picture, with or without a border.
shop-about-nameplate = It shows under your nickname.
shop-about-card_theme = Everyone sees it on the backs of your cards in Flip 7, Scopa and UNO.
shop-about-victory = It plays on everyone’s screen when you win.
shop-about-app_theme = It recolours your whole arcade, in place of the Modern theme.
shop-about-badge = It stays on your profile for good.
shop-about-other = This version of PLAFEE cannot show it yet.

shop-price = { $fees } FEES
shop-owned = Owned
shop-worn = Worn
shop-free = Free
shop-locked = Locked, { $fees } FEES

shop-rarity-common = Common
shop-rarity-rare = Rare
shop-rarity-epic = Epic
shop-rarity-legendary = Legendary

shop-needs-account_days = For accounts that are { $count } days old.
shop-needs-month_rank = For this month’s top { $count }, all games together.
shop-needs-fees_earned = For those who have earned { $count } FEES in all.
shop-needs-other = The club sets a condition on this item.
shop-needs-unmet = You do not qualify yet.

shop-words = Your words
shop-words-help = 1 to 5 of A to Z, 0 to 9, space, ! and ?. They cannot be changed later.
shop-words-sample = GG!
shop-short = You need { $fees } more FEES. Wins pay them.
shop-final = Purchases are final. You will have { $fees } FEES left.
shop-buy = Buy for { $fees } FEES
shop-wear = Wear
shop-take-off = Take off
shop-sign-in = Sign in to buy it.
shop-bought = { $name } is yours!
shop-wearing = You are now wearing { $name }.
shop-taken-off = { $name } is back in your wardrobe.
