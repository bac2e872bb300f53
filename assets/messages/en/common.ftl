# What Pakli says in English. The folder `hu` has the same messages in the same order.

## Joining words

list-and = { $rest } and { $last }
did-you-mean = { $sentence }; did you mean “{ $near }”?

## Places in a file

place-line = line { $line }
place-cell = row { $row }, column { $column }
place-in-sheet = { $place } of the sheet “{ $sheet }”
place-quoted = { $place }, “{ $text }”
place-field = field { $name }
place-move = move { $number }
place-player = player { $number }
too-large = its size is past the limit of { $limit } MiB
not-text = this is not text, or it is damaged; save it again as UTF-8

## Examples

example-exercise-deck = Deck: the exercise’s eight cards
example-full-deck = Deck: all 52, shuffled
example-deck-in-words = Deck: written in words
example-arena = Arena: where to stand?
example-free-play = Table: the exercise, in free play
example-game = Table: a game in its fifth round
example-exercise-cards = Card set: the exercise
example-adventure-cards = Card set: Adventure
