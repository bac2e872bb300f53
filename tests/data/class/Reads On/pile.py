top, stuck = input().split(), 0
while True:
    card = input().split()
    if (card[0] == top[0]) != (card[1] == top[1]):
        top = card
    else:
        stuck += 1
print(stuck)
