## 21: cards, players and house rules

suit-hungarian-hearts = piros
suit-bells = tök
suit-leaves = zöld
suit-acorns = makk
rank-under = alsó
rank-over = felső
rank-hungarian-king = király
rank-hungarian-ace = ász
player-numbered = { $number }. játékos
player-careful = Óvatos Kata
player-steady = Higgadt Sára
player-smooth = Fokozatos Soma
player-dealer = Osztó Dani
player-bold = Bátor Bence
two-aces-21 = két ász 21-et ér
two-aces-best = két ász mindent visz
two-aces-bust = két ásszal besokallsz
preset-hungarian = Magyar
preset-czech = Cseh
preset-word-for-word = Szó szerinti
preset-none = Egyéni
rules-values = lapértékek: { $values }
rules-min-stand = { $total } alatt kötelező húzni
rules-ask-again = újrakérdezés
rules-deal-through = végigosztás
chance-always = mindig
chance-never = soha
totals-all = minden lapösszegnél
totals-up-to = { $total }-ig
totals-at = { $total ->
        [3] { $total }-nál
        [6] { $total }-nál
        [8] { $total }-nál
        [13] { $total }-nál
        [16] { $total }-nál
        [18] { $total }-nál
        [20] { $total }-nál
       *[other] { $total }-nél
    }
totals-from = { $total ->
        [3] { $total }-tól
        [6] { $total }-tól
        [8] { $total }-tól
        [13] { $total }-tól
        [16] { $total }-tól
        [18] { $total }-tól
        [20] { $total }-tól
       *[other] { $total }-től
    }
totals-between = { $from } { $total }-ig
chance-at-totals = { $totals } { $chance }
takes-a-card = Lapot kér: { $strategy }
setting-daring = a merészség { $value }, de 1 és 100 között kell lennie
setting-daring-at-total = az egyik lapösszeghez megadott merészség { $value }, de 0 és 100 között kell lennie
setting-total = a lapösszeg { $value }, de 2 és 20 között kell lennie
setting-backwards = fordított tartomány: { $low }–{ $high }; a kisebb szám álljon elöl
setting-spelling = nem érthető: „{ $text }”; elöl a merészség álljon, utána a kivételek, egész számokkal, például 50,14=70,17-20=0
setting-lone-number = a vessző után csak ennyi áll: „{ $text }”; a merészség nem lehet tizedes tört, a vessző után pedig lapösszeg és merészség kell, például 14=70
setting-value-count = { $count } lapérték van megadva, de nyolc kell, az alsótól az ászig
setting-card-value = egy lap értéke { $value }, de 1 és 11 között kell lennie
setting-value-sum = a lapértékek összege { $sum }, de legalább 16 kell, különben elfogyhatna a pakli
setting-min-stand = a megállás alsó határa { $value }, de legfeljebb 21 lehet
setting-players = a játékosok száma { $count }, de 2 és { $most } között kell lennie
setting-games = a játszmák száma { $count }, de 1 és { $most } között kell lennie
doubt = A szerencse is számít: { $games } játszma alapján ezek a helyezések még nem dönthetők el: { $places }. { $remedy }
doubt-none = { $games } játszma elég az élmezőny sorrendjének eldöntéséhez.
remedy-games = Nagyjából { $games } játszma kellene hozzá.
remedy-beyond = A megengedett legtöbb játszma sem lenne elég hozzá.
remedy-equals = Ezen több játszma sem segít: pontosan egyformán jók.
remedy-unknown = Négyszer ennyi játszma megfelezné a hibahatárt.

## Checking a student's results

