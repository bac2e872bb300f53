## Decks, layouts and slots

view-layout = Elrendezés
deck-unnamed = Lapok
layout-classic = Klasszikus
layout-numbers = Számok
layout-full-picture = Teljes kép
layout-words = Szavak
slot-title = Cím
slot-top-left = Bal felső
slot-top-right = Jobb felső
slot-bottom-left = Bal alsó
slot-bottom-right = Jobb alsó
slot-type-line = Típussor
slot-text-box = Szövegdoboz
slot-list = Számlista
slot-choice = Válaszlehetőség
slot-footer = Lábléc
slot-back = A hátlapon
slot-colour = Szín
slot-not-printed = Nem látszik
sign-bare = Fejléc nélkül
sign-heading = A fejlécével
sign-coin = Érmén
sign-diamond = Rombuszon
sign-heart = Szíven
size-named = { $name ->
        [poker] Póker
        [bridge] Bridzs
        [mini] Mini
        [tarot] Tarot
        [square] Négyzet
       *[other] Egyéni
    }, { $size }
design-drag = Húzz egy oszlopot a lapra
design-column = Oszlop áthelyezése: { $column }
design-slot-of = Helye: { $column }
design-sign-of = Jele: { $column }
design-put = Ide: { $slot }
design-size = Méret
design-turn = Forgatás
design-width = Szélesség milliméterben
design-height = Magasság milliméterben
design-colour-numbered = A pakli színe: { $number }.
design-rule-face = Az értékek a Pakli szabályai
design-kept = A táblázat újratöltésekor mindez megmarad.
form-title = Név a lapon
form-add-title = Más név a lapra
fault-too-many-decks = a készletben legfeljebb { $most } pakli lehet
invalid-card-size = a lap 25–190 mm széles és 25–260 mm magas lehet
example-layout = Lapelrendezés: { $layout }
design-sign = Jelölés
design-sign-more = Jelölés: { $column }
