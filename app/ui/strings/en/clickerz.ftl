clickerz-name = Clickerz
clickerz-motto = IDLE MODE
clickerz-solo = 1 player
clickerz-rules =
    # Spawn
    Click or touch the marsh to spawn tadpoles, up to 15 times a second. Spend them on generators, which spawn by themselves. Ten of one kind unlock the next kind, and each upgrade doubles what it is for.
    # New Generation
    Once a run has made a million tadpoles and lasted five minutes, you can give it up for Ancestral DNA. The larger its total, the more DNA: a million gives 1, two million give 15.
    # The Evolution Tree
    DNA grows a tree that every later run keeps. Each branch grows from the trunk, up to its capstone and then rank after rank. Generations also bring Mutations, with things to wear.
    # While you are away
    The marsh runs as long as PLAFEE is open, on any screen. Closed, it makes a quarter as much, and less and less over two hours.
    # Keys
    S spawns. 1 to 5 buy a generator, or with Shift its upgrade, and 6 upgrades the click. B changes how many you buy.

clickerz-tab-marsh = Marsh
clickerz-tab-tree = Tree
clickerz-tab-wardrobe = Look
clickerz-tab-awards = Awards
clickerz-tab-run = Run
clickerz-standing = Generation { $number } · { $title }
clickerz-income = tadpoles · { $rate }/s
clickerz-hint = Touch the marsh to spawn a tadpole.
clickerz-percent = { $value }%
clickerz-unit-s = { $count } s
clickerz-unit-min = { $count } min
clickerz-unit-h = { $count } h
clickerz-unit-d = { $count } d

clickerz-practice = Practice marsh, saved on this device
clickerz-practice-stays = Your practice marsh stays on this device, and is never uploaded. Your account has a marsh of its own in Clickerz.
clickerz-saved = Saved in the club
clickerz-unsaved = Cannot save for now: { $span } of play unsaved
clickerz-elsewhere = Your marsh is open on another device, or in another window.
clickerz-play-here = Play here
clickerz-retrying = The marsh will open as soon as it can be read. Nothing is lost.
clickerz-reloaded = The last moments of Clickerz were refused, so the marsh is back at its last save.
clickerz-newer = This marsh was saved by a newer PLAFEE (version { $version } of the save). Update this one.
clickerz-damaged = The club sent a marsh that cannot be read.
clickerz-fault-locked = That is still locked, or there is no more of it.
clickerz-fault-tadpoles = Not enough tadpoles yet.
clickerz-fault-dna = Not enough DNA.
clickerz-fault-empty-tree = The tree is empty.
clickerz-fault-run = This run is not ready for a New Generation.
clickerz-fault-waiting = That must wait until the marsh is saved.
clickerz-fault-other = The club refused that.

clickerz-spawn = Spawn
clickerz-nest = Nest
clickerz-pond = Pond
clickerz-swamp = Swamp
clickerz-ancient_pool = Ancient Pool
clickerz-mystic_lake = Mystic Lake
clickerz-buy-count = Buy { $count }
clickerz-buy-most = Buy max
clickerz-offer = { $kind }: buy { $count } for { $price }, { $owned } owned
clickerz-needs = Needs { $count } × { $kind }
clickerz-gain = +{ $rate }/s
clickerz-per-click = +{ $rate } a click
clickerz-upgrade = Upgrade { $kind }: { $terms }
clickerz-at = own { $count }
clickerz-maxed = max

clickerz-generation = New Generation
clickerz-prize = +{ $dna } DNA
clickerz-first-dna = The first DNA comes at a total of { $total }: { $lacking } to go.
clickerz-next-dna = One more DNA at a total of { $total }: { $lacking } to go.
clickerz-too-young = The run must also last { $span } more.
clickerz-waiting = If you wait
clickerz-now = { $total }, now
clickerz-later = { $total } in { $span }
clickerz-waiting-note = These times are without a click or a purchase. Both make them shorter.
clickerz-stakes = What changes
clickerz-lost = Lost: tadpoles, generators and upgrades.
clickerz-kept = Kept: DNA, the tree, achievements, cosmetics and statistics.
clickerz-keep-growing = Not yet
clickerz-begin = Begin
clickerz-mutation = Mutation! { $gifts }.
clickerz-spend = DNA grows the Evolution Tree, for good.
clickerz-wear-it = Wear it
clickerz-to-tree = To the tree

