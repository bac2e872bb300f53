## The open table: places and cards

open-draw-pile = húzópakli
open-discards = dobópakli
open-own-draw-pile = { $player } húzópaklija
open-own-discards = { $player } dobópaklija
open-hand = { $player } keze
open-row = { $player } sora
open-middle = az asztal közepe
open-top-of = { $place }, felülre
open-bottom-of = { $place }, alulra
open-before = e lap elé: { $card }
open-onto = erre a lapra: { $card }
open-a-card = egy lap
open-is-face-down = lefordítva
open-is-sideways = elforgatva
open-is-shown = felmutatva
open-has-counters = { $count } jelölő
pack-french = Francia kártya (52 lap)
pack-hungarian = Magyar kártya (32 lap)

## Menus

offer-play = Kijátszom
offer-play-all = Mindet kijátszom
offer-play-face-down = Lerakom lefordítva
offer-to-middle = Középre
offer-take = Felveszem
offer-take-trick = Elviszem az ütést
offer-take-random = Húzok egy lapot a kezéből
offer-discard = Eldobom
offer-discard-all = Mindet eldobom
offer-left = Eggyel balra
offer-draw = Húzok egy lapot
offer-shuffle = Keverés
offer-shuffle-back = Dobópakli visszakeverése
offer-shuffle-under = Dobópakli megkeverve alulra
offer-gather = Minden lapja vissza, és keverés
offer-search = Átnézem
offer-stop-looking = Visszateszem
offer-sideways = Elforgatom
offer-upright = Visszaforgatom
offer-straighten = Mindet visszaforgatom
offer-face-up = Felfordítom
offer-face-down = Lefordítom
offer-mark = Jelölő { $change }
offer-show-nobody = Többé senkinek
offer-show-all = Mindenkinek
offer-dice = { $count } × { $sides } oldalú
offer-give-turn = { $player } következzen
group-move-to = Áthelyezés
group-stack-on = Másik lapra
group-whole-stack = Az egész kupac
group-show = Megmutatom
group-draw = Több lap húzása
group-deal = Osztás mindenkinek
group-look = A felső lapok megnézése
group-roll = Kockadobás

## The log

did-play = { $player } kijátszotta: { $cards }
did-play-middle = { $player } középre tette: { $cards }
did-discard = { $player } eldobta: { $cards }
did-arrange = { $player } átrakta: { $cards } ({ $place })
did-move = { $player } áttette: { $cards } ({ $from } → { $to })
did-draw = { $player } húzott { $count } lapot ({ $pile })
did-deal = { $player } fejenként { $count } lapot osztott ({ $pile })
did-shuffle = { $player } kevert ({ $pile })
did-shuffle-back = { $player } visszakeverte az eldobott lapokat ({ $pile })
did-shuffle-under = { $player } megkeverte és alulra tette az eldobott lapokat ({ $pile })
did-gather = { $player } összeszedte és megkeverte a lapokat ({ $pile })
did-look = { $player } megnézte a felső { $count } lapot ({ $pile })
did-search = { $player } átnézte a lapokat ({ $pile })
did-stop-looking = { $player } visszatette a lapokat
did-sideways = { $player } elforgatta: { $card }
did-upright = { $player } visszaforgatta: { $card }
did-straighten = { $player } visszaforgatta a lapokat ({ $place })
did-face-down = { $player } lefordította: { $card }
did-face-up = { $player } felfordította: { $card }
did-mark = { $player } jelölt: { $card }, most { $count }
did-take-random = { $player } húzott egy lapot { $other } kezéből
did-show = { $player } megmutatott egy lapot neki: { $other }
did-show-all = { $player } mindenkinek megmutatta: { $card }
did-hide = { $player } elrejtette a felmutatott lapot
did-count = { $player }, { $counter }: { $before } → { $now }
did-add-counter = { $player } új számlálót vett fel: { $counter }
did-roll = { $player } dobása: { $dice }
did-give-turn = { $player } következik

## Refusals

