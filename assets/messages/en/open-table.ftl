## The open table: places and cards

open-draw-pile = the draw pile
open-discards = the discards
open-own-draw-pile = { $player }’s draw pile
open-own-discards = { $player }’s discards
open-hand = { $player }’s hand
open-row = { $player }’s row
open-middle = the middle
open-top-of = the top of { $place }
open-bottom-of = the bottom of { $place }
open-before = before { $card }
open-onto = onto { $card }
open-a-card = a card
open-is-face-down = face down
open-is-sideways = sideways
open-is-shown = shown
open-has-counters = { $count } { $count ->
        [one] counter
       *[other] counters
    }
pack-french = French deck (52 cards)
pack-hungarian = Hungarian deck (32 cards)

## Menus

offer-play = Play
offer-play-all = Play them all
offer-play-face-down = Play face down
offer-to-middle = To the middle
offer-take = Take into the hand
offer-take-trick = Take them as a trick
offer-take-random = Take a random card
offer-discard = Discard
offer-discard-all = Discard them all
offer-left = One place to the left
offer-draw = Draw a card
offer-shuffle = Shuffle
offer-shuffle-back = Shuffle the discards back in
offer-shuffle-under = Shuffle the discards, and put them under
offer-gather = Gather all its cards, and shuffle
offer-search = Search
offer-stop-looking = Stop looking
offer-sideways = Turn sideways
offer-upright = Turn upright
offer-straighten = Turn them all upright
offer-face-up = Turn face up
offer-face-down = Turn face down
offer-mark = Counter { $change }
offer-show-nobody = Nobody any more
offer-show-all = Everyone
offer-dice = { $count } × { $sides }-sided
offer-give-turn = Give the turn to { $player }
group-move-to = Move to
group-stack-on = Stack on
group-whole-stack = The whole stack
group-show = Show to
group-draw = Draw several
group-deal = Deal to each
group-look = Look at the top
group-roll = Roll dice

## The log

did-play = { $player } played { $cards }
did-play-middle = { $player } played { $cards } to the middle
did-discard = { $player } discarded { $cards }
did-arrange = { $player } moved { $cards } within { $place }
did-move = { $player } moved { $cards } from { $from } to { $to }
did-draw = { $player } drew { $count ->
        [one] a card
       *[other] { $count } cards
    } from { $pile }
did-deal = { $player } dealt { $count } to each from { $pile }
did-shuffle = { $player } shuffled { $pile }
did-shuffle-back = { $player } shuffled the discards into { $pile }
did-shuffle-under = { $player } shuffled the discards and put them under { $pile }
did-gather = { $player } gathered and shuffled { $pile }
did-look = { $player } looked at the top { $count ->
        [one] card
       *[other] { $count } cards
    } of { $pile }
did-search = { $player } searched { $pile }
did-stop-looking = { $player } stopped looking
did-sideways = { $player } turned { $card } sideways
did-upright = { $player } turned { $card } upright
did-straighten = { $player } turned the cards in { $place } upright
did-face-down = { $player } turned { $card } face down
did-face-up = { $player } turned { $card } face up
did-mark = { $player } set the counters on { $card } to { $count }
did-take-random = { $player } took a random card from { $other }’s hand
did-show = { $player } showed a card to { $other }
did-show-all = { $player } showed { $card } to everyone
did-hide = { $player } stopped showing a card
did-count = { $player }’s { $counter }: { $before } → { $now }
did-add-counter = { $player } added the counter { $counter }
did-roll = { $player } rolled { $dice }
did-give-turn = { $player }’s turn

## Refusals

open-refused-empty = there is no card in { $place }
open-refused-too-few = that takes { $needed } cards, and there { $has ->
        [one] is
       *[other] are
    } only { $has } in { $place }
open-refused-cards-missing = there are too few cards for that
open-refused-hand = only { $player } can choose among the cards of that hand; others take one at random
open-refused-foreign = that card, place or player is not at this table
open-refused-buried = only the top card of a draw pile can be taken; search the pile for another
open-refused-not-in-a-row = only cards in a row or in the middle can be turned, stacked or marked
open-refused-own-hand = that is your own hand
open-refused-no-change = that would change nothing
open-refused-range = that number is out of range
open-refused-counters = a table has at most { $most } counters
open-refused-counter-name = each counter needs a name of its own, of 1 to { $most } characters
open-start-seats = an open table has from 1 to { $most } players, not { $count }
open-start-no-cards = no card would be on the table
open-start-too-many = { $count } cards are past the open table’s limit of { $most }; leave a deck out
open-start-too-few = dealing takes { $needed } cards, and the pile has { $has }

## Laying one

mode-open = Open table
mode-open-explained = Any card game, for 1 to 8 people. You apply the rules; Pakli shuffles, deals, hides and counts.
deck-use-pile = One draw pile
deck-use-each = A pile for each player
deck-use-stacks = Stacks in the middle
deck-use-out = Left out
setup-deck-use = How { $deck } is laid
setup-deal = Deal
setup-deal-from = Cards dealt from { $deck }
setup-times = How many of { $deck }
setup-more = Own piles, counters and dice
setup-own = Each player’s own pile starts with
setup-own-add = Add a card…
setup-own-copies = Copies of { $card }
setup-own-deal = Deal from each own pile
setup-remove = Remove { $name }
setup-counters = Counters
setup-counter-name = Name of counter { $number }
setup-counter-start = Counter { $number } starts at
setup-dice = Dice
setup-sides = Sides
counter-usual = Points
offer-open = Any card game
offer-open-text = The French or Hungarian deck, or cards from your own spreadsheet. You apply the rules.
import-play = Play

## The panel

open-add-counter = Add a counter
open-counter-new = New counter…
open-counter-name = Name
open-counter-start = Starts at
open-counter-more = { $player }’s { $counter } +1
open-counter-less = { $player }’s { $counter } −1
open-counter = { $player }’s { $counter }: { $value }
open-draw-caption = Draw
open-discards-caption = Discards
open-pile-menu = Menu of { $place }
open-stack = Stack of { $count }, with { $card } on top
open-sit = Sit as { $player }
open-sits = { $player }, at the screen
open-hand-title = { $player }’s hand: drag a card anywhere, or click it
open-hand-empty = Click a pile to draw a card.
open-hand-menu = Whole hand
open-cover-again = Hide
open-pass = Pass the turn to { $player }
open-roll = Roll the dice: { $dice }
open-spread = Spread out
open-shuffle-close = Shuffle and close
open-note = Note…
open-note-title = Note on { $card }
open-note-explained = It shows beside the card in the workshop.
open-note-keep = Keep the note
open-edit-cards = Edit the cards
open-new-faces = { $count } { $count ->
        [one] card has
       *[other] cards have
    } changed in the workshop.
open-take-faces = Use the new faces
open-not-now = Not now
open-faces-taken = The cards have their new faces.
form-play-note = Note from play
form-tally = Times drawn: { $drawn }. Times played: { $played }.
keys-open-table = On a card of an open table: sideways, face down, counters, play, note
cover-phone = { $player }’s hand is on a phone
open-hand-count = { $cards } in hand
