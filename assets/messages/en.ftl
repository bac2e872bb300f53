# Everything that Pakli says, in English. hu.ftl has the same messages in the same order.

## Joining words

list-and = { $rest } and { $last }
did-you-mean = { $sentence }; did you mean “{ $near }”?

## The pile game's cards and rule

card-name = { $rank } of { $suit }
suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades
rank-jack = jack
rank-queen = queen
rank-king = king
rank-ace = ace
verdict-starts = starts
verdict-same-suit = same suit
verdict-same-rank = same rank
verdict-stuck = stuck
reason-starts = The { $card } starts the pile.
reason-same-suit = The { $card } has the suit of the { $top }: it is placed.
reason-same-rank = The { $card } has the rank of the { $top }: it is placed.
reason-no-match = The { $card } shares neither suit nor rank with the { $top }: it is stuck.
reason-twin = The { $card } does not fit on its own twin: it is stuck.

## 21: cards, players and house rules

suit-hungarian-hearts = hearts
suit-bells = bells
suit-leaves = leaves
suit-acorns = acorns
rank-under = alsó
rank-over = felső
rank-hungarian-king = király
rank-hungarian-ace = ász
player-numbered = Player { $number }
player-careful = Careful Kata
player-steady = Steady Sára
player-smooth = Smooth Soma
player-dealer = Dealer Dani
player-bold = Bold Bence
two-aces-21 = two aces count as 21
two-aces-best = two aces beat every hand
two-aces-bust = two aces bust
preset-hungarian = Hungarian
preset-czech = Czech
preset-word-for-word = Word for word
preset-none = Custom
rules-values = values { $values }
rules-min-stand = must draw below { $total }
rules-ask-again = ask again
rules-deal-through = deal through
chance-always = always
chance-never = never
totals-all = at every total
totals-up-to = up to { $total }
totals-at = at { $total }
totals-from = from { $total }
totals-between = { $from } to { $total }
chance-at-totals = { $chance } { $totals }
takes-a-card = Takes a card: { $strategy }
setting-daring = the daring is { $value }; expected 1 to 100
setting-daring-at-total = the daring at a total is { $value }; expected 0 to 100
setting-total = the total is { $value }; expected 2 to 20
setting-backwards = the range { $low }–{ $high } runs backwards; expected the lower end first
setting-spelling = cannot read “{ $text }”; expected a daring, then any exceptions, in whole numbers, as in 50,14=70,17-20=0
setting-lone-number = “{ $text }” stands alone: a daring has no decimals, and after a comma come a total and its daring, as in 14=70
setting-value-count = { $count } card { $count ->
        [one] value is
       *[other] values are
    } given; expected eight, from alsó to ász
setting-card-value = a card is worth { $value }; expected 1 to 11
setting-value-sum = the card values sum to { $sum }; expected 16 or more, or the deck could run out
setting-min-stand = the lowest total to stand on is { $value }; the limit is 21
setting-players = an arena has from 2 to { $most } players, not { $count }
setting-games = an arena plays from 1 to { $most } games, not { $count }
doubt = Places { $places } are too close to tell apart in { $games } { $games ->
        [one] game
       *[other] games
    }. { $remedy }
doubt-none = { $games } games are enough to tell the best places apart.
remedy-games = About { $games } would do.
remedy-beyond = Even the longest run would not.
remedy-equals = No run can: they are exactly as good.
remedy-unknown = Four times the games would halve the margins.

## Ability cards: faults in a set

place-card = card { $number } (“{ $name }”)
fault-no-cards = the set has no cards
fault-too-many-cards = the set is past the limit of { $most } different cards
fault-too-many-copies = this takes the set past the limit of { $most } copies
fault-too-many-categories = “{ $name }” takes the set past the limit of { $most } categories
fault-no-name = the card has no name
fault-name-too-long = a name is past the limit of { $most } characters
fault-text-too-long = the text is past the limit of { $most } characters
fault-name-twice = another card has the same name
fault-does-nothing = the card does nothing; expected a category that it gives or removes, an action or a text
fault-unread = a cell of the card’s row in the sheet could not be read, and waits to be mended
fault-no-category-name = a category has no name
fault-category-twice = the card is in the category “{ $name }” twice
fault-value = the value { $value } is outside the limits, −9,999 to 9,999
fault-unknown-requirement = it asks for “{ $name }”, which is no category, card or tag of this set
fault-places = “{ $name }” must have 1 to { $most } places, and the card must take from one to all of them
fault-two-sizes = an earlier card gives “{ $name }” another number of places
fault-too-many-places = this takes the set past the limit of { $most } places in all categories together
fault-no-tag-name = a tag has no name
fault-too-many-tags = “{ $name }” takes the set past the limit of { $most } tags that rules ask for
fault-too-many-entries = a list is past its limit of { $most } entries
fault-empty-condition = a condition asks for nothing
fault-never-active = a bonus or a lasting requirement needs a card with a category
fault-takes-with-category = a card that steals or destroys cannot have a category
fault-action-twice = a card has each action at most once, and cannot both steal and destroy
fault-action-number = a card draws 1 to { $most } cards, and gives −9,999 to 9,999 points, but not 0
fault-not-a-kind = “{ $name }” cannot stand here; expected the bare name of a category or a tag
fault-target = only a card with no category that neither steals nor destroys can be for several players, and nobody steals from themselves
obstacle-need = it can never be played: nothing can meet its requirement “{ $need }”
obstacle-keeps = it can never be played: nothing that can lie beside it meets its lasting requirement “{ $need }”
obstacle-nothing-to-remove = it can never be played: no card gives what it removes or takes

## Ability cards: sitting down and playing

seating-players = a table has from 1 to 6 players, not { $count }
seating-no-name = player { $number } has no name
seating-name-too-long = the name of player { $number } is past the limit of { $most } characters
seating-name-twice = two players are called “{ $name }”; the names must differ
start-bot-in-free-play = free play has no bots
start-alone = a game needs 2 to 6 players; one player can use free play
start-hand = a hand has from 1 to { $most } cards, not { $size }
start-rounds = a game has from 1 to { $most } rounds, not { $rounds }
start-too-few-cards = dealing takes { $needed } cards and the set has { $copies }; it will do for free play
start-wrong-cards = the copies of “{ $card }” differ: { $pile } in the draw pile, but { $set } in the set
refusal-unmet = a requirement of the card is not met
refusal-target = the card may not be played on that player
refusal-nothing-to-remove = the card would remove nothing
refusal-foreign = the card or the seat belongs to another table
refusal-pick = that card cannot be picked
refusal-not-kept = the card would be discarded at once
refusal-not-your-turn = it is another player’s turn
refusal-not-in-hand = the card is not in the player’s hand
refusal-game-over = the game is over
refusal-no-hands = free play has no hands to discard from
refusal-history-full = the session has reached the limit of { $most } moves; start a new table
refused-unmet = { $player } cannot play { $card } without { $missing }.
need-has-less = { $need } (has { $has })
refused-only-self = { $card } can only be played on oneself, and it is { $player } who plays.
refused-only-opponent = { $card } can only be played on an opponent.
refused-nothing = { $card } would remove nothing: { $player } has nothing in { $categories }.
refused-nobody = { $card } would remove nothing: none of its targets has anything in { $categories }.
refused-nothing-to-take = { $card } would take nothing: { $player } has no { $kinds } card.
refused-empty-mat = { $card } would take nothing: { $player } has no cards out.
refused-only-in-a-game = { $card } would change nothing: free play has no scores, hands or turns.
refused-forbidden = { $player } cannot play { $card } while having { $held }.
refused-pick = { $card } cannot pick { $pick }. From { $player } it can pick { $choices }.
refused-no-pick = { $card } cannot pick { $pick }, nor any other card that { $player } has out.
refused-not-kept = { $card } would be lost at once: { $player } keeps it only with { $needs }.
refused-turn = It is not { $player }’s turn.
refused-hand = { $card } is not in { $player }’s hand.
bot-random = Random bot
bot-greedy = Greedy bot
bot-planner = Planner bot
target-self = On oneself
target-opponent = On an opponent
target-any = On anyone
target-opponents = On all opponents
target-everyone = On everyone
card-needs = Needs { $needs }
card-removes = Removes { $categories }
card-keeps = Stays only with { $needs }
card-tags = Tags: { $tags }
card-text-only = Do as it says
rule-not-at-least = no { $category } of { $least } or more
rule-not = no { $need }
rule-or = { $first } or { $second }
rule-extra-if = { $value } with { $condition }
rule-extra-per = { $value } per other { $need } card
rule-steal = Steal one { $kind } card
rule-steal-any = Steal any card
rule-destroy = Destroy one { $kind } card
rule-destroy-any = Destroy any card
rule-points = { $value } { $count ->
        [one] point
       *[other] points
    } at once