tallies-uneven = ez a sor nem bontható a fejléc { $columns } oszlopára; minden oszlopba kell érték, köztük két szóközzel, tabulátorral vagy pontosvesszővel
tallies-column-twice = egy korábbi oszlop ugyanezt jelenti; nevezd át vagy töröld az egyiket
tallies-empty = a cella üres; ebben az oszlopban minden játékoshoz kell érték
tallies-not-a-count = ide darabszám kell: egész szám 0 és { $most } között
tallies-not-a-daring = ide 1 és 100 közötti egész százalék kell, vagy egy stratégia, például 50,14=70
tallies-wins-above-games = több a nyerés, mint a játékos összes játéka ({ $games })
tallies-total-above = a felsorolt játékosok játékainak összege csak { $games }, tehát valaki hiányzik a listáról
tallies-sheet = több munkalapon is van eredmény; a leghosszabbat olvastuk be: „{ $name }”
tallies-passed-over = összesítésként, megjegyzésként vagy ismétlésként kihagyott sorok: { $rows }
unsound-players = az ellenőrzéshez legalább 2, legfeljebb { $most } játékos sora kell, itt pedig { $count } van
unsound-odd = a játékok összege páratlan ({ $games }), pedig minden játékot ketten játszanak; vagy nincs mindenki a listán, vagy egyes játékok csak az egyik félnél számítanak
unsound-unopposed = { $row }. sor: ennek a játékosnak több játéka van ({ $games }), mint az összes többinek együtt ({ $others }); vagy nincs mindenki a listán, vagy hibás a játékok számolása
unsound-few-games = ennyi játékból ({ $games }) semmi sem derül ki; legalább { $least } kell, és minél több, annál jobb
verdict-fits = Az eredmények megfelelnek a szabályoknak
verdict-fits-none = Az eredmények a szabályok egyik értelmezésének sem felelnek meg
verdict-size = { $players } játékos, { $games } játszma
verdict-readings = Lehetséges értelmezések
verdict-asked-once = nincs újrakérdezés
verdict-either = { $one }, vagy { $other }
verdict-any-aces = két ászra bármelyik szabály
verdict-furthest = A legnagyobb eltérések a várttól: { $count } ({ $aces })
verdict-player = Játékos
verdict-daring = Merészség
verdict-games = Játszma
verdict-expected = Várható
verdict-got = Kapott
verdict-gap = Eltérés
verdict-row = { $row }. sor
verdict-everyone = Mindenki: { $count }
verdict-more-wins = Több a nyerés, mint a játszma. Nem számít nyerésnek a döntetlen, vagy az, ha mindketten besokallnak?
verdict-mistaken-values = Akkor felelnének meg, ha a lapok értéke az alsótól az ászig ez lenne: { $values }.
verdict-bust-as-loss = Úgy tűnik, a program a besokallást vesztésnek számolja. A 21 átlépése hiba; vesztés az, ha valaki legfeljebb 21-gyel kap ki.
verdict-bust-also-as-loss = Úgy tűnik, a program a besokallást vesztésnek is számolja. A 21 átlépése csak hiba; vesztés az, ha valaki legfeljebb 21-gyel kap ki.
verdict-loss-as-bust = Úgy tűnik, a program a vesztést hibának számolja. Csak a 21 átlépése hiba.
verdict-swapped = Úgy tűnik, a hibák és a vesztések fel vannak cserélve. A 21 átlépése hiba; vesztés az, ha valaki legfeljebb 21-gyel kap ki.
verdict-both-bust-as-win = Úgy tűnik, a program nyerésnek számolja, ha mindketten átlépik a 21-et. Ilyenkor senki sem nyer.
verdict-both-bust-as-loss = Úgy tűnik, a program vesztésnek számolja, ha mindketten átlépik a 21-et. Vesztés az, ha valaki legfeljebb 21-gyel kap ki.
verdict-both-bust-uncounted = Úgy tűnik, a program sem hibának, sem döntetlennek nem számolja, ha mindketten átlépik a 21-et.
verdict-draw-as-win = Úgy tűnik, a program a döntetlent nyerésnek számolja. Egyenlő összegnél senki sem nyer.
verdict-draw-as-loss = Úgy tűnik, a program a döntetlent vesztésnek számolja. Egyenlő összegnél senki sem veszít.
verdict-no-draws = A nyerések, a hibák és a vesztések mindenkinél kiadják az összes játékot. Az egyenlő összeg döntetlen: játéknak számít, de e három közül egyiknek sem.
verdict-miscounted = { $row }. sor: a { $counts } összege { $sum }, a játékok száma viszont { $games }. Ennyi játékosnál nem jön ki az összeg: { $players }.
verdict-off = Ezek jobban eltérnek, mint amit a véletlen okozhat: { $counts }.
verdict-wins = nyerések
verdict-busts = hibák
verdict-losses = vesztések
verdict-draws = döntetlenek
verdict-both-bust-as-draw = Döntetlennek vettük, ha mindketten átlépik a 21-et; a feladat ezt megengedi.
verdict-not-given = Ezeknek nincs oszlopa, így nem ellenőriztük őket: { $counts }.
verdict-no-proof = Ekkora eltérést a véletlen is okozhat. Egy apró hiba csak több játszmából derül ki.
verdict-whole-settings = A haladó játékosoknál a teljes stratégiát meg kell adni, például így: 50,14=70,19=20.
verdict-everyone-listed = Az ellenőrzés feltételezi, hogy minden játékos szerepel a listán, nem csak a legjobb öt.
check-arena = Ellenőrzés…
check-arena-title = Egy megoldás eredményeinek ellenőrzése
check-arena-explained = Illeszd be, amit a program kiírt, vagy nyisd meg a fájlját. Elég a legjobb öt a merészségi beállításaival. Biztosabb az ítélet, ha minden játékos nyeréseinek és játékainak száma szerepel.
check-arena-text = A program eredményei
check-arena-sample = 1. Játékos 22: merészség 50 {"{"}14: 70, 19: 20{"}"}, nyert 475/788
    2. Játékos 7: merészség 23, nyert 450/828
    …
