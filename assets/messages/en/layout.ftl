## Decks, layouts and slots

view-layout = Layout
deck-unnamed = Cards
layout-classic = Classic
layout-numbers = Numbers
layout-full-picture = Full picture
layout-words = Words
slot-title = Title
slot-top-left = Top left
slot-top-right = Top right
slot-bottom-left = Bottom left
slot-bottom-right = Bottom right
slot-type-line = Type line
slot-text-box = Text box
slot-list = List of numbers
slot-choice = Choice
slot-footer = Footer
slot-back = On the back
slot-colour = Colour
slot-not-printed = Not printed
sign-bare = No header
sign-heading = With its header
sign-coin = On a coin
sign-diamond = On a diamond
sign-heart = On a heart
size-named = { $name ->
        [poker] Poker
        [bridge] Bridge
        [mini] Mini
        [tarot] Tarot
        [square] Square
       *[other] Own
    }, { $size }
design-drag = Drag a column onto the card
design-column = Move the column { $column }
design-slot-of = Place of { $column }
design-sign-of = Sign of { $column }
design-put = Put it here: { $slot }
design-size = Size
design-turn = Turn
design-width = Width in millimetres
design-height = Height in millimetres
design-colour-numbered = Deck colour { $number }
design-rule-face = Show values as Pakli’s rules
design-kept = A reload of the sheet keeps all of this.
form-title = Name on the card
form-add-title = Another name to print
fault-too-many-decks = the set is past the limit of { $most } decks
invalid-card-size = expected a card of 25 to 190 millimetres across and 25 to 260 down
example-layout = Card layout: { $layout }
design-sign = Shown
design-sign-more = How { $column } is marked