rule-draw = { $cards ->
        [one] Draw a card
       *[other] Draw { $cards } cards
    }
rule-again = Move again
abilities-none = no abilities
play-on = { $card } on { $player }
change = { $player }: { $before } → { $after }
change-discarding = { $player }: { $before } → { $after }, discards { $cards }
change-lead = lead { $before } → { $after }
advice-none = No card helps.
plan-too-large = there could be more sequences to try than the limit of { $most }; choose fewer cards or a shorter plan
log-play = { $player } played { $card }
log-play-on = { $player } played { $card } on { $target }
log-discard = { $player } discarded { $card }
log-discarded = Discarded: { $cards }
log-stolen = Stolen: { $card }
log-scored = { $players }: { $value } { $count ->
        [one] point
       *[other] points
    }
log-drew = { $player } drew { $cards ->
        [one] a card
       *[other] { $cards } cards
    }
log-again = { $player } moves again
log-text = For the players to apply: { $text }
log-after = { $player } has { $total } ({ $abilities })
winner = { $player } wins with { $score } { $score ->
        [one] point
       *[other] points
    }
winners = { $players } share the win with { $score } { $score ->
        [one] point
       *[other] points
    }
finding-unplayable = These cards can never be played:
finding-useless = These cards were never worth playing, as they could not once raise a lead:
finding-never-unlocked = These cards were never unlocked: no bot met their requirements while holding one. Planners look further ahead than greedy bots:
finding-unlocks-others = These cards unlock others, and raised no lead by themselves. A greedy bot does not see what they are for:
finding-too-few-games = These cards were drawn in too few games to say:
finding-decisive = These cards decide games, as whoever draws one wins over 1.3 times their share:
finding-not-judged = These cards have only a text, which bots cannot play, so they are not judged:
finding-none = Every card drawn is worth playing at times, and none decides games.

## Places in a file

place-line = line { $line }
place-cell = row { $row }, column { $column }
place-in-sheet = { $place } of the sheet “{ $sheet }”
place-quoted = { $place }, “{ $text }”
place-field = field { $name }
place-move = move { $number }
place-player = player { $number }
too-large = it is past the limit of { $limit } MiB
not-text = this is not text, or it is damaged; save it again as UTF-8

## Deck files

deck-unknown = “{ $word }” is neither a suit nor a rank; expected a card such as C 8
deck-bad-rank = { $word } is no rank; expected 2 to 10, T, J, Q, K, A, or 1 to 14
deck-no-rank = the suit “{ $word }” has no rank; expected a card such as C 8
deck-no-suit = the rank “{ $word }” has no suit; expected C, D, H or S beside it
deck-numbered-suit = programs number the suits in different ways; expected C, D, H or S
deck-joker = this game has no jokers; expected a card such as C 8
deck-extra-column = this looks like an extra column; expected only suits and ranks, in pairs
deck-no-card = there is no card here or below; expected a card such as C 8
deck-not-strict = this is not the exercise’s spelling; expected C, D, H or S, one space, then 2 to 9, T, J, Q, K or A, and no other space or tab
deck-not-plain-text = the file has a byte order mark, an end mark, unusual line ends or UTF-16; expected plain ASCII lines
deck-too-many-cards = the deck is past the limit of { $most } cards
deck-note-title = Line { $line } was skipped as a title: “{ $text }”.
deck-note-comment = Line { $line } was skipped, as # begins a comment: “{ $text }”. Number cards as 1. C 8.
deck-note-repeats = { $count } { $count ->
        [one] card is a repeat
       *[other] cards are repeats
    }, first { $card } on line { $line }. A card does not fit on its twin.

## Sheets

field-name = Name
field-count = Copies
field-categories = Categories
field-value = Value
field-requires = Requires
field-removes = Removes
field-target = Target
field-text = Text
field-tags = Tags
field-keeps = Keeps
field-extra = Extra
field-actions = Actions
field-picture = Picture
field-flavour = Flavour
field-detail = Detail
cell-not-whole = expected a whole number
cell-ambiguous-number = the mark could be a decimal point or stand for thousands; expected a whole number without it
cell-value-out-of-range = the value is outside the limits, −9,999 to 9,999
cell-count = expected from 0 copies to the limit of { $most }
cell-target = expected self, opponent, any, opponents or everyone
cell-extra = expected a bonus such as “+2 if not armour” or “+2 per Dragon”
cell-per-term = expected one category, card or tag after “per”, with no “not” or “or”
cell-action = expected “steal” or “destroy” with a category, a tag or “any”; “points” or “draw” with a number; or “again”
cell-value-without-category = the card has a value but no category; expected a category, an action such as “points 5”, or no value
cell-beyond-header = the row has more cells than the header; a cell with a separator in it needs quotes
cell-no-result = this formula has no result; mend it if need be, and save the file from a spreadsheet program
cell-failed-formula = a spreadsheet shows this for a formula that failed; mend the formula, or if these are your words, let the cell’s text begin with '
cell-needs-faulty-row = it requires something from row { $row }, which has a fault
cell-differs = row { $row } has a different card of the same name
sheet-column-twice = two columns have the same header, so it is unclear which is “{ $field }”; choose one, or rename the other
sheet-no-such-column = there is no column “{ $name }”; the columns are { $known }
sheet-no-such-sheet = there is no sheet “{ $name }” with anything on it; the sheets are { $known }
sheet-not-a-workbook = there is no sheet “{ $name }”, as this is not a workbook
sheet-no-such-encoding = there is no encoding “{ $name }”; expected one such as utf-8, windows-1250, windows-1252, windows-1251 or macintosh
sheet-faults = { $count } faults
sheet-open-quote = row { $row }: a quotation mark is never closed
sheet-too-many-cells = the sheet is past the limit of { $rows } rows or { $cells } cells
sheet-workbook = it is damaged, or is no XLSX or ODS workbook; open it in its own program, and save it as XLSX, ODS or CSV
sheet-old-excel = this is an old XLS file; save it as XLSX, ODS or CSV
sheet-xlsb = this is an XLSB file; in Excel, use Save As to save it as XLSX or CSV
sheet-password = this workbook has a password; save a copy without one
sheet-note-encoding = The file does not say its encoding, and was read as { $name }.
sheet-note-sheets = The cards were read from the { $count ->
        [one] sheet
       *[other] sheets
    } { $names }.
