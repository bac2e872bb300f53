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
bot-random = Easy bot
bot-greedy = Normal bot
bot-planner = Hard bot
target-self = On oneself
target-opponent = On an opponent
target-any = On anyone
target-opponents = On all opponents
target-everyone = On everyone
card-needs = Needs { $needs }
card-removes = Removes { $categories }
card-tags = Tags: { $tags }
card-text-only = Do as it says
rule-or = { $first } or { $second }
rule-extra-per = { $value } for each other { $need } card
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
abilities-with-bonuses = { $abilities }; bonuses: { $bonuses }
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
finding-never-unlocked = These cards were never unlocked: no bot met their requirements while holding one:
finding-unlocks-others = These cards raised no lead by themselves, and are there to unlock others:
finding-too-few-games = These cards were drawn in too few games to say:
finding-decisive = These cards decide games. With one in the opening hand, the odds of winning are over { $odds } times the usual:
finding-not-judged = These cards have only a text, which bots cannot play, so they are not judged:
finding-none = Every card drawn is worth playing at times, and none decides games.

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
tag-no-target = Needs a target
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
card-only-if = Only if { $clause }
card-keeps = Stays only while { $clause }
rule-at-least = { $category } worth { $least } or more
rule-not = no { $need }
rule-having = you have { $need }
rule-lacking = you have no { $need }
rule-extra-if = { $value } if { $clause }
tag-waits = Needs { $need }
tag-not-yet = Not yet
tag-grows = Wants { $need }
game-goal = The most points after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } wins. After every round, each player scores what the cards in front of them are worth, so an early card scores many times.
hand-title-first = { $player }’s turn: drag a card onto your own row, where it scores every round
hand-title-stuck = { $player }’s turn: none of these can be played yet, so drag one to the discards
log-round-score = After round { $round }: { $scores }
reason-prepares = Prepares { $card }: { $more } a round
reason-gains = { $gain } lead for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }: { $sum } in all
reason-again = Costs no move
reason-once = Acts once, and could wait
reason-promises = Nothing yet; later cards build on it
reason-waits = Keeps your other cards for later
tag-grows-later = Grows later
