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
doubt = Luck plays a part: places { $places } are too close to tell apart in { $games } { $games ->
        [one] game
       *[other] games
    }. { $remedy }
doubt-none = { $games } games are enough to tell the best places apart.
remedy-games = About { $games } games would do.
remedy-beyond = Even the longest run would not.
remedy-equals = No run can: they are exactly as good.
remedy-unknown = Four times the games would halve the margins.

## Checking a student's results

tallies-uneven = this does not fall into the header’s { $columns } columns; give each a value, and set them apart by two spaces, a tab or a semicolon
tallies-column-twice = an earlier column means the same; rename or remove one of them
tallies-empty = the cell is empty; every player needs a figure in this column
tallies-not-a-count = expected a count: a whole number from 0 to { $most }
tallies-not-a-daring = expected a whole percentage from 1 to 100, or a strategy like 50,14=70
tallies-wins-above-games = more wins than the player’s games ({ $games })
tallies-total-above = the listed players’ games add up to only { $games }, so some players are missing
tallies-sheet = several sheets have results; the longest, “{ $name }”, was read
tallies-passed-over = rows left out as totals, remarks or repeats: { $rows }
unsound-players = the check needs a row for each of 2 to { $most } players, and found { $count }
unsound-odd = the games add up to { $games }, an odd number, though each game has two players; either the list is not everyone who played, or some games are counted for only one of the two
unsound-unopposed = row { $row }: this player has more games ({ $games }) than all the others together ({ $others }); either the list is not everyone who played, or games are miscounted
unsound-few-games = too few games to tell anything ({ $games }); the check needs at least { $least }, and the more the better
verdict-fits = The results fit the rules
verdict-fits-none = The results fit no reading of the rules
verdict-size = { $players } players, { $games } games
verdict-readings = Readings that fit
verdict-asked-once = not asked again
verdict-either = { $one }, or { $other }
verdict-any-aces = any rule for two aces
verdict-furthest = Furthest from their expected { $count } ({ $aces })
verdict-player = Player
verdict-daring = Daring
verdict-games = Games
verdict-expected = Expected
verdict-got = Got
verdict-gap = Off by
verdict-row = Row { $row }
verdict-everyone = Everyone’s { $count }
verdict-more-wins = There are more wins than games. Does a draw, or a game in which both bust, count as a win?
verdict-mistaken-values = They would fit if the cards, alsó to ász, were worth { $values }.
verdict-bust-as-loss = The program seems to count a bust as a loss. Going over 21 is a bust; a loss is 21 or less against a higher hand.
verdict-bust-also-as-loss = The program seems to count a bust as a loss too. Going over 21 is only a bust; a loss is 21 or less against a higher hand.
verdict-loss-as-bust = The program seems to count a loss as a bust. Only going over 21 is a bust.
verdict-swapped = The busts and the losses seem to be swapped. Going over 21 is a bust; a loss is 21 or less against a higher hand.
verdict-both-bust-as-win = The program seems to count a game in which both go over 21 as a win. Nobody wins it.
verdict-both-bust-as-loss = The program seems to count a game in which both go over 21 as a loss. A loss is 21 or less against a higher hand.
verdict-both-bust-uncounted = The program seems to count a game in which both go over 21 as neither a bust nor a draw.
verdict-draw-as-win = The program seems to count a draw as a win. With equal totals nobody wins.
verdict-draw-as-loss = The program seems to count a draw as a loss. With equal totals nobody loses.
verdict-no-draws = The wins, busts and losses alone make up everyone’s games. Equal totals are a draw, which counts as a game and as none of those.
verdict-miscounted = In row { $row } the { $counts } add up to { $sum }, but the games are { $games }. Players whose counts do not add up: { $players }.
verdict-off = Further off than luck explains: the { $counts }.
verdict-wins = wins
verdict-busts = busts
verdict-losses = losses
verdict-draws = draws
verdict-both-bust-as-draw = A game in which both go over 21 is taken to be a draw, which the exercise allows.
verdict-not-given = No column counts the { $counts }, so they were not judged.
verdict-no-proof = These gaps can be luck. A small slip shows only in a longer run.
verdict-whole-settings = An advanced player needs their whole strategy in the list, as in 50,14=70,19=20.
verdict-everyone-listed = The list is taken to be everyone who played, not only the best five.
check-arena = Check a solution…
check-arena-title = Check a solution’s results
check-arena-explained = Paste what the program printed, or open its file. The best five with their daring settings are enough. Every player’s wins and games give a surer verdict.
check-arena-text = The program’s results
check-arena-sample = 1. Player 22: daring 50 {"{"}14: 70, 19: 20{"}"}, won 475/788
    2. Player 7: daring 23, won 450/828
    …