clickerz-away = Welcome back
clickerz-away-gain = +{ $gain } tadpoles
clickerz-away-time = Time away
clickerz-away-efficiency = Average efficiency
clickerz-away-note = Alone, the marsh works at part of its pace, and slows as the hours pass.
clickerz-away-done = Dive in

clickerz-chart = This run
clickerz-chart-point = { $total } tadpoles after { $span }
clickerz-runs = Runs
clickerz-this-run = This one
clickerz-previous-run = Previous
clickerz-best-run = Best
clickerz-duration = Time
clickerz-total = Total
clickerz-clicks = Clicks
clickerz-sources = Output
clickerz-figures = In all
clickerz-generations = Generations
clickerz-all-tadpoles = Tadpoles
clickerz-all-clicks = Clicks
clickerz-global = Bonus on everything
clickerz-hour-away = An hour away gives

clickerz-tree = Evolution Tree
clickerz-tree-note = Each New Generation gives DNA. Effects start at once, and gifts with the next run.
clickerz-dna = Ancestral DNA
clickerz-dna-paid = In the tree
clickerz-cost = { $dna } DNA
clickerz-owned = Evolved
clickerz-evolve = Evolve
clickerz-rank = Rank { $rank }
clickerz-needs-node = Needs { $name }.
clickerz-needs-rank = Needs rank { $rank } in every branch.
clickerz-needs-capstones = Needs all three capstones.
clickerz-needs-level = Needs { $count ->
        [one] a capstone
       *[other] { $count } capstones
    }, and { $level } nodes in every branch.
clickerz-spawning = Spawning
clickerz-marsh = Marsh
clickerz-adaptation = Adaptation
clickerz-convergence = Convergence
clickerz-alpha = Alpha
clickerz-beta = Beta
clickerz-gamma = Gamma
clickerz-delta = Delta
clickerz-omega = Omega
clickerz-better_spawning = Better Spawning
clickerz-twin_eggs = Twin Eggs
clickerz-ripple = Ripple
clickerz-full_clutch = Full Clutch
clickerz-big_splash = Big Splash
clickerz-spring_rush = Spring Rush
clickerz-auto_spawn = Auto Spawn
clickerz-endless_clutch = Endless Clutch
clickerz-safety_in_numbers = Safety in Numbers
clickerz-rich_silt = Rich Silt
clickerz-early_lake = Early Lake
clickerz-proud_marsh = Proud Marsh
clickerz-old_waters = Old Waters
clickerz-teeming_banks = Teeming Banks
clickerz-living_web = Living Web
clickerz-deep_roots = Deep Roots
clickerz-thrift = Thrift
clickerz-head_start = Head Start
clickerz-quick_study = Quick Study
clickerz-long_nap = Long Nap
clickerz-inheritance = Inheritance
clickerz-hardy_stock = Hardy Stock
clickerz-long_memory = Long Memory
clickerz-slow_seasons = Slow Seasons
clickerz-effect-click = Click ×{ $by }
clickerz-effect-share = A click adds { $by }% of a second’s output
clickerz-effect-auto = { $by } free click a second while PLAFEE is open
clickerz-effect-output = All generators ×{ $by }
clickerz-effect-achievement = Generators +{ $by }% for each achievement
clickerz-effect-type = Generators +{ $by }% for each kind owned
clickerz-effect-global = Clicks and generators ×{ $by }
clickerz-effect-lake = Mystic Lake is unlocked from the start
clickerz-effect-prices = Generator prices ×{ $by }
clickerz-effect-upgrades = Upgrade prices ×{ $by }
clickerz-effect-tadpoles = Runs start with { $by } tadpoles
clickerz-effect-gift = Runs start with { $count } each of { $kinds }
clickerz-effect-hold = Away, no slowing for the first { $by }% of the time
clickerz-effect-cap = Away, { $by }% of the output
clickerz-effect-window = Time away +{ $span }

