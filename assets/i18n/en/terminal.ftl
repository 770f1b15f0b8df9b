### A game in the terminal.

terminal-welcome = Seed { $seed }. Type a number and press Enter; ? shows the table and skills, /hint gives a hint, q quits.
terminal-role = You are in seat { $number }, and your role is { $role }. { $goal }
terminal-table = Round { $round }, { $deck } cards in the deck
terminal-seat = { $number }. { $name } [{ $role }] HP { $hp }/{ $max }, hand { $hand }
terminal-dead = { $number }. { $name } [{ $role }] dead
terminal-distance = distance { $distance }
terminal-hand = Your hand: { $cards }
terminal-picked = Picked: { $picks }
terminal-confirm = Confirm
terminal-back = Back
terminal-pass = Pass
terminal-end-phase = End the play phase
terminal-signals = To signal to the table, bots included: /attack and a seat's number, /saveme or /peach.
terminal-no-signal = You cannot give that signal now.
terminal-no-hint = There are no hints where two or more people play each other.
terminal-mistake = Type a number from { $first } to { $last }.
terminal-search = Type a number to choose. To search, type a name, its pinyin or initials, a skill, a kingdom or a pack.
terminal-switches = Your hidden skills: { $switches }. You are asked only about armed ones. Type a1, a2 and so on to switch one.
terminal-armed = a{ $number } { $skill } (armed)
terminal-unarmed = a{ $number } { $skill } (not armed)
terminal-commanding = You are deciding for { $who }.
terminal-quit = You have left. The game is saved, and `play --continue` goes on with it.

## Online

terminal-online-help = Type a number and press Enter. ? shows the table, /hint gives a hint, /say chats, /auto and /back hand your seat to a bot and back, /surrender gives up, q quits. In the room: /name, /seat, /sit, and /again to stay for a rematch.
terminal-again = Type /again to stay for a rematch, or q to leave.
terminal-staying = Waiting for the next game.
terminal-options-changed = The owner has changed the room's options.
terminal-room = You are in the room. Its invite: { $invite }
terminal-start = Type 1 to start the game.
terminal-delegated = A bot is playing your seat. Type /back to take it back.
terminal-seat-kept = Your seat is kept. Run the same command to return to it.