sheet-note-others = These sheets were not read: { $names }.
sheet-note-no-header = The first row looks like a card, so every row was read as one, and the columns go by their letters.
sheet-note-header = Row { $row } was taken for the header, though none of its words is known.
sheet-note-guessed = { $field }: no header says so, and the column “{ $taken }” was taken.
sheet-note-names-from-text = Name: taken from the first words of the text, in the column “{ $taken }”.
sheet-note-rivals = { $field }: read from the column “{ $taken }”; “{ $left }” is kept as a detail.
sheet-note-not-of-kind = { $field }: the column “{ $left }” mostly holds something else, and is kept as a detail.
sheet-note-details = Kept as details: { $columns }.
sheet-note-too-many-columns = Only the first { $most } columns were read. Move those that matter to the left.
sheet-note-opponents = The target “opponents” is all of them at once for a card with no category, and otherwise one of them. Write “all opponents” or “opponent” to be sure. Rows: { $rows }.
sheet-note-never-given = a card removes “{ $name }”, which no card gives
sheet-note-rows = Rows skipped as titles, comments or sums: { $rows }. A card needs a name, below the header.
sheet-note-bare-rows = Rows skipped as headings, since they have only a name or a name and a count: { $rows }.
sheet-note-nameless = Rows with no name were named by their text or their category: { $rows }. Give them names, or take them off the sheet.
sheet-note-merged = Rows merged into an earlier card, as copies of it: { $rows }. Give a row a name of its own to keep it apart.
sheet-note-numbered = Different cards share a name, and were numbered: { $names }. Rename them in the sheet to choose their names.
sheet-note-shown-values = A value with no category is printed, and does not count. Give the card a category to make it count. Rows: { $rows }.
sheet-note-hands = These are read as separate categories, though they look like places of one: { $names }.
sheet-note-only-text = No card has a category, so all are text-only: they can be printed, and played by hand.
sheet-note-worth-nothing = Every card is worth 0.
sheet-note-worth-nothing-but = Every card is worth 0. These columns hold numbers: { $columns }.

## RON files

kind-deck = Deck
kind-arena = Arena setup
kind-table = Table session
kind-cards = Card set
ron-unknown-name = “{ $name }” is unknown here; expected one of { $names }
ron-missing-field = the field { $name } is missing
ron-field-twice = the field { $name } is there twice
ron-cut-short = the file ends too soon
ron-number-out-of-range = a number is out of range
ron-expected-number = expected a whole number
ron-expected-text = expected a text in quotes
ron-expected-name = expected the name of a field or a choice
ron-expected-mark = expected “{ $mark }”
ron-too-deep = brackets are nested past the limit of 128
ron-trailing = there is more text after the closing bracket
ron-other = this cannot be read ({ $detail })
ron-no-header = this is no Pakli document; expected its kind and “version: 1” at the top
ron-newer = it is from a newer release of Pakli (format { $version }; this one reads up to { $known }), and is left untouched
ron-unknown-kind = the kind “{ $kind }” is unknown; the file may be from a newer release, and is left untouched
unknown-card = the set has no card “{ $name }”
unknown-player = the table has no player “{ $name }”
invalid-reshuffle = the reshuffle does not match the discards at that point
invalid-beyond = it is { $value }; expected at most { $most }
invalid-colour = “{ $text }” is no colour; expected one such as #4078b8
invalid-inconsistent = it does not agree with the rest of the file

## Examples

example-exercise-deck = Deck: the exercise’s eight cards
example-full-deck = Deck: all 52, shuffled
example-deck-in-words = Deck: written in words
example-arena = Arena: where to stand?
example-free-play = Table: the exercise, in free play
example-game = Table: a game in its fifth round
example-exercise-cards = Card set: the exercise
example-adventure-cards = Card set: Adventure

## Reading and writing

io-not-found = there is no such file or folder
io-not-allowed = access is denied, or it is read-only
io-full = the disk is full
io-held = it is open elsewhere; close it in the other program, then try again
io-is-a-folder = it is a folder
io-not-a-folder = a file stands where a folder should be
file-read = cannot be read: { $cause }
file-write = cannot be written: { $cause }
file-unsynced = was written, but may not be on the disk yet: { $cause }
file-unfit = was not written, as it could not be opened again: { $cause }
file-wrong-kind = this is another kind of file; expected: { $kind }
file-in-use = another window or command is using it
file-changed = it has changed since it was opened
file-deleted = it has been deleted or moved since it was opened
file-exists = it already exists
file-bad-name = this cannot be a file’s name; expected a plain name without / \ : * ? " < > |, and not one like CON
file-among-autosaves = this folder is for autosaves; choose another
file-kept-aside = Pakli could not read all of the file that was there, so it is kept as { $file }.
autosave-left-alone = An autosave could not be opened, and is left as it is. { $error }
autosave-recovered = An autosave was damaged, so the last good one is open in its place. The damaged one is kept as { $file } ({ $cause }).
autosave-passed-over = An autosave is damaged, so the last good one is open in its place. { $error }
autosave-open-elsewhere = Your latest work is open in another Pakli window, so this one starts without it.
autosave-set-aside = An autosave was damaged. It is kept as { $file } ({ $cause }).
card-count = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
gist-sheet = A spreadsheet
gist-seed = seed { $seed }
gist-last-edit = last edit: { $card }
gist-untouched = not edited
gist-copy = no. { $number }
gist-arena = { $players } players · { $games } { $games ->
        [one] game
       *[other] games
    }