check-arena-open = Fájl megnyitása…
check-arena-run = Ellenőrzés
tallies-no-players = nincs benne játékos; a legjobb öt mindegyikéhez egy ilyen sor kell: „Játékos 7: merészség 23, nyert 450/828”, vagy egy táblázat „merészség”, „nyerések” és „játékok” fejléccel
tallies-unexplained = nem derül ki, mi ez a szám; írd elé, például „merészség: 60”, „nyert: 475/788” vagy „arány: 60,3%”, a lapösszeghez tartozó merészséget pedig így add meg: „14: 70”
tallies-no-daring = ennek a játékosnak nincs merészsége; add meg így: „merészség: 60”, mert a név utáni szám a név részének számít
tallies-no-games = ennél a játékosnál a nyerések száma megvan, de a játékoké nincs; mindkettő kell, például 475/788
tallies-not-a-rate = ide nyerési arány kell, például 60,3% vagy 0,603
tallies-rate-disagrees = ez nem { $wins } nyerés és { $games } játék hányadosa; a feladat a nyeréseket az összes játékkal osztja, a döntetleneket is beleértve
tallies-total-twice = ehhez a lapösszeghez ({ $total }) már tartozik merészség; minden játékos helyezéssel, névvel vagy merészséggel kezdődjön
unsound-not-five = a legjobb öt játékos kell, vagy mindenki a nyerések és a játékok számával, de { $count } játékos van (sorok: { $rows })
unsound-unrated = { $row }. sor: ennek a játékosnak nincs nyerési aránya, pedig másoknak van
unsound-no-settings = mind az öt haladó játékosnak tűnik, de egyiknél sincs meg az alapmerészség a lapösszegenkénti értékekkel együtt, például így: 50,14=70,19=20
verdict-compared = Az összevetés alapja
verdict-bust-can-win = Úgy tűnik, a programban az is nyerhet, aki átlépte a 21-et. Aki besokallt, akkor sem nyer, ha a másik is besokallt.
verdict-one-card = Úgy tűnik, a program legfeljebb egy új lapot ad egy játékosnak. Az osztó addig kérdez, amíg már egyikük sem kér.
verdict-first-wins-ties = Úgy tűnik, a programban egyenlőségnél az egyik játékos, például az első nyer, vagy a döntetlen nem számít játéknak. A döntetlen is játék, de senki sem nyeri meg.
verdict-daring-reversed = Úgy tűnik, a program fordítva használja a merészséget. A 70-es merészség százból hetvenszer kér lapot.
verdict-worst-five = Úgy tűnik, ez a legrosszabb öt. Nem fordított a rendezés iránya?
five-fits = Ezt a legjobb ötöt egy helyes program is kiírhatta
five-settings-fit = Ezek lehetnek a legjobb öt beállításai
five-fits-none = Ezt a legjobb ötöt aligha helyes program írta ki
five-size = 25 játékos legjobbjaiként
five-read = Így olvastuk be az öt játékost
five-line = Sor
five-won = Nyert
five-typical = Szokásos
five-hidden = hiányos
five-unexplained = Egyik ismert hiba sem magyarázza. Vesd össze lent a játékosokat a szokásos arányukkal.
five-or-else = Vagy pedig: { $mistake }
verdict-suspected = Lehet véletlen is, de nézd meg a kódot. { $mistake }
five-only-settings = Nyerési arány nincs kiírva, így csak azt néztük, kik kerültek az öt közé. Ezen a legtöbb hibás program is átmegy.
five-cannot-tell = Ebből az öt sorból nem zárhatók ki ezek a hibák: { $mistakes }.
five-hides-bust = két besokallt közül az egyik nyer
five-hides-one-card = legfeljebb egy új lap jár
five-hides-ties = egyenlőségnél az első játékos nyer
five-hidden-rows = Nem ellenőriztük azokat a haladókat, akiknek hiányzik az alapmerészsége vagy a lapösszegenkénti merészsége. Soraik: { $rows }.
five-unusual-daring = { $row }. sor: a merészség kívül esik a feladat tartományán ({ $low }–{ $high }).
five-unusual-games = Fejenként nagyjából { $games } játék szerepel, a feladat szerint pedig nagyjából { $usual } jutna.
five-usual-games = Fejenként nagyjából { $usual } játékkal számoltunk, ahogy a feladatban.
five-print-everyone = Biztosabb az ítélet, ha a program mind a 25 játékost kiírja a nyerések és a játékok számával.

