## In the window

phones-start = Play on phones
phones-stop = Stop
phones-scan = Point a phone’s camera here to take a seat
phones-scan-more = No app and no account. The phone must be on the same Wi-Fi.
phones-no-network = This computer is on no network, so only its own browser can take a seat.
phones-code = The code that phones scan
phones-show-code = Show the code
phones-hide-code = Hide the code
phones-copy = Copy the link
phones-new-code = New code
phones-new-code-explained = The old code stops working, and everyone scans again.
phones-help = No phone gets through?
phones-help-text =
    Put the phone on the same Wi-Fi as this computer, and not on a guest one: those keep devices apart.
    If the firewall asks whether Pakli may use the network, allow it for private networks. That may need an administrator.
    Turn off any VPN, or try another of this computer’s addresses:
phones-seat-free = { $player }: no phone
phones-seat-connected = { $player }: connected
phones-seat-away = { $player }: away
phones-free-seat = Free the seat
phones-by-hand = Play it on this screen too
phones-stopped = Phones were turned off, as this table has other players.
phones-no-hands = phones need a game with people in it, or an open table
phones-cannot-listen = could not listen on { $address }: { $why }

## On the page

phone-choose-seat = Who are you?
phone-taken = Taken
phone-tab-hand = Hand
phone-tab-table = Table
phone-hand-empty = Your hand is empty.
phone-back = Back
phone-more = More…
phone-leave = Give up this seat
phone-offline = No connection to the table. Trying again…
phone-play-on = Play on { $player }
phone-pick = Then pick a card
phone-take-turn = Take the turn
phone-no-seat = Take a seat first.
phone-seat-taken = That seat is taken.
phone-stale = The table changed meanwhile, so nothing was done. Try again.
phone-not-saved = The computer has not saved the move yet. Look at its screen.
cover-no-phone = { $player } has not joined on a phone