gist-table = { $players } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
no-exact-figures = with “deal through” there are no exact figures, only dealt ones
too-varied-for-exact = with “ask again” and these card values, there are too many different strategies for exact figures
no-strategy-search = the exact search for a strategy works only without “ask again” and “deal through”
tallies-no-header = no row names the columns; expected a header with “daring” (or “strategy”), “wins” and “games” above the players
tallies-uneven = this does not fall into the header’s { $columns } columns; give each a value, and set them apart by two spaces, a tab or a semicolon
tallies-column-twice = an earlier column means the same; rename or remove one of them
tallies-empty = the cell is empty; every player needs a daring, wins and games
tallies-not-a-count = expected a count: a whole number from 0 to { $most }
tallies-not-a-daring = expected a whole percentage from 1 to 100, or a strategy like 50,14=70
tallies-wins-above-games = more wins than the player’s games ({ $games })
tallies-total-above = the listed players’ games add up to only { $games }, so some players are missing
tallies-sheet = several sheets have results; the longest, “{ $name }”, was read
tallies-passed-over = rows left out as totals, remarks or repeats: { $rows }
unsound-players = the check needs a row for each of 2 to { $most } players, and found { $count }
unsound-best-five = these five have more wins than they could have among themselves, so they look like the best five; the check needs everyone who played. If they are everyone, some games are counted as a win for both
unsound-odd = the games add up to { $games }, an odd number, though each game has two players; either the list is not everyone who played, or some games are counted for only one of the two
unsound-unopposed = row { $row }: this player has more games ({ $games }) than all the others together ({ $others }); either the list is not everyone who played, or games are miscounted
unsound-few-games = too few games to tell anything ({ $games }); the check needs at least { $least }, and the more the better
unsound-too-varied = the results fit none of the readings that could be tried, and there are too many different strategies to try all those with “ask again”; run it with fewer, such as the exercise’s 25
verdict-partial = With so many different strategies, not every reading with “ask again” was tried.
verdict-fits = The results fit the rules
verdict-fits-none = The results fit no reading of the rules
verdict-size = { $players } players, { $games } games
verdict-readings = Readings that fit
verdict-nearest = The nearest reading
verdict-asked-once = not asked again
verdict-either = { $one }, or { $other }
verdict-any-aces = any rule for two aces
verdict-furthest = Furthest from their expected wins ({ $aces })
verdict-player = Player
verdict-daring = Daring
verdict-games = Games
verdict-expected = Expected
verdict-got = Got
verdict-gap = Off by
verdict-row = Row { $row }
verdict-everyone = Everyone
verdict-more-wins = There are more wins than games. Does a draw, or a game in which both bust, count as a win?
verdict-mistaken-values = They would fit if the cards, alsó to ász, were worth { $values }.
verdict-no-proof = These gaps can be luck. A small slip shows only in a longer run.
verdict-whole-settings = An advanced player needs their whole strategy in the list, as in 50,14=70,19=20.
verdict-everyone-listed = The list is taken to be everyone who played, not only the best five.
check-arena = Check a solution…
check-arena-title = Check a solution’s results
check-arena-explained = Paste what the program printed, or open its file: a row for every player, with the daring, the wins and the games.
check-arena-text = The program’s results
check-arena-sample = daring     wins      games
check-arena-open = Open a file…
check-arena-run = Check

## Printing

print-no-copies = there is nothing to print: these cards have no copies
print-cancelled = printing was cancelled
picture-not-a-picture = it is no PNG, JPEG or SVG picture
picture-damaged = the picture is damaged; save it again from a drawing program
picture-too-many-pixels = the picture is past the limit of { $millions } million pixels
picture-too-intricate = the drawing has too many parts; export it as a PNG
picture-svg-has-text = the drawing has text in it, which needs its fonts; turn the text into paths, or export a PNG
picture-svg-links-out = the drawing links to another file; embed that, or export a PNG
picture-not-found = no such file can be read
picture-too-many-bytes = the picture is past the limit of { $most } MiB
picture-not-relative = a sheet names a picture by its path from the sheet’s own folder
picture-title = Choose a picture
picture-search = Search the pictures
picture-none-found = No picture has that in its name.
picture-from-file = From a file…
picture-by-name = By the card’s name
picture-is = Picture: { $picture }
picture-automatic = by the card’s name
picture-choose = Choose…
picture-drop-hint = You can also drop a PNG, JPEG or SVG file on the card.
picture-drop-in-workshop = To give a card this picture, select the card in the workshop and drop it there.
picture-missing = the picture “{ $name }” is missing; choose it again
form-details = Details (ticked ones are printed)
form-unread = Under “{ $heading }” the sheet says “{ $text }”. Set what that means in this form, and then say so here.
form-unread-mended = I have mended it
form-unread-keep = Keep it as a detail
form-add-detail = A detail, such as rarity or cost
form-detail-new = Rarity
form-detail-heading = Heading of detail { $number }
form-detail-text = Text of detail { $number }
sheet-note-picture = The picture “{ $name }” has a placeholder: { $why }.
sheet-note-more-pictures = Pictures with a placeholder beyond these: { $count }.
print-failed = the PDF could not be made ({ $detail })
print-cut = { $card }: not all of its words fit on the card, so the end is cut.
print-missing-pictures = Cards that print with a placeholder, as their picture is missing: { $count }. For Pakli’s own drawings, read the sheet’s column of pictures as a detail.
print-not-in-font = { $card }: no font on this computer has the character { $code }, which prints as a box.
print-summary = { $cards } { $cards ->
        [one] card
       *[other] cards
    } on { $pages } { $pages ->
        [one] page
       *[other] pages
    }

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

## The window: saving

status-autosaved = Autosaved
status-saving = Saving…
status-saved-as = Saved as { $file }
status-file-is-older = Autosaved; { $file } is older
status-not-saved = Not saved
status-save-failed = Saving failed
autosave-failed = Autosave is failing, so your latest work is only in memory. { $error }
try-again = Try again
use-another-folder = Use another folder…
saves-moved = Until Pakli is closed, your work is kept in { $folder }. Later you can open it from the autosave folder there.
saves-are-in = Your saves are in { $folder }
quit-title = Quit without saving?
quit-text = Some of your work could not be saved. You can stay and save it elsewhere with Save as.
quit-anyway = Quit anyway
quit-wait-title = A file is still being written
quit-wait-text = Pakli will quit as soon as it is done.
quit-stop-export = Stop the export and quit
quit-stay = Do not quit
choosing-title = A file dialog is already open
choosing-text = It may be behind this window. Finish or cancel it and try again, or choose here without it.
choose-here = Choose here
choose-file = Open a file
choose-save = Save the { $kind }
choose-export = Export
choose-folder = Choose a folder
open-to-mend = Open a copy to mend
reload = Reload
written = Written to { $file }
conflict-title = The file is not as it was
conflict-text = { $error }. Nothing was written. Whatever you choose, your own version stays under Recent.
save-a-copy = Save a copy…
save-again = Save it there again
replace-title = Replace the file?
replace-tests-title = Replace the test cases?
replace-tests = There are test cases in { $folder } already. All those with the same numbers would be replaced.
replace = Replace
choose-another = Choose another…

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

## Dialogs: files

folder = Folder
folder-up = Up
folder-saves = Saves
folder-home = Home
file-name = File name
new-folder-name = New folder, if you like
picker-open = Open file
picker-save = Save file
picker-use-folder = Use this folder
date-pattern = %-d %b %Y, %H:%M
recent-explained = Everything that you have worked on stays here until you delete it. Click one to open it.
recent-autosave = { $kind } (autosave)
recent-in-use = In use
recent-delete-for-good = Delete for good
delete = Delete
and-more = and { $count } more

## Dialogs: new table

new-table-title = New table
mode-game = A game
mode-free = Free play
mode-game-explained = Hands, turns and scores, for 2 to 6 people or bots.
mode-free-explained = No turns and no hands: 1 to 6 people play any card, at any time.
players = Players
add-player = Add a player
person = Person
seat-name = Name of player { $number }
seat-kind = Who plays in seat { $number }
seat-remove = Remove player { $number }
set-unnamed = Unnamed set
load-cards = From a file…
hand-size = Hand
rounds = Rounds
seed-fresh = a fresh deal
use-free-play = Use free play
start-table = Start playing

## Dialogs: balance report