## The arena's panel: setting up

basic-players = Alapjátékosok
advanced-players = Haladók
daring-range = Merészség
daring-lowest = Legkisebb merészség
daring-highest = Legnagyobb merészség
draw-players = Minden játékos újrasorsolása
draw-players-explained = A szerkesztett névsor megmarad akkor is, ha a leosztás száma vagy a tartomány változik. Ez mindenkit újrasorsol; visszavonható.
arena-seed = Leosztás
seed-new = Másik leosztás
house-rules = Házi szabályok: { $name }…
card-values = Lapértékek az alsótól az ászig
card-values-invalid = nyolc egész szám kell, vesszővel elválasztva
courts = Figurák
min-stand = Megállás alsó határa (0: nincs)
ask-again = Újrakérdezés: aki megállt, később még kérhet
deal-through = Végigosztás: csak a pakli végén keverünk
run-arena = Aréna indítása
player-to-edit = Szerkesztett játékos
rename = Átnevezés
rename-short = Név…
remove-player = Játékos törlése
strategy-text = Merészségi beállítások kóddal
strategy-explained = Az 50,14=70,17-20=0 jelentése: a merészség 50, de 14-es lapösszegnél 70, 17-től 20-ig pedig 0.
daring-at = Merészség { $totals }
daring-bars = Merészség lapösszegenként: { $daring }, ha az összeg { $total }
daring-bars-explained = A lapkérés esélye az egyes lapösszegeknél. Húzd az oszlopokat, vagy használd a nyilakat.
exact-in-field = Nyerés hosszú távon
final-totals = Végső lapösszeg
final-bust = Besokall
final-busts = besokall: { $chance }
add-best = A legjobb ebben a mezőnyben
add-best-explained = Ebben az arénában semmilyen más merészséggel nem lehet többet nyerni. A mostani játékosok hibáit használja ki, ezért egy jó játékos kettesben legyőzheti.
best-player = Bajnok Bori
add-unbeatable = A párbajban verhetetlen
add-unbeatable-explained = Kettesben hosszú távon senki sem győzi le. Biztosra megy, ezért ebben az arénában nem feltétlenül ő lesz az első.
unbeatable-player = Verhetetlen Vera
unbeatable-edge = Egymillió játszmában a lapösszeget figyelő stratégiák várható előnye vele szemben legfeljebb { $games } nyerés.
unbeatable-nearly = Ezekkel a lapértékekkel csak majdnem verhetetlen: egymillió játszmában a legjobb ellenfél várható előnye { $games } nyerés.

## The arena's panel: results

