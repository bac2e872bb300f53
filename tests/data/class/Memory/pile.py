cards = []
while True:
    cards.append(b"C 8\n" * 10_000_000)