games = Games
balance-run = Let the bots play
balance-seats = Win rate by seat
balance-seat = Seat { $number }, { $bot }: wins { $rate } (95% interval { $low } to { $high })
balance-summary = The dashes mark a fair share, and the strokes 95% intervals. Ties: { $ties } of { $games } { $games ->
        [one] game
       *[other] games
    }. Seed { $seed }.
balance-card = Card
balance-played = Played
balance-gain = Gain
balance-wins = Holder wins
balance-worth = Worth
balance-range = { $low } to { $high }
balance-worth-explained = Worth: how many percentage points a card in the opening hand adds to the chance to win, over a random one. From { $deals } paired { $deals ->
        [one] deal
       *[other] deals
    }; the strokes are 95% intervals.
balance-findings = Findings
balance-empty = Bots play the set thousands of times, and tell you what each card is worth.
balance-stale = The cards have changed since this report. Let the bots play again to see what moved.
balance-since = Since the last report
balance-moved = These worths moved by more than chance:
balance-nothing-moved = No card’s worth moved by more than chance.
balance-not-comparable = The last report had other bots, hands or rounds, so the two are not compared.
balance-export = Export the report…
file-name-balance = balance
tune = Suggest changes
tune-title = Suggested changes
tune-bonus = bonus { $number }
tune-points = points
tune-effect = Whoever draws { $card } wins { $after }, down from { $before }.
tune-check-text = The card’s text mentions { $number } too, so reword that as well.
tune-needless = No card decides games, in { $games } games, so there is nothing to change.
tune-unsure = No card was seen to decide games, but { $games } games are too few to judge them all.
tune-confirmed = With { $count ->
        [one] this change
       *[other] all these changes
    } no card decides games, in { $games } fresh deals.
tune-cannot = Values cannot mend these cards, which still decide games: { $cards }. Change their rules or their copies.
tune-take = Take: { $change }
tune-take-all = Take them all
balance-row = { $card }: worth { $worth } ({ $range }); played { $played } of the times drawn, mean gain { $gain }; who draws it wins { $wins }
balance-edit = Click to edit it.

## Dialogs: import and print

import-title = Import cards
reload-title = Reload the sheet
import-sheets = Sheets
import-sheet = { $name }: { $cards } { $cards ->
        [one] card
       *[other] cards
    }
import-encoding = Encoding
encoding-central = Central European
encoding-western = Western
encoding-cyrillic = Cyrillic
header-row = Header row (0 if there is none)
import-column = Column
import-read-as = Read as
import-print = Print
import-role-of = Role of { $column }
print-detail = Print on the cards: { $heading }
import-hands = Read “1 hand” and “2 hands” as places of one category
import-bare-rows = Make cards of the rows with only a name
import-to-mend = { $count } { $count ->
        [one] fault. Its card comes
       *[other] faults. Their cards come
    } in marked ⚠, to mend before you play or print:
remedy-encoding = If letters look wrong, choose another encoding.
remedy-sheets = Tick those that hold cards.
remedy-header-row = If that is wrong, set the header row.
remedy-value = Read a column as Value; several are summed.
remedy-column = You can change what each column is read as.
reload-all = Reload the cards
reload-nothing = No card will change.
reload-changes = { $added } added, { $removed } removed, { $changed } changed
reload-added = Added: { $names }
reload-removed = Removed: { $names }
reload-edits-lost = This overwrites what you did in the form: { $names }
reload-keep-edits = Keep the cards that I made or edited here, whole
reload-sheet = Reload…
reload-changed = Reload changes…
sheet-changed = The sheet { $file } has changed.
sheet-see-changes = See what changed
count-once = Count a value once, where it covers several categories
shared-value = { $card } has the one value { $value } for { $categories } categories, which makes { $sum } in all.
set-size = { $cards } { $cards ->
        [one] card
       *[other] cards
    }, { $copies } { $copies ->
        [one] copy
       *[other] copies
    } in all
import-all = Import the cards
hand-out = Hand out…
hand-out-title = Hand out the cards
hand-out-pdf = Print
hand-out-images = Images
print-explained = A PDF with every copy, 63 × 88 mm, with cut marks. Print it at 100%, not “fit to page”.
print-explained-backs = A PDF with every copy, 63 × 88 mm. Print it at 100% on both sides, flipped on the long edge.
print-backs = Backs, for two-sided printing
print-rules = A page with the rules of the game
print-bleed = Bleed: colour 3 mm past the cut
print-preview = Preview of the page
print-previous = Previous page
print-next = Next page
print-page = { $page } of { $pages }
images-explained = A PNG of each different card and one of the back, at 300 dpi. Most print shops ask for bleed.
images-make = Write to a folder…
images-summary = { $cards } { $cards ->
        [one] card
       *[other] cards
    } and the back, { $size } pixels each
images-failed = an image could not be made ({ $detail })
tabletop-explained = Sheets of faces, and a deck with every copy. Copy deck.json into the game’s Saved Objects folder, and leave the images where they are.
tabletop-summary = { $cards } { $cards ->
        [one] card
       *[other] cards
    } on { $sheets } { $sheets ->
        [one] sheet
       *[other] sheets
    }
replace-images-title = Replace the files?
replace-images = { $error }. Every file there that has the name of a new one would be replaced.
back-heading = The set’s back
back-colour = Colour…
back-picture = Picture…
back-reset = Pakli’s own
rules-title = How to play
rules-title-of = { $set }: how to play
rules-game-heading = The game
rules-deal = Two to six can play. Shuffle all the cards into one draw pile, and deal { $hand } to each player. Keep the scores on paper.
rules-turn = On your turn, draw a card, then play one or discard one. When the draw pile is empty, shuffle the discards into a new one.
rules-score = When everyone has had a turn, each player adds their total to their score.
rules-round = Each round is begun by the player after the one who began the last. With two players, that means two turns in a row.
rules-end = After { $rounds } rounds, or { $five } with five players, the highest score wins. A tie is shared.
rules-mat-heading = The cards in front of you
rules-mat = A card’s band names its categories, and it stays face up in a place of each. Every player has these places: { $categories }.
rules-total = Your total is the sum of the numbers in the corners of these cards.
rules-places = The dots show how many of a category’s places a card takes: ●○ is one of two.
rules-bonus = A bonus joins your total while your other cards meet its condition, or once for each of them that matches. It never counts towards a condition.
rules-tags = The labels on a card’s picture are its tags. Other cards can ask for them.
rules-play-heading = Playing a card
rules-target = Choose its target. Unless the card says otherwise, that is you.
rules-requires = The cards in front of you must meet each requirement, at this moment only.
rules-removes = The target discards every card in the categories that it removes.
rules-steal = Steal: pick a card of the named kind in front of the target, and lay it in front of you. It is not played again.
rules-destroy = Destroy: pick a card of the named kind in front of the target, and discard it.
rules-lay = Lay a card with a category in front of the target. Cards in its way are discarded: one that you pick, then the lowest values, oldest first. A discarded card leaves all its places.
rules-keeps = Everyone discards the cards whose lasting requirements their other cards no longer meet, until none is left. You may not play a card that would be lost so at once.
rules-points = Points are added to the target’s score at once.
rules-draw = If it lets you draw, draw that many cards.
rules-again = If it lets you move again, play or discard another card without drawing, up to three times in a turn.
rules-others-heading = Cards with no category
rules-one-shot = Such a card acts once and is discarded. It may not be played if it would change nothing.
rules-text-only = If a card has only words, read them out, do as they say, and discard it.
print-paper = Paper
print-only-ticked = Only the cards ticked in the list ({ $count })
print-save-ink = Save ink: no coloured grounds
print-make = Make the PDF…
file-name-cards = cards

