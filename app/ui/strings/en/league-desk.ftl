league-new-season = New season
league-season-name = Season's name
league-streamer-nickname = Streamer's nickname
league-starts = Start
league-ends = End
league-new-season-help = Dates such as 2027-03-01, Paris time. Left empty, they are 1 December and 1 March. The streamer runs the season, and does not play in it.
league-create-season = Create the season
league-successor = New streamer's nickname
league-hand-over = Hand over
league-hand-over-warning = { $name } will run this season, and its overlay links will stop working.

league-new-card = New card
league-added-cards = Added cards
league-card-name = Card's name
league-card-name-taken = A card already has that name.
league-card-description = Description
league-card-rarity = Rarity
league-card-effect = Applies
league-always = Always
league-each-kill = For each kill
league-on-podium = On the podium
league-penalty = Penalty
league-card-target = Goes to
league-card-cap = At most
league-card-picture = Picture
league-no-picture = None
league-add-card = Add the card
league-retire-card = Retire { $name }
league-retire = Retire the card
league-retire-warning = { $name } will no longer be drawn, in any season. Those who hold it keep it.

league-new-game = New game
league-placement = Placement
league-note = Note
league-enter = Enter the game
league-enter-help = Name, Enter, kills, Enter, placement, Enter. Placement and note may stay empty.
league-latest-games = Latest games
league-mend-help = Choose a game to mend it. Older ones are on each player's page.
league-mend = Mend a game
league-correct = Correct it
league-void-it = Void it
league-restore = Restore it
league-delete-game = Delete the game
league-delete-game-warning = { $game }. Its flakes are taken back and its card returns to the queue. This cannot be undone.

league-queue = Openings
league-owners = Personal boosters
league-no-owners = Nobody has one waiting.
league-held = Held until they join
league-pass-one = Pass on a booster of { $name }
league-pass = Pass a booster
league-pass-it = Give it to them

league-codes = Codes
league-new-code = New code
league-amount = Flakes each
league-uses = Uses
league-code-announced = The bridge posts it in the channel's chat.
league-code-by-hand = Copy it, and give it out yourself.
league-make-code = Make a code
league-no-codes = No code yet.
league-disabled = Disabled
league-used = used { $used }/{ $uses }
league-announced = posted
league-copy-code = Copy { $code }
league-disable-code = Disable { $code }
league-enable-code = Enable { $code }
league-delete-code = Delete { $code }
league-delete-code-warning = Nobody can use it any more. Those who did keep their flakes.

league-by-hand = Subs by hand
league-how-many = How many
league-payer-help = Name the player who paid, if any: they earn Personal boosters as on Twitch.
league-tier = Tier
league-gifted = Gifted
league-add-subs = Add the subs
league-reset-subs = Reset the counter
league-reset-subs-warning = The counter goes back to 0 and running events stop. Queued boosters stay.
league-bridge = Twitch bridge
league-bridge-up = The bridge is listening to { $channel }.
league-bridge-down = The Twitch bridge has been silent since { $since }. Subs are not being counted.
league-bridge-never = The Twitch bridge has not started. Subs are not being counted.
league-no-outages = No past outage.
league-outages = Twitch replays nothing: add by hand the subs that were missed. Those that were kept are counted.
league-subs-missed = Subs missed for { $span }
league-subs-kept = Subs kept for { $span }

league-search = Search
league-deactivated = Deactivated
league-rename = Rename
league-active = Active
league-twitch-moderators = The channel's own moderators keep the role for as long as Twitch lists them.
league-games-and-cards = Games and cards

league-links = Links
league-link-help = This link opens the season's page, where anyone can sign in and join.
league-copy-link = Copy the season's link
league-overlays = Overlays for OBS
league-overlays-help = Add each link to OBS as a browser source of that size. The links are secret, so they are copied and never shown. A demo plays invented events.
league-overlays-here = These links work on this computer, while PLAFEE is open.
league-overlay-booster = Booster openings
league-overlay-duel = Duels
league-overlay-subs = Sub counter
league-overlay-link = Link
league-overlay-demo = Demo
league-copy-overlay = Copy the link: { $name }
league-copy-demo = Copy the demo: { $name }
league-renew = Replace the links
league-renew-warning = Every earlier overlay link of this season stops working. Paste the new ones into OBS.
league-overlays-need-desktop = The overlays of a club on Supabase are served by the desktop app: copy their links there.
league-overlays-failed = The overlays cannot be served here: { $cause }

league-settings = Settings
league-time-help = Such as 2027-03-01 18:30, Paris time.
league-game-limit = Games for each player
league-ends-too-soon = A season ends after it starts.
league-save = Save
league-saved = The season is saved.
league-closing = Closing
league-close = Close the season
league-close-warning = Closing freezes the standings for good, refunds open duels and names the first { $count } as finalists.

league-journal = Journal
league-did-join = { $target } joined
league-did-link_twitch = { $target } linked Twitch
league-did-rename = Renamed { $before } to { $after }
league-did-set_active = { $active ->
    [true] Reactivated { $target }
   *[false] Deactivated { $target }
}
league-did-set_role = { $moderator ->
    [true] { $target } is a moderator
   *[false] { $target } is no longer a moderator
}{ $by ->
    [twitch] , on Twitch
   *[hand] { "" }
}
league-did-set_streamer = { $target } is the streamer
league-did-enter_game = Entered game { $game } of { $target }: { $result }
league-did-correct_game = Corrected game { $game } of { $target }: { $result }
league-did-void_game = Voided game { $game } of { $target }: { $result }
league-did-restore_game = Restored game { $game } of { $target }: { $result }
league-did-delete_game = Deleted game { $game } of { $target }: { $result }
league-did-use_card = { $game ->
    [none] { $card } lapsed for { $target }
   *[other] { $card } went on game { $game } of { $target }
}
league-did-open_booster = Opened a { $kind } booster: { $card }
league-did-move_booster = Passed booster { $booster } to { $target }
league-did-create_code = Made code { $code }: { $uses } × { $amount } flakes
league-did-enable_code = { $enabled ->
    [true] Enabled code { $code }
   *[false] Disabled code { $code }
}
league-did-delete_code = Deleted code { $code }
league-did-redeem_code = { $target } used code { $code }, for { $amount }
league-did-count_subs = Subs: +{ $added } { $by ->
    [twitch] from Twitch
   *[hand] by hand
}, making { $total }
league-did-reset_subs = Reset the subs, from { $was }
league-did-set_channel = { $channel ->
    [none] Unlinked Twitch
   *[other] Linked the channel { $channel }
}
league-did-edit_season = Changed the settings of { $name }
league-did-renew_overlay_key = Replaced the overlay links
league-did-close_season = Closed the season
