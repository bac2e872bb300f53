import sys

cards = [line.split() for line in sys.stdin if line.strip()]
top, stuck = cards[0], 0
for card in cards[1:]:
    if card[0] != top[0] and card[1] != top[1]:
        stuck += 1
    top = card
print(stuck)
