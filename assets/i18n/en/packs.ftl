### Art packs and the gallery.

## What a pack can replace. A file may bear any of these names

art-card_back = Card back
art-card_frame = Card frame
art-general_frame = General frame
art-general_back = Unknown general
art-table = Table
art-dashboard = Dashboard
art-menu = Main menu
art-banner = Banner
art-icon = Icon
art-font = Font
art-music = Music
art-music-menu = Menu music
art-music-table = Table music
art-kingdom-wei = Wei seal
art-kingdom-shu = Shu seal
art-kingdom-wu = Wu seal
art-kingdom-qun = Qun seal
art-kingdom-god = God seal
art-role-lord = Lord seal
art-role-loyalist = Loyalist seal
art-role-rebel = Rebel seal
art-role-renegade = Renegade seal
art-role-unknown = Unknown role seal
art-magatama-green = Green magatama
art-magatama-yellow = Yellow magatama
art-magatama-red = Red magatama
art-magatama-empty = Empty magatama
art-effect-hit = Hit effect
art-effect-fire = Fire effect
art-effect-thunder = Thunder effect
art-effect-heal = Healing effect
art-effect-dying = Dying effect
art-effect-death = Death effect
art-effect-equip = Equipping effect
art-effect-rays = Victory rays
art-effect-petal = Petal
art-effect-spark = Spark
art-effect-good = Good verdict
art-effect-bad = Bad verdict
art-sound-card = Card sound
art-sound-draw = Drawing sound
art-sound-discard = Discarding sound
art-sound-equip = Equipping sound
art-sound-judge = Judgement sound
art-sound-skill = Skill sound
art-sound-hit = Hit sound
art-sound-fire = Fire sound
art-sound-thunder = Thunder sound
art-sound-heal = Healing sound
art-sound-dying = Dying sound
art-sound-death = Death sound
art-sound-turn = Turn sound
art-sound-timer = Timer sound
art-sound-victory = Victory sound
art-sound-defeat = Defeat sound
art-tile_back = Tile back
art-felt = Mahjong cloth
art-sound-tile = Tile sound
art-sound-pung = Pung sound
art-sound-kong = Kong sound
art-sound-win = Winning tile sound
art-sound-shuffle = Shuffling sound

## A starter pack

starter-name = My pack
starter-help = A Taoyuan art pack. Replace the pictures that you want to change, keeping their names, and delete the rest. This file is optional.
starter-style = Art: a card's picture goes inside the frame. Face: it is the whole card. Unlettered: it is the whole card, and the game writes the name.
starter-pictures = Settings for single pictures. x and y are the point to put in the middle, from 0 to 1, and zoom enlarges.

## Faults

fault-at = { $file }: { $why }
fault-line = line { $line }: { $why }
fault-io = it cannot be read or written ({ $why })
fault-empty = the file is empty
fault-unknown-picture = it is not a PNG, JPEG, WebP or SVG picture; save it again as one of these
fault-unknown-sound = it is not an OGG, MP3 or WAV sound; convert it to one of these
fault-unknown-font = it is not a TrueType or OpenType font
fault-broken = it is damaged or only half written ({ $why })
fault-cut-short = it ends too soon; perhaps it is not fully copied or downloaded
fault-too-many-bytes = it is larger than the limit of { $limit } MiB
fault-too-many-pixels = it has { $width }×{ $height } pixels, more than the limit of { $limit } megapixels; make it smaller
fault-too-many-entries = it holds more than the limit of { $limit } files and folders
fault-too-much-unpacked = its unpacked size is more than the limit of { $limit } GiB
fault-too-deep = folders are nested deeper than the limit of { $limit }
fault-too-long = it is longer than the limit of { $limit } minutes
fault-too-slow = it takes longer to read than the limit of { $limit } seconds
fault-too-intricate = this SVG is too intricate (the limit is { $limit } elements, and no huge pattern fills); export it as a PNG
fault-entities = this SVG declares XML entities; save it as a plain SVG or a PNG
fault-reference = this SVG refers to another file, "{ $target }"; embed the picture in it
fault-link = it is a link, and links in a pack are not followed
fault-outside = its path leads outside the pack, so it is not read
fault-password = the zip has a password; unpack it first
fault-not-a-pack = a pack is a folder or a zip; unpack a RAR or 7z first
fault-nothing-matched = nothing in it has a name that the game knows; name files after cards or generals, such as slash.png
fault-encoding = it is not text in UTF-8, UTF-16 or GBK; save it again as UTF-8
fault-syntax = { $why }
fault-newer = it was written for a newer Taoyuan (format { $format }); update the game
fault-bad-crop = a crop's x and y are from 0 to 1, and its zoom is from 1 to { $limit }
fault-no-such-picture = the pack has no picture called "{ $name }"
fault-not-empty = this folder already holds something; choose a new name

## Checking a pack

pack-unmatched = { $file }: no such name
pack-did-you-mean = { $file }: no such name. Did you mean "{ $name }"?
pack-summary = Replaced: { $matched }. Unmatched: { $unmatched }. Errors: { $errors }.
pack-made = Wrote { $count } pictures to { $path }

## The pack manager

menu-packs = Art packs
pack-built-in = Default
pack-built-in-help = The game's own pictures and sounds, used for whatever the packs above lack.
pack-loose = Loose files
pack-mine = My changes
pack-help = Drop a pack, a folder or a zip, on the window to install it. Packs higher up come first.
pack-on = On
pack-off = Off
pack-open-folder = Open folder
pack-install = Install a zip…
pack-installing = Installing { $name }…
pack-installed = Installed the pack "{ $name }"
pack-author = By { $author }
pack-licence = Licence: { $licence }
pack-counts = Pictures: { $pictures } · Sounds: { $sounds } · Fonts: { $fonts }
pack-checking = Checking files ({ $done } of { $all })…
pack-fine = No problems found.
pack-problems = Problems: { $count }
pack-more = And { $count } more
pack-fault = Pack "{ $pack }": { $problem }
pack-cannot-open = The folder could not be opened. It is { $path }
pack-folder-is = The folder is { $path }
pack-no-chooser = This system has no file chooser. Drop the file on the window, or install zenity.

## The gallery

menu-gallery = Gallery
gallery-generals = Generals
gallery-cards = Cards
gallery-tiles = Tiles
gallery-search = Search names, skills and text
gallery-nothing = Nothing matches.
gallery-help = Drop a picture on any of these to replace it.
gallery-copies = { $count } in the deck: { $pips }
gallery-skins = Skins
gallery-from = Picture from: { $pack }
gallery-zoom = Zoom
gallery-pick = Pick a file…
gallery-crop = Crop
gallery-crop-help = Drag to pan. Scroll or use the slider to zoom.
gallery-crop-done = Done
gallery-restore = Restore
gallery-undo = Undo
gallery-export = Export a zip
gallery-exported = Exported to { $path }. A friend can drop it on their window.
gallery-show-exports = Show exports
gallery-replaced = Replaced the picture of { $name }
gallery-drop-where = To use this picture, drop it on a card, general or tile in the gallery.
gallery-style-art = In the frame
gallery-style-face = Whole card
gallery-style-unlettered = Whole, named
