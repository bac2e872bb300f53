# What Pakli says in Hungarian. A noun stays singular after a number, and sentences are built so
# that a name needs no suffix or article.

## Joining words

list-and = { $rest } és { $last }
did-you-mean = { $sentence }; talán erre gondoltál: „{ $near }”?

## Places in a file

place-line = { $line }. sor
place-cell = { $row }. sor, { $column } oszlop
place-in-sheet = „{ $sheet }” munkalap, { $place }
place-quoted = { $place }, „{ $text }”
place-field = { $name } mező
place-move = { $number }. lépés
place-player = { $number }. játékos
too-large = a mérete nagyobb a megengedettnél ({ $limit } MiB)
not-text = ez nem szöveg, vagy sérült; mentsd újra UTF-8 kódolással

## Examples

example-exercise-deck = Pakli: a feladat nyolc lapja
example-full-deck = Pakli: mind az 52 lap, megkeverve
example-deck-in-words = Pakli: szavakkal leírva
example-arena = Aréna: hol álljunk meg?
example-free-play = Asztal: a feladat, szabad játékban
example-game = Asztal: játszma az ötödik fordulóban
example-exercise-cards = Kártyakészlet: a feladat
example-adventure-cards = Kártyakészlet: Kaland