## Help. In the pages, each line is a topic, a colon and its text.

help-pile =
    The rule: The first card starts the pile. Each later card goes on top if it shares the top card’s suit or its rank, but not both. Otherwise it is stuck for good.
    Your deck: Type or paste cards on the left, as C 8, 8♣ or eight of clubs, or drop a file on the window. The answer follows as you type.
    Step by step: The buttons at the bottom turn the cards one by one, and tell why each is placed or stuck.
    Beyond the count: Best order rearranges the deck to leave the fewest stuck, and Try it yourself lets you look for that order by hand. The chart shows how lucky this order is.
help-arena =
    The game: Two players get two Hungarian cards each and may ask for more. The higher total wins, but over 21 is a bust.
    Daring: It is the chance, in percent, that a player asks for a card. A basic player has one daring; an advanced one has a daring for each total.
    The arena: Run it, and random pairs play thousands of games. A dealt win rate is partly luck, so the exact one stands beside it.
    Tuning: Click a player, then drag the bars and watch the exact win rate follow. You can add the proven best strategy, or play a hand yourself.
help-table =
    Abilities: A category has room for one card, or for a few. A player’s total is the sum of their cards’ values and bonuses. A new card discards whatever is in its way.
    Playing a card: Drag it onto a player, or click it and then the player. To choose what it steals or replaces, put it on a card marked Pick. Before you let go, you see what it would do, or why it is refused.
    A game: On your turn you draw a card, then play one or discard one. After each round everyone scores their total; the highest score at the end wins.
    Free play: Anyone plays any card at any time. Click a name to change whose play it is, and tick cards to compare just those.
    Advice: In a game, tick Show to see each move’s chance to win. In free play, plays are ranked by how much they raise your lead. Click a line of the history to look back.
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

## The pile game's panel

deck-text = The deck, as text
deck-read-only = The deck is too long to edit here, and is shown as a list.
deck-hint = Type or paste cards above, as C 8, 8♣ or eight of clubs. You can also drop a file on the window.
deck-reading = Reading the deck
deck-has-fault = No answer until line { $line } is mended
line-fault = unclear
line-title = title
line-stuck = { $stuck } of { $cards } stuck
lines-to-mend = { $count } { $count ->
        [one] line
       *[other] lines
    } to mend
keep-cards = Keep only the cards
keep-cards-explained = Removes every line that is not a card, such as the exercise’s own text. It can be undone.
keep-cards-doubt = Line { $line }, “{ $text }”, stood among the cards and was removed too. If it was meant as a card, undo and mend it.
stuck-at-the-end = { $count ->
        [one] card is
       *[other] cards are
    } stuck at the end
best-leaves = The best order of these cards leaves { $count }.
best-already = No order with the same first card leaves fewer.
best-not-proven = The best order found leaves { $count }; with repeats, that is not proven best.
best-order = Best order
paste = Paste
random-deck = Random…
random-size = Number of cards
random-different = All different
random-repeats = With repeats
spelling-strict = Plain “C 8” spelling
spelling-strict-explained = This deck is in the exercise’s own spelling, so a student’s program can read it.
spelling-rewrite = Rewrite as “C 8”
spelling-rewrite-explained = A student’s program reads only the exercise’s own spelling, one card a line. This deck is not in it; click to rewrite it so.
tests = Tests…
tests-explained = Writes 01.in, 01.out and so on for checking students’ programs, beginning with the cases that wrong solutions fail.
tests-count = Number of cases
tests-write = Write to a folder…
case-one-card = A single card starts the pile and is not stuck.
case-twin = A card on its twin is stuck: suit and rank must not both match.
case-all-stuck = No card fits: all but the first are counted.
case-none-stuck = Every card fits: some by suit and some by rank.
case-stuck-card = A card that fits only a stuck card: compare with the top and not with the card read last.
case-first-card = A card that fits only the first card: the top changes with each card placed.
case-whole-deck = All 52 cards: every suit and rank is read.
case-random = Different cards in a random order.
case-repeats = Random cards with repeats: there may be more than 52.
solution-check = Check a solution…
solution-title = Check a solution
solution-explained = Runs your program on over a hundred decks. Each goes to its standard input, one card a line, and it must print the number of stuck cards.
solution-command = Command
solution-choose = Choose…
solution-choose-title = Choose the program
solution-command-note = Give a file’s whole path, in quotes if it has spaces. The command runs with your rights, with no shell, and is not saved.
solution-open-quote = a quote in the command is not closed
solution-seconds = Seconds allowed for each deck
solution-run = Run
solution-lay = Lay it on the felt
solution-cancelled = the check was cancelled
solution-missing = the program “{ $name }” was not found; give its path, or install it
solution-unstartable = “{ $name }” cannot be started: { $cause }. Source code must be compiled first, or follow what runs it, as in python3 pile.py
solution-passed = Passed: all { $decks } decks were answered rightly.
solution-line-end = The number has no line end after it, which the exercise asks for.
solution-wrong = The program gave a wrong answer.
solution-no-number = The program printed something other than a whole number alone.
solution-silent = The program printed nothing.
solution-unread = The program never read its standard input, where the deck is.
solution-crashed = The program crashed or ended with an error ({ $status }).
solution-hung = The program timed out: it hung for { $seconds } s, and was stopped.
solution-flooded = The program flooded its output, and was stopped.
solution-flooded-errors = The program flooded its error output, and was stopped.
solution-left-children = The program ended, but left a process running that kept its output open.
solution-smallest = The smallest deck found that shows it
solution-comparison = Expected { $expected }, got { $got }.
solution-nothing = nothing
solution-text = “{ $text }”
solution-output = Its output
solution-errors = Its error output
solution-mistake = Likely mistake: { $mistake }.
mistake-twin-fits = it lets a card fit on its twin, but suit and rank must not both match
mistake-only-suit = it matches only by suit, but the same rank fits too
mistake-only-rank = it matches only by rank, but the same suit fits too
mistake-needs-both = it wants both suit and rank to match, where exactly one must
mistake-nothing-fits = no card ever fits; see how it compares them (in Java, strings need equals, not ==)
mistake-everything-fits = it always prints 0, so no card is ever counted as stuck
mistake-previous = it compares with the previous card read, even a stuck one, and not with the top of the pile
mistake-first = it always compares with the first card, but a placed card becomes the top
mistake-counts-placed = it counts the placed cards, not the stuck ones
mistake-one-too-many = it always counts one too many, as when the first card is counted or the last line is read twice
mistake-one-too-few = it always counts one too few
mistake-drops-first = it drops the first line
mistake-drops-last = it drops the last line
mistake-stops-at-stuck = it gives up at the first stuck card, but later cards may still fit
mistake-stops-at-letter = it stops reading at T, J, Q, K or A, as when the rank is read as a number
mistake-letters-alike = it takes T, J, Q, K and A for one rank, as when the rank is read as a number
mistake-courts-alike = it takes T, J, Q and K for one rank
mistake-alike = it takes { $one } and { $other } for the same
mistake-never-matches = it misreads { $letter }, which never matches another { $letter }
mistake-skips = it skips the cards of rank { $letter }
luck-title = Stuck cards over many shuffles
luck-summary = This order beats { $share } of them; mean { $mean }.
luck-bar = { $stuck } stuck: { $share } of { $shuffles } shuffles
luck-too-large = This deck is too large to shuffle often enough here. The command pakli-cli deck luck can.
zone-to-come = To come · { $count }
zone-pile = Pile · { $count }
zone-card = Card { $number } of { $count }
zone-stuck = Stuck · { $count }
zone-stuck-so-far = Stuck so far · { $count }
step-start = Start
step-back = Back
step-play = Play
step-pause = Pause
step-next = Next
step-end = End
step-slider = Place in the deck
puzzle-try = Try it yourself
puzzle-leave = Leave the puzzle
puzzle-hand = Drag a card to the pile, or click it
puzzle-top = On top of the pile: { $card }
puzzle-left = { $count ->
        [one] card
       *[other] cards
    } still to lay