check-arena-open = Open a file…
check-arena-run = Check
tallies-no-players = no player was found; expected a line for each of the best five, like “Player 7: daring 23, won 450/828”, or a table with “daring”, “wins” and “games” above it
tallies-unexplained = it is not clear what this number is; label it, as in “daring: 60”, “won: 475/788” or “rate: 60.3%”, and write a daring at a total as “14: 70”
tallies-no-daring = this player has no daring; label it, as in “daring: 60”, since a number after a name is taken for a part of the name
tallies-no-games = this player has the wins but not the games; print both, as in 475/788
tallies-not-a-rate = expected a win rate, like 60.3% or 0.603
tallies-rate-disagrees = this is not { $wins } wins divided by { $games } games; the exercise divides the wins by all games, draws included
tallies-total-twice = the total { $total } already has a daring; begin each player with a rank, a name or their daring
unsound-not-five = expected the best five, or everyone with their wins and games, but found { $count } (on lines { $rows })
unsound-unrated = line { $row }: this player has no win rate, though others have one
unsound-no-settings = all five seem to be advanced players, and none has both a default daring and the darings by total, as in 50,14=70,19=20
verdict-compared = Compared with
verdict-bust-can-win = The program seems to let a player who is over 21 win. A bust never wins, even against another bust.
verdict-one-card = The program seems to give a player one extra card at most. The dealer asks until neither wants another.
verdict-first-wins-ties = The program seems to let one player, such as the first, win a tie, or to leave ties out of the games. A tie is a game that nobody wins.
verdict-daring-reversed = The program seems to use the daring backwards. A daring of 70 asks for a card 70 times in 100.
verdict-worst-five = These seem to be the worst five. Is the list sorted the wrong way round?
five-fits = A right program could print these best five
five-settings-fit = These settings could be those of the best five
five-fits-none = A right program would hardly print these best five
five-size = taken as the best of 25
five-read = The five, as they were read
five-line = Line
five-won = Won
five-typical = Usual rate
five-hidden = not all given
five-unexplained = No known mistake explains them. Compare each player with their usual rate below.
five-or-else = Or else: { $mistake }
verdict-suspected = It may be luck, but read the code. { $mistake }
five-only-settings = No win rates are printed, so only the choice of the five was judged. Most wrong programs pass that too.
five-cannot-tell = These five lines cannot rule out these mistakes: { $mistakes }.
five-hides-bust = one of two busts wins
five-hides-one-card = one extra card at most
five-hides-ties = the first player wins ties
five-hidden-rows = Not judged, as advanced players whose default daring or darings by total are missing: lines { $rows }.
five-unusual-daring = On line { $row } the daring is outside the exercise’s { $low } to { $high }.
five-unusual-games = Each played about { $games } games, where the exercise gives about { $usual }.
five-usual-games = Each is taken to have played about { $usual } games, as in the exercise.
five-print-everyone = For a surer verdict, print all 25 players with their wins and games.

## The arena's panel: setting up

basic-players = Basic players
advanced-players = Advanced players
daring-range = Daring range
daring-lowest = Lowest daring
daring-highest = Highest daring
draw-players = Draw all players afresh
draw-players-explained = Edited players stay as they are when the seed or the range changes. This draws them all again; it can be undone.
arena-seed = Seed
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
strategy-explained = 50,14=70,17-20=0 means daring 50, but 70 at a total of 14, and 0 from 17 to 20.
daring-at = Daring { $totals }
daring-bars = Daring by total: { $daring } at { $total }
daring-bars-explained = The chance of asking for a card at each total. Drag the bars, or use the arrow keys.
exact-in-field = Win rate in the long run
final-totals = Final totals
final-bust = Bust
final-busts = busts { $chance }
add-best = Add the best against these players
add-best-explained = Wins more games in this arena than any other daring settings could. It makes use of these players’ faults, so a good player may still beat it one against one.
best-player = Best Bori
add-unbeatable = Add the unbeatable one
add-unbeatable-explained = One against one, nobody beats it in the long run. It plays safe, so in this arena it may not come first.
unbeatable-player = Unbeatable Ubul
unbeatable-edge = In a million games, no strategy by totals can expect to outscore it by more than { $games }.
unbeatable-nearly = With these card values it is only nearly unbeatable: in a million games, its best rival can expect to lead by { $games } wins.

## The arena's panel: results

arena-running = The games are being dealt…
arena-weighing = Working out the exact figures…
arena-not-run = Run the arena to see who wins.
best-five = The best five
everyone-page = Everyone, with charts
winner-is = { $name } did best, and won { $wins } of { $games } { $games ->
        [one] game
       *[other] games
    }: { $rate }.
daring-explained = A player’s daring is their chance of asking for another card. A basic player has one daring, and an advanced player has one for each total of the cards in hand.
won-rate = won { $rate }
wins-of-games = { $wins } of { $games } games
settings-basic = Daring { $daring }: takes a card { $daring } times in 100, at any total below 21.
settings-advanced = Takes a card: { $strategy }.
basic-best-and-worst = Among the basic players, daring { $best } won the most ({ $high }) and daring { $worst } the least ({ $low }).
bars-explained = The chance of asking for a card at each total
bars-title = Daring at each total. Drag a bar.
run-repeat = The same settings and seed always give the same games, so nothing has changed.
run-new-seed = Run with a new seed
strategy-show = Type the settings as a code
add-champion = Add a champion…
run-summary = { $games } { $games ->
        [one] game
       *[other] games
    } among { $players } players · seed { $seed } · rules: { $rules }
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