arena-running = Folynak a játszmák…
arena-weighing = A pontos esélyek számítása…
arena-not-run = Indítsd el az arénát, és kiderül, ki nyer.
best-five = A legjobb öt
everyone-page = Mindenki, ábrákkal
winner-is = { $name } lett a legjobb: { $games } játszmából { $wins } győzelem, azaz { $rate }.
daring-explained = A merészség annak az esélye, hogy a játékos kér még egy lapot. Az alapjátékosnak egy merészsége van, a haladónak minden lapösszeghez külön.
won-rate = { $rate } nyerés
wins-of-games = { $games } játszmából { $wins }
settings-basic = Merészsége { $daring }: 21 alatt 100 esetből { $daring } esetben kér lapot.
settings-advanced = Lapot kér: { $strategy }.
basic-best-and-worst = Az alapjátékosok közül a legjobbnak { $best } a merészsége ({ $high } nyerés), a leggyengébbnek { $worst } ({ $low }).
bars-explained = A lapkérés esélye az egyes lapösszegeknél
bars-title = Merészség lapösszegenként (húzható)
run-repeat = Ugyanazok a beállítások és ugyanaz a leosztás mindig ugyanezt adja, ezért nem változott semmi.
run-new-seed = Indítás új leosztással
strategy-show = Beállítás kóddal
add-champion = Bajnok felvétele…
run-summary = { $games } játszma { $players } játékos között · leosztás száma: { $seed } · szabályok: { $rules }
results-stale = A beállítások az indítás óta megváltoztak. Indítsd újra az arénát, hogy lásd a hatásukat.
export-csv = CSV-export…
file-name-results = eredmények
copy = Másolás
copied = Másolva
copy-best-five = A legjobb öt másolása a merészségi beállításaikkal
player-summary = { $rank }. { $name }: { $rate } nyerés { $games } játszmából. { $strategy }
by-total = változó
column-player = Játékos
column-daring = Merészség
column-games = Játszma
column-wins = Nyerés
column-busts = Hibák
column-losses = Vesztés
column-draws = Döntetlen
column-win-rate = Arány
column-exact = Pontos
thousands = { $figure } e
millions = { $figure } M
billions = { $figure } Mrd
chart-by-daring = Nyerési arány a merészség szerint
chart-legend-exact = Pöttyök: alapjátékosok, 95%-os sávval. Vonal: pontos érték.
chart-legend-dealt = Alapjátékosok, 95%-os sávval. Csak szimulált eredmény.
chart-player = { $name }, merészség { $daring }: { $rate } ({ $low } – { $high })
chart-exact = Merészség { $daring }: pontosan { $rate }
chart-summary = A legjobb alapjátékos merészsége { $daring }, nyerési aránya { $rate }.
map-title = Ki kit győz le?
map-legend = Kék: a játékos az erősebb. Narancs: az ellenfél. Kattints az esélyekért.
map-rows = Játékosok
map-columns = Ellenfelek, elöl a legerősebb
map-summary = Ki kit győz le; a nyilakkal választhatsz párharcot. { $duel }
duel-title = Egy játszma pontos esélyei
map-cell =
    { $first }: { $wins } nyerés
    { $second }: { $loses } nyerés

## The arena's panel: playing a hand

hand-play = Játssz te is!
hand-leave = Eredmények
hand-mode-play = Én játszom
hand-mode-watch = Csak nézem
hand-stand-in = Aki helyetted játszik
hand-opponent-hint = Az ellenfél a bal oldalt kiválasztott játékos.
hand-clear = Állás nullázása
hand-you = Te
hand-card = Lapot kérek
hand-stand = Megállok
hand-deal = Új leosztás
hand-waiting = Várj…
hand-took = Lapot kért
hand-stood = Megállt
hand-total = Lapösszeg: { $total }
hand-deck = Még { $count } lap
decision-took = { $totals }: dobás { $roll } ≤ merészség { $daring }, lapot kér
decision-stood = { $totals }: dobás { $roll } > merészség { $daring }, megáll
decision-forced = { $totals }: kötelező húzni
decision-explained = Minden döntés egy dobás 1 és 100 között. Ha nem nagyobb a merészségnél, a játékos lapot kér.
hand-show-risk = A besokallás esélye
hand-risk = A következő lappal { $chance } a besokallás esélye: a játékos által nem látott { $unseen } lapból { $busting }.
hand-tally = Nyerés: { $wins } · Hibák (21 fölött): { $busts } · Vesztés: { $losses } · Döntetlen: { $draws }
outcome-win = Nyerés
outcome-bust = Besokallt
outcome-loss = Vesztés
outcome-draw = Döntetlen