puzzle-solved = Well done: no order leaves fewer!
puzzle-laurel = Solved!
zone-more = { $count } more
hand-you-won = You won!
hand-winner = Winner
puzzle-refused = The { $card } does not fit on the { $top }: it must share the suit or the rank, but not both.
puzzle-hint = Hint
puzzle-hinted = Lay the { $card }. From here you can end with { $count } stuck.
puzzle-restart = Start over
puzzle-size-unit = cards
puzzle-new = New puzzle
puzzle-title = Puzzle { $number }
puzzle-title-own = Puzzle from your deck
puzzle-number = Puzzle number
puzzle-number-explained = A number gives everyone the same cards, so a class can share it.
puzzle-number-invalid = a puzzle’s number is from 1 to { $most }
puzzle-open = Play it
puzzle-record = You have solved { $solved } of { $begun } begun, { $unaided } without a hint.
puzzle-in-hand = in hand
puzzle-luck = Your pile beats { $share } of them; mean { $mean }.
puzzle-own-deck = Use my deck
puzzle-own-deck-limits = A puzzle takes a deck of 2 to { $most } cards, with no line to mend.

## The arena's panel: setting up

basic-players = Basic players
advanced-players = Advanced players
daring-range = Daring range
daring-lowest = Lowest daring
daring-highest = Highest daring
draw-players = Draw all players afresh
draw-players-explained = Edited players stay as they are when the seed or the range changes. This draws them all again; it can be undone.
seed-new = Pick a new seed
house-rules = House rules: { $name }…
card-values = Card values, alsó to ász
card-values-invalid = expected eight whole numbers, with commas between
courts = Courts
min-stand = Must draw below (0 for never)
ask-again = Ask again a player who has declined
deal-through = Deal through: shuffle only when out of cards
run-arena = Run the arena
player-to-edit = Player to edit
rename = Rename
rename-short = Name…
remove-player = Remove this player
strategy-text = Daring settings, as a code
strategy-explained = A daring, then any exceptions by total: 60, or 50,14=70,17-20=0. Any exception makes the player advanced.
daring-at = Daring { $totals }
daring-bars = Daring by total: { $daring } at { $total }
daring-bars-explained = The chance of asking for a card at each total. Drag the bars, or use the arrow keys.
exact-in-field = Exact win rate in this field
final-totals = Final totals
final-bust = Bust
final-busts = busts { $chance }
add-best = Add best strategy
add-best-explained = Adds the strategy that wins most often against this field, proven best among all that go by the total.
best-player = Best Bori
add-unbeatable = Add unbeatable
add-unbeatable-explained = Adds the strategy that no other beats in a duel. It need not win most often against this field.
unbeatable-player = Unbeatable Ubul
unbeatable-edge = In a million games, no strategy by totals can expect to outscore it by more than { $games }.
unbeatable-nearly = With these card values it is only nearly unbeatable: in a million games, its best rival can expect to lead by { $games } wins.

## The arena's panel: results

arena-running = The games are being dealt…
arena-weighing = Working out the exact figures…
arena-not-run = Run the arena to see who wins.
best-five = The best five
run-summary = { $games } { $games ->
        [one] game
       *[other] games
    } · seed { $seed } · rules: { $rules }
results-stale = The setup has changed since this run. Run the arena again to see the effect.
export-csv = Export CSV…
file-name-results = results
copy = Copy
copied = Copied
copy-best-five = Copy the best five with their daring settings
player-summary = { $rank }. { $name }: won { $rate } of { $games } { $games ->
        [one] game
       *[other] games
    }. { $strategy }
daring-is = Daring { $daring }
by-total = by total
column-player = Player
column-daring = Daring
column-games = Games
column-wins = Wins
column-busts = Busts
column-losses = Losses
column-draws = Draws
column-win-rate = Win rate
column-exact = Exact
thousands = { $figure } k
millions = { $figure } M
billions = { $figure } B
chart-by-daring = Win rate by daring
chart-legend-exact = Dots: basic players, with 95% intervals. Line: exact.
chart-legend-dealt = Basic players, with 95% intervals. Dealt figures only.
chart-player = { $name }, daring { $daring }: { $rate } ({ $low } to { $high })
chart-exact = Daring { $daring }: exactly { $rate }
chart-summary = The best basic player has daring { $daring } and won { $rate }.
map-title = Who beats whom, exactly
map-legend = Blue: player leads. Orange: opponent. Click for odds.
map-rows = Players
map-columns = Opponents, strongest first
map-summary = Map of who beats whom; the arrow keys choose a duel. { $duel }
duel-title = The exact odds of one game
map-cell =
    { $first } wins { $wins }
    { $second } wins { $loses }

## The arena's panel: playing a hand

hand-play = Play a hand
hand-leave = Show results
hand-mode-play = I play
hand-mode-watch = I watch
hand-stand-in = Player in your place
hand-opponent-hint = The opponent is the player chosen on the left.
hand-clear = Clear the tally
hand-you = You
hand-card = Take a card
hand-stand = Stand
hand-deal = Deal again
hand-waiting = Waiting…
hand-took = Took a card
hand-stood = Stands
hand-total = Total { $total }
hand-deck = { $count } { $count ->
        [one] card
       *[other] cards
    } left
decision-took = { $totals }: roll { $roll } ≤ daring { $daring }, takes a card
decision-stood = { $totals }: roll { $roll } > daring { $daring }, stands
decision-forced = { $totals }: must take a card
decision-explained = Each answer is a roll from 1 to 100. If it is no more than the daring, the player takes a card.
hand-show-risk = Show the chance of busting
hand-risk = The next card busts with a chance of { $chance }: { $busting } of the { $unseen } cards that this player has not seen.
hand-tally = Wins { $wins } · Busts { $busts } · Losses { $losses } · Draws { $draws }
outcome-win = Win
outcome-bust = Bust
outcome-loss = Loss
outcome-draw = Draw

## The card table's panel