clickerz-reset = Reset the tree
clickerz-reset-note = The whole tree is cleared and refunded, and the run goes on. One reset a generation is free, then each costs { $fee } DNA more than the last.
clickerz-refund = Refund
clickerz-fee = Fee
clickerz-left = You will have
clickerz-keep-tree = Keep it
clickerz-reset-now = Clear and refund
clickerz-builds = Builds
clickerz-copy = Copy my build
clickerz-copied = Build copied.
clickerz-paste = Paste a build
clickerz-build-cost = It costs { $cost } DNA, and you have { $held } with your tree. Nothing is bought.
clickerz-build-show = Mark it on the tree
clickerz-build-none = A build is one line that starts with CZ1, such as CZ1-S7.2-M4.0-A3.0-C1.
clickerz-build-version = This build is of version { $part }, and only version 1 can be read.
clickerz-build-missing = The part that starts with { $part } is missing or out of place.
clickerz-build-unreadable = The part that starts with { $part } is not written as in CZ1-S7.2-M4.0-A3.0-C1.
clickerz-build-trailing = Something follows the Convergence tier.
clickerz-build-nodes = Branch { $part } has more than 7 nodes.
clickerz-build-capstone = Branch { $part } has a rank but not its capstone.
clickerz-build-rank = No marsh could pay for the rank of branch { $part }.
clickerz-build-tier = Convergence has 5 tiers.
clickerz-build-reach = The branches are not grown enough for Convergence { $part }.

clickerz-achievements = Achievements
clickerz-achieved = { $count ->
        [one] Achievement: { $names }
       *[other] Achievements: { $names }
    }
clickerz-unlocked = New to wear: { $name }
clickerz-mutations = Mutations
clickerz-bonus = +{ $by }% on everything
clickerz-busy_fingers = Busy Fingers
clickerz-population = Population
clickerz-builder = Builder
clickerz-current = Current
clickerz-lineage = Lineage
clickerz-evolved = Evolved
clickerz-full_marsh = Full Marsh
clickerz-welcome_back = Welcome Back
clickerz-quick_hatch = Quick Hatch
clickerz-goal-clicks = Click { $goal } times
clickerz-goal-tadpoles = Make { $goal } tadpoles
clickerz-goal-generators = Own { $goal } generators
clickerz-goal-output = Reach { $goal } a second
clickerz-goal-generations = { $count ->
        [one] Complete a generation
       *[other] Complete { $goal } generations
    }
clickerz-goal-capstones = { $count ->
        [one] Evolve a capstone
       *[other] Hold { $goal } capstones
    }
clickerz-goal-omega = Reach Convergence Omega
clickerz-goal-types = Own all five kinds
clickerz-goal-away = Come back after { $goal } h
clickerz-goal-quick = Complete a generation within { $span }
clickerz-keeper = Marsh Keeper
clickerz-hatchling = Hatchling
clickerz-wriggler = Wriggler
clickerz-paddler = Paddler
clickerz-reed_keeper = Reed Keeper
clickerz-marsh_warden = Marsh Warden
clickerz-elder = Elder
clickerz-lily_monarch = Lily Monarch
clickerz-ancestor = Ancestor

clickerz-cosmetics = To wear
clickerz-themes = The marsh
clickerz-particles = Splashes
clickerz-eggshell = Eggshell
clickerz-ribbon_fin = Ribbon Fin
clickerz-amber_gaze = Amber Gaze
clickerz-reed_staff = Reed Staff
clickerz-glow_spots = Glow Spots
clickerz-comet_fin = Comet Fin
clickerz-lily_crown = Lily Crown
clickerz-starlit_skin = Starlit Skin
clickerz-headband = Headband
clickerz-gold_scales = Gold Scales
clickerz-trowel = Trowel
clickerz-goggles = Goggles
clickerz-halo = Halo
clickerz-sleepy_lids = Sleepy Lids
clickerz-plain = Plain
clickerz-dawn = Dawn
clickerz-autumn = Autumn
clickerz-moonlight = Moonlight
clickerz-aurora = Aurora
clickerz-bubbles = Bubbles
clickerz-petals = Petals
clickerz-fireflies = Fireflies
clickerz-stars = Stars
