### Mods: the manager, the command line, and what can be wrong with one.

menu-mods = Mods
mods-help = Mods add generals and cards. Each is a folder in "mods", and a saved change is taken up at once. Switch one on under "Packs and rules".
mods-open-folder = Open the folder
mods-new = New mod
mods-try = Try this general
mods-shipped = It comes with the game.
mods-counts = Generals: { $generals } · Skills: { $skills } · Cards: { $cards }
mods-fine = No errors.
mods-broken = It cannot be played until these are mended:
mods-stale = The last version that worked is still in use:
mods-clashing = It cannot be in the same game as another mod:
mods-fault = { $name }: { $fault }
mods-not-taken = { $name } has changed in a way that this game cannot take up. New games have it.
house-mods = Mods
option-reload = Mod changes
option-reload-on = At once
option-reload-off = From the next game

trust-title = Run these scripts?
trust-text = This game was played with scripts that are not yours, from: { $mods }. Watching runs none of them. Playing on or verifying does, in a sandbox that has no files or network.
trust-yes = Run them
trust-no = Cancel
trust-prompt = Run them? [y/N]
trust-refused = It has scripts that are not yours, from: { $mods }. Add --trust to run them.

log-reloaded = The mod { $name } has been reloaded
log-switched-off = { $cause } is switched off for this game. { $fault }

mod-made = Made a mod in { $path }
mod-taken = { $path } is not empty
name-forbidden = Windows does not allow “{ $name }” as a name. Use none of \ / : * ? " < > or a bar, no dot or space at the end, and no device name such as CON or NUL
mod-summary = Scenarios: { $scenarios }. Games played: { $games }. Errors: { $errors }.
mod-unused = Never used in those games: { $skills }

mod-fault-at = { $file }, line { $line }: { $why }
mod-fault-in = { $file }: { $why }
mod-unknown = there is no { $what } called "{ $name }"
mod-misspelt = there is no { $what } called "{ $name }"; did you mean "{ $nearest }"?
mod-not-among = "{ $name }" is none of: { $known }
mod-clash = the { $what } "{ $id }" is defined by { $with } too; give it another name
mod-api = it is written for API { $api }, and this version of Taoyuan has API { $known }
mod-bad-id = "{ $id }" cannot be an id: use up to 40 small letters, digits, Chinese characters and _
mod-out-of-bounds = { $what } must be from { $least } to { $most }
mod-usage = this must be written as { $usage }
mod-wrong-value = { $what } cannot be { $found }
mod-not-here = { $verb } changes the game, so it belongs in a "run" function, not in a condition or a rule
mod-wrong-event = { $verb } cannot change this sort of event, or not at this timing; check the "on" of its trigger
mod-hidden = it reads the face of a card that not everybody has seen; show the card first, or judge it in a "which" rule
mod-capture = { $name } cannot be seen from here; a function written as |x| … sees only its own parameters, so use a "for" loop, or a selection's "given"
mod-stray = only functions belong at the top of a script
mod-operations = it ran for too long; is there a loop that never ends?
mod-memory = it used too much memory
mod-depth = its calls are nested too deeply; does a function or a modifier call itself?
mod-endless = it fired again and again without end

noun-general = general
noun-skill = skill
noun-card = card
noun-effect = effect
noun-mark = mark
noun-pile = pile
noun-option = option
noun-timing = timing
noun-verb = verb
noun-function = function
noun-variable = variable
noun-field = field
noun-value = value
noun-pack = pack
