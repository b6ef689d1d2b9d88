settings = Settings
page-back = Back
settings-your-turn = Your turn
settings-percent = { $percent }%

settings-theme = Theme
settings-theme-modern = Modern
settings-theme-worn = From the shop
settings-theme-plain = Black & White
settings-theme-rgb = RGB
settings-rgb-pace = RGB pace
settings-rgb-slow = Slow
settings-rgb-steady = Steady
settings-rgb-fast = Fast
settings-rgb-period = RGB speed
settings-rgb-field = RGB period in milliseconds
settings-rgb-unit = ms
settings-rgb-range = Type a period from { $min } to { $max } ms.
settings-rgb-still = The hue stays still while animations are off.

settings-backdrop = Backdrop
settings-backdrop-grid = Neon grid
settings-backdrop-black = Plain black
settings-backdrop-phosphor = Phosphor
settings-crt = CRT effect

settings-animations = Animations
settings-animations-auto = System
settings-animations-full = Full
settings-animations-light = Light
settings-animations-off = Off
settings-animations-auto-help = Full, since your system does not ask for less motion.
settings-animations-auto-off-help = Off, since your system asks for less motion.
settings-animations-full-help = Cards glide, lights blink and confetti falls.
settings-animations-light-help = Moves are shown in motion, and the lights keep still.
settings-animations-off-help = Nothing moves. Easiest on the eyes and the battery.

settings-sound = Sound
settings-effects = Sound effects
settings-effects-volume = Volume of the effects
settings-music = Music
settings-music-volume = Volume of the music

settings-language = Language
settings-language-title = Language · Langue
settings-language-auto = System
settings-language-en = English
settings-language-fr = Français

settings-club = Join or start a club
settings-club-help = Optional: accounts, rankings, trophies and a shop for your circle of friends.
settings-screen = Screen
settings-scale = Interface scale
settings-full-screen = Full screen
settings-streamer = Streamer mode
settings-streamer-help = Hides codes, links and QR codes. You can still copy them.

settings-not-saved = Not saved
settings-faulty = { $path }: { $faults } The other settings hold. Until that is mended, changes are not saved.
setting-bad = Line { $line }: { $key } cannot be { $found }. It takes { $takes }.
setting-text = up to { $max } characters, in quotes
setting-number = { $min } to { $max }
setting-repeated = Line { $line }: { $key } is already set on line { $earlier }.
setting-stray = Line { $line }: write it as key = value.
setting-not-utf8 = Line { $line }: save the file as UTF-8.

doctor-title = Network
doctor-check = Check my connection
doctor-checking = Checking…
doctor-help = Says who could join a room of yours, in ten seconds at most.
doctor-reach = Reach
doctor-hub = Hub
doctor-no-hub = None is set. For friends anywhere, and browsers, run “plafee hub” on a server and join it as a club, above.
doctor-dht-only = None is set. The public network answers, so desktops elsewhere may get through. If they do not, a hub is the cure.
doctor-hub-relays = It answers, and relays.
doctor-hub-websocket = It relays, over WebSocket, as it does for any browser. On a desktop, more tables would go direct with UDP open.
doctor-hub-no-place = It gives this device no place at its relay.
doctor-club-answers = It answers.
