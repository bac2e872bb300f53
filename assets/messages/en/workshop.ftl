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
tune-bonus = { $card }: its bonus of { $from } becomes “{ $rule }”
tune-points = { $card }: the points that it gives go from { $from } to { $to }
tune-effect = Whoever starts with { $cards } wins { $before } of { $seats }-player games, and after the change { $after }.
tune-new-text = Its text becomes: “{ $text }”
tune-needless = No card decides games, and no value needs changing.
tune-unsure = No card was seen to decide games, but { $games } games are too few to judge them all.
tune-confirmed = With { $count ->
        [one] this change
       *[other] all these changes
    } no card decides games.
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
reload-edits-stay = What you did in the form stays: { $names }
reload-undo-edits = Undo my edits, and take the sheet as it is
reload-conflicts = Changed both here and in the sheet. Which should stay?
reload-here = Here: { $text }
reload-in-sheet = Sheet: { $text }
reload-all-from-sheet = Take all of these from the sheet
reload-is-deleted = deleted
reload-is-changed = changed
reload-unread = Cells to mend
reload-kept-pictures = Cards that keep the set’s copy of their picture, as its file cannot be read: { $count }.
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
rules-end-by-players = After { $rounds } rounds, or { $five } with five players, the highest score wins. A tie is shared.
rules-end = After { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}, the highest score wins. A tie is shared.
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
finding-pair = These two decide games as a pair. Whoever starts with both wins { $chance } of { $seats }-player games:
tune-value = { $card }: its value as { $category } goes from { $from } to { $to }
tune-too-weak = It is never worth playing.
tune-near-best = The best of the other cards, { $card }, gives { $chance }.
tune-near-weakest = The weakest of the other cards, { $card }, gives { $chance }.
tune-cannot-raise = No value makes these cards worth playing, so change their rules: { $cards }.
balance-all-tables = Every table from 2 to 6 seats
balance-table = Seats