open-refused-empty = itt nincs lap: { $place }
open-refused-too-few = ehhez { $needed } lap kell, de csak { $has } van itt: { $place }
open-refused-cards-missing = ehhez nincs elég lap
open-refused-hand = ebből a kézből csak { $player } válogathat; más csak találomra húzhat belőle
open-refused-foreign = ez a lap, hely vagy játékos nincs ennél az asztalnál
open-refused-buried = a húzópakliból csak a legfelső lap vehető el; a többihez nézd át a paklit
open-refused-not-in-a-row = csak a sorokban és a középen fekvő lapok forgathatók, rakhatók egymásra vagy jelölhetők
open-refused-own-hand = ez a saját kezed
open-refused-no-change = ettől semmi sem változna
open-refused-range = ez a szám kívül esik a megengedett tartományon
open-refused-counters = egy asztalnál legfeljebb { $most } számláló lehet
open-refused-counter-name = minden számlálónak saját, 1–{ $most } karakteres név kell
open-start-seats = a nyílt asztalnál 1–{ $most } játékos ülhet, nem { $count }
open-start-no-cards = egyetlen lap sem kerülne az asztalra
open-start-too-many = { $count } lap több, mint amennyi a nyílt asztalra fér ({ $most }); hagyj ki egy paklit
open-start-too-few = az osztáshoz { $needed } lap kell, a pakliban pedig { $has } van

## Laying one

mode-open = Nyílt asztal
mode-open-explained = Bármilyen kártyajáték 1–8 embernek. A szabályokat ti alkalmazzátok, a Pakli kever, oszt, rejt és számol.
deck-use-pile = Közös húzópakli
deck-use-each = Mindenkinek saját pakli
deck-use-stacks = Kupacok középen
deck-use-out = Kimarad
setup-deck-use = Elhelyezés: { $deck }
setup-deal = Osztás
setup-deal-from = Osztott lapok: { $deck }
setup-times = Paklik száma: { $deck }
setup-more = Saját paklik, számlálók és kockák
setup-own = Mindenki saját paklija ezekkel indul
setup-own-add = Lap hozzáadása…
setup-own-copies = Darabszám: { $card }
setup-own-deal = Osztás a saját pakliból
setup-remove = Törlés: { $name }
setup-counters = Számlálók
setup-counter-name = { $number }. számláló neve
setup-counter-start = { $number }. számláló kezdőértéke
setup-dice = Kockák
setup-sides = Oldalak
counter-usual = Pont
offer-open = Bármilyen kártyajáték
offer-open-text = Francia vagy magyar kártya, vagy a saját táblázatod lapjai. A szabályokat ti alkalmazzátok.
import-play = Játék

## The panel

open-add-counter = Új számláló
open-counter-new = Új számláló…
open-counter-name = Név
open-counter-start = Kezdőérték
open-counter-more = { $player }, { $counter } +1
open-counter-less = { $player }, { $counter } −1
open-counter = { $player }, { $counter }: { $value }
open-draw-caption = Húzó
open-discards-caption = Dobó
open-pile-menu = Menü: { $place }
open-stack = { $count } lapos kupac, legfelül: { $card }
open-sit = Leülök mint { $player }
open-sits = { $player }, a képernyőnél
open-hand-title = { $player } keze: húzd a lapot bárhová, vagy kattints rá
open-hand-empty = Kattints egy paklira, ha húzni szeretnél.
open-hand-menu = Egész kéz
open-cover-again = Elrejtés
open-pass = Tovább: { $player }
open-roll = Kockadobás: { $dice }
open-spread = Szétterítem
open-shuffle-close = Keverés és bezárás
open-note = Jegyzet…
open-note-title = Jegyzet: { $card }
open-note-explained = A műhelyben a kártya mellett látszik.
open-note-keep = Megjegyzem
open-edit-cards = Kártyák szerkesztése
open-new-faces = { $count } kártya megváltozott a műhelyben.
open-take-faces = Új lapok átvétele
open-not-now = Most nem
open-faces-taken = A lapok frissültek.
form-play-note = Jegyzet a játékból
form-tally = Húzások: { $drawn }. Kijátszások: { $played }.
keys-open-table = Lapon a nyílt asztalnál: forgatás, lefordítás, jelölők, kijátszás, jegyzet
cover-phone = { $player } lapjai telefonon vannak
open-hand-count = { $cards } lap kézben