new-table = New table…
balance = Balance
balance-set = Balance…
view-cards = Cards
round-of = Round { $round } of { $rounds } · { $player } goes first
mat-summary = { $player }, total { $total }: { $abilities }
role-acting = Playing now
role-waiting = Click to switch
role-to-move = To move
role-your-turn = Your turn
role-again = Moves again
role-winner = Winner
plate-rate = { $total } a round
plate-leads = in the lead
plate-points = { $value } { $count ->
        [one] point
       *[other] points
    }
total = total
score = points
points = { $score } { $score ->
        [one] point
       *[other] points
    }
slot-discarded = Discarded
slot-stolen = Stolen
slot-pick = Pick
slot-pick-card = Pick { $card } of { $player }
slot-card = { $card } of { $player }, worth { $value }
slot-bonus = Worth { $value } here, with a bonus of { $bonus }.
slot-from = From { $player }
slot-stolen-by = stolen by { $player }
slot-discarded-by = lost to { $player }
news = Since your turn: { $deeds }
news-stole = { $player } stole your { $card }
news-discarded = { $player } made you discard { $card }
news-laid = { $player } played { $card } on you
news-scored = { $value } { $count ->
        [one] point
       *[other] points
    } from { $player }
draw-pile = Draw · { $count }
discards = Discards · { $count }
discards-explained = Drag a card here to discard it, or click to look through.
preview-discard = Discard this card
preview-steals = Steals { $card } from { $player }
preview-draws = You draw { $cards } { $cards ->
        [one] card
       *[other] cards
    }
preview-again = You move again
preview-not-again = No extra move: the turn has had its last, or no card is left to play
preview-only-in-a-game = Points, draws and extra moves count only in a game
preview-text = Shown to all, for the players to apply
preview-nothing = Nothing would come of it now
read-out-note = Pakli does not carry out this card. Do what it says yourselves.
shelf-title = { $player } plays: drag a card onto a player
hand-title-to-move = { $player }’s turn: drag a card onto a player, or to the discards
hand-title-again = { $player } moves again: play or discard one more card
bot-plays = { $player } plays { $play }
bot-discards = { $player } discards { $card }
bot-skip = Skip ahead
bot-skip-explained = A click anywhere on the table does the same. The pace of the bots is in the menu.
search = Search cards
search-empty = No card matches the search.
order = Order of the cards
order-set = Set order
order-name = By name
order-value = By value
order-copies = By copies
order-category = By category
filter = Show only a category or a tag
filter-all = All cards
filter-tag = Tag: { $tag }
set-shown = Showing { $shown } of { $cards }
listed-value = { $card }, value { $value }
gallery = Gallery
gallery-explained = Every card’s face, in place of the large card and the categories
gallery-keys = Faces of the cards. The arrow keys choose one.
gallery-empty = No cards to show.
tick-card = Compare { $card }
untick-all = Untick { $count }
tag-not-yet = Not yet
tag-no-target = No target
tag-best = Best { $gain }
tag-best-discard = Discard { $chance }
cover-pass = Pass the computer to { $player }
cover-bot = { $player } is thinking…
cover-lift = Show my hand
advice = Advice
advice-ticked = Advice, from { $count } ticked
advice-show = Show
advice-waiting = Advice comes when it is your move.
advice-option = Play { $play }, gain { $gain }. { $change }; { $lead }
advice-click = Your lead is your total minus the best opponent’s. Click to play this.
advice-by-chance = Advice: chance to win
advice-working = Trying out the moves…
advice-too-close = The first two are too close to call.
advice-discard = Discard { $card }
advice-discard-explained = The mats stay as they are
advice-chance-option = { $play }, { $chance } to win. { $change }
advice-chance-click = An estimate from trial games, with only what you can see. Click to make this move.
plan-title = Plan for the largest lead: { $gain }
plan-unlocks = { $key } unlocks { $card }.
plan-refused = There are too many cards to look for a plan. Tick some to plan with those.
history = History
history-copy = Copy the whole history as text
history-copy-exercise = Copy as in the exercise
history-copy-exercise-explained = Copy what the exercise’s program prints: after each play the discards, then the abilities
history-ahead = The moves are ready. Redo plays them one by one.
history-empty = No move has been made yet.
history-round = Round { $round }
after-move = The table after { $moves } { $moves ->
        [one] move
       *[other] moves
    }
looking-back = Looking back: the table after move { $moves }
back-to-now = Back to now
undo-other-title = Take back another player’s move?
undo-other-text = The last move was { $player }’s, who will get to choose again. Do this only if everyone agrees.
undo-other = Take it back
play-again = Play again
end-all-mats = All players
end-ranking = Ranking
match-tally = won { $won } of { $games } games
scores-by-round = Scores by round
score-after = { $player }: { $score } after round { $round }

## The card workshop's panel

new-card = New card
new-category = New category
new-tag = New tag
set-name = Name of the card set
set-explained = Card set: editing it never changes a saved game.
card-add = Add
card-duplicate = Duplicate
tick-to-print = Print { $card }
import = Import…
paste-rows = Paste rows
try-at-table = Try at the table
mend-first = Mend the cards marked ⚠ first.
problem-count = { $count } { $count ->
        [one] card has a problem
       *[other] cards have problems
    }
cards-taken = { $count } { $count ->
        [one] card was
       *[other] cards were
    } taken from the sheet. This can be undone.
form-gives = Gives
form-add-category = + Category
form-given = Category { $number }
form-value = Value { $number }
form-required = Requirement { $number }
form-removed = Removal { $number }
form-places = Places taken { $number }
form-takes = { $takes } of { $of } places
form-add-rule = Add a rule…
form-add-requirement = Requirement to play it
form-add-removal = Remove a category
form-add-tag = Tag that other cards can ask for
form-with-category = Only for a card with a category
form-add-keeps = Requirement to keep it
form-add-extra-if = Bonus on a condition
form-add-extra-per = Bonus for each card of a kind
form-without-category = Only for a card with no category
form-tags = Tags
form-tag = Tag { $number }
form-known-tags = Tags in use
form-requires = Can be played only if the player
form-keeps = Stays only while its holder
form-kept = Lasting requirement { $number }
form-and = and
form-or = or
form-add-or = + Or
form-alternative = { $rule }, alternative { $number }
form-extras = Bonuses
form-extra = Bonus { $number }
form-extra-size = Size of { $rule }
form-extra-if = while its holder
form-extra-per = for each other card of this kind
form-actions = When played
form-steal = Steal a card
form-destroy = Destroy a card
form-points = Add to the target’s score
form-draw = Draw cards
form-again = Move again
form-text-only = This is a text-only card. When it is played, the players apply its text themselves. Advice and bots pass it over.
form-drop = Take off: { $name }
has-category = has category
has-at-least = has at least
has-card = has card
has-tag = has tag
lacks-category = lacks category
lacks-at-least = has less than
lacks-card = lacks card
lacks-tag = lacks tag
need-any = Any
need-tag = Tag
need-category = Category
need-at-least = At least
need-card = Card
category-name = Name of the category { $name }
category-look = Colour and symbol of { $name }
category-places = Places
category-size = Places in { $name }
places-explained = How many places a player has in the category, such as two for hands. A card takes one or more of them.
category-taken = another category has that name
colour = Colour
colour-numbered = Colour { $number }
symbol = Symbol
symbol-names = Helmet, Shield, Sword, Boot, Gem, Star, Heart, Crown, Drop, Key, Flag, Potion, Bolt
look-automatic = Choose for me
