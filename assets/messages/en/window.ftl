## The window: bar, menu and commands

language-name = English
panel-pile = Pile game
panel-arena = 21 arena
panel-table = Card table
panel-workshop = Card workshop
panel-pile-short = Pile
panel-table-short = Table
panel-workshop-short = Workshop
command-new = New
command-open = Open…
command-recent = Recent…
command-save = Save
command-save-as = Save as…
command-undo = Undo
command-redo = Redo
command-show-saves = Show saves folder
command-full-screen = Full screen
command-how-it-works = How it works
command-shortcuts = Keyboard shortcuts
command-quit = Quit
command-start-page = First page
start-lead = Three card games from Hungarian programming exercises, and a workshop for cards of your own.
start-pile = Paste or load a French deck, and see which cards get stuck, and why.
start-arena = Let players of different daring play thousands of games of 21, or play a hand yourself.
start-cards = Drag ability cards onto friends or bots. The table keeps the rules, and can advise you.
start-workshop = Make cards or bring them in from a spreadsheet, test their balance and print them.
start-example = The ability cards’ example, move by move
start-recent = Go on with
offer-lead = How would you like to begin?
offer-game = A fresh game
offer-game-text = Build the best outfit with the Adventure cards, against bots or friends.
offer-exercise = The exercise’s example
offer-exercise-text = Boots, a cap and a diving suit, with no turns and no score. See which card pushes out which.
menu = Menu
menu-examples = Examples
menu-language = Language / Nyelv
menu-theme = Theme
menu-zoom = Zoom
menu-pace = Pace of the bots
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
as-the-system = As the system
theme-dark = Dark
theme-light = Light
setting-slide-cards = Slide the cards
setting-cover-hands = Cover hands between turns
cancel = Cancel
close = Close
dismiss = Dismiss
seed = Seed
seed-invalid = the seed must be a whole number of up to 19 digits

## The window: when something goes badly wrong

job-crashed = A background task stopped because of a fault in Pakli. Your work is unchanged; pakli.log in the saves folder has the details.
crash-advice = Pakli has run into a fault of its own. Your work was autosaved: start Pakli again to go on. If it happens again, please report it with this log.
no-window-on-windows =
    Pakli could not open its window with OpenGL, Direct3D 12 or Vulkan.
    It needs Windows 10 or later. Update the graphics driver, with Windows Update or from the computer's maker. Over Remote Desktop, try at the computer itself.
no-window-on-macos =
    Pakli could not open its window. It needs macOS 11 or later, with OpenGL.
    Start it from the Finder, logged in at the Mac itself. A virtual machine may have no OpenGL.
no-window-on-linux =
    Pakli could not open its window. It needs a graphical session with OpenGL 2, and these libraries installed:
    X11: libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1
    Wayland: libwayland-client0 libwayland-egl1 libxkbcommon0 libegl1
    Without a display, use pakli-cli.
log-is-at = The log is in { $file }

## Help. In the pages, each line is a topic, a colon and its text.

help-pile =
    The rule: The first card starts the pile. Each later card goes on top if it shares the top card’s suit or its rank, but not both. Otherwise it is stuck for good.
    Your deck: Type or paste cards on the left, as C 8, 8♣ or eight of clubs, or drop a file on the window. The answer follows as you type.
    Step by step: The buttons at the bottom turn the cards one by one, and tell why each is placed or stuck.
    Beyond the count: Best order rearranges the deck to leave the fewest stuck, and Try it yourself lets you look for that order by hand. The chart shows how lucky this order is.
    For teachers: Check a solution runs one student’s program. To mark a whole class, drop the zip from Moodle or Canvas on the window.
help-arena =
    The game: Two players get two Hungarian cards each and may ask for more. The higher total wins, but over 21 is a bust.
    Daring: It is the chance, in percent, that a player asks for a card. A basic player has one daring; an advanced one has a daring for each total.
    The arena: Run it, and random pairs play thousands of games. A dealt win rate is partly luck, so the table of everyone has the exact one beside it.
    Tuning: Click a player, then drag the bars and watch the win rate follow. You can add a champion, or play a hand yourself.
help-table =
    Abilities: A category has room for one card, or for a few. A player’s total is the sum of their cards’ values and bonuses. A new card discards whatever is in its way.
    Playing a card: Drag it onto a player, or click it and then the player. To choose what it steals or replaces, put it on a card marked Pick. Before you let go, you see what it would do, or why it is refused.
    A game: On your turn you draw a card, then play one or discard one. After each round everyone scores their total; the highest score at the end wins.
    Free play: Anyone plays any card at any time. Click a name to change whose play it is, and tick cards to compare just those.
    Advice: In a game, tick Show to see each move’s chance to win. In free play, plays are ranked by how much they raise your lead. Click a line of the history to look back.
    An open table: For any other game. Drag cards anywhere, and click a card, a row or a hand for its menu. Click a pile to draw, and a name to sit in that place. Hold Shift while dropping to lay a card face down.
help-workshop =
    A card set: This is the design of your cards. A table session gets its own copy, so editing here never changes a saved game.
    Editing: Pick a card on the left and fill in its form. Rename a card or a category, and everything that names it follows.
    From a spreadsheet: Import CSV, XLSX or ODS, or paste rows with Ctrl+V. It needs only the cards’ names, and the preview lets you say what each column is. After changing the sheet, click Reload.
    Trying and handing out: Try at the table starts a game with these cards. Balance shows what each card is worth and suggests changes. Hand out makes a PDF or images.
help-saving = Everything is saved as you go, and comes back when you next start Pakli. Earlier work is under Menu, Recent.
keys-everywhere = Everywhere
keys-in-games = In the games
keys-focus = Move between controls, cards and players; the arrows do too
keys-enter = Enter, Space
keys-press = Press a button, pick up a card, or play it there
keys-escape = Put the card back, or close the dialog
keys-paste = Paste a deck, or rows of cards
keys-step = Pile game: the card before, the next card. In a dialog: scroll
keys-ends = Pile game: the start, the end
keys-bars = Arena: choose a bar, and raise or lower it
keys-seat = Table: play the picked card on that player
keys-discard = Table: discard the picked card
