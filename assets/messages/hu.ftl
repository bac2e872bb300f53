# Everything that Pakli says, in Hungarian. A noun stays singular after a number, and sentences are
# built so that a name needs no suffix or article.

## Joining words

list-and = { $rest } és { $last }
did-you-mean = { $sentence }; talán erre gondoltál: „{ $near }”?

## The pile game's cards and rule

card-name = { $suit } { $rank }
suit-clubs = treff
suit-diamonds = káró
suit-hearts = kőr
suit-spades = pikk
rank-jack = bubi
rank-queen = dáma
rank-king = király
rank-ace = ász
verdict-starts = kezdőlap
verdict-same-suit = azonos szín
verdict-same-rank = azonos érték
verdict-stuck = nem illik
reason-starts = { $card }: ezzel indul a halom.
reason-same-suit = { $card }: a színe egyezik a felső lapéval ({ $top }), ezért a halomra kerül.
reason-same-rank = { $card }: az értéke egyezik a felső lapéval ({ $top }), ezért a halomra kerül.
reason-no-match = { $card }: sem a színe, sem az értéke nem egyezik a felső lapéval ({ $top }), ezért a nyakunkon marad.
reason-twin = { $card }: a saját másolatára nem tehető, ezért a nyakunkon marad.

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
doubt = { $games } játszma alapján ezek a helyezések még nem dönthetők el: { $places }. { $remedy }
doubt-none = { $games } játszma elég az élmezőny sorrendjének eldöntéséhez.
remedy-games = Nagyjából { $games } játszma kellene hozzá.
remedy-beyond = A megengedett legtöbb játszma sem lenne elég hozzá.
remedy-equals = Ezen több játszma sem segít: pontosan egyformán jók.
remedy-unknown = Négyszer ennyi játszma megfelezné a hibahatárt.

## Ability cards: faults in a set

place-card = { $number }. kártya („{ $name }”)
fault-no-cards = a készletben nincs kártya
fault-too-many-cards = a készletben legfeljebb { $most } különböző kártya lehet
fault-too-many-copies = a készletben összesen legfeljebb { $most } példány lehet
fault-too-many-categories = legfeljebb { $most } kategória lehet, ez már nem fér bele: „{ $name }”
fault-no-name = a kártyának nincs neve
fault-name-too-long = egy név legfeljebb { $most } karakter lehet
fault-text-too-long = a szöveg legfeljebb { $most } karakter lehet
fault-name-twice = egy másik kártyának is ez a neve
fault-does-nothing = a kártya nem csinál semmit; adnia vagy megszüntetnie kell egy kategóriát, vagy akció, illetve szöveg kell rá
fault-unread = a kártya sorának egyik cellája nem volt olvasható, és javításra vár
fault-no-category-name = az egyik kategóriának nincs neve
fault-category-twice = ez a kategória kétszer szerepel a kártyán: „{ $name }”
fault-value = az érték { $value }, de −9999 és 9999 között kell lennie
fault-unknown-requirement = a szabályban szereplő „{ $name }” se nem kategória, se nem kártya, se nem címke ebben a készletben
fault-places = „{ $name }”: egy kategóriának 1–{ $most } helye lehet, és a kártya legalább egyet, legfeljebb az összeset foglalja el
fault-two-sizes = „{ $name }”: egy korábbi kártya szerint más a helyek száma
fault-too-many-places = a kategóriáknak összesen legfeljebb { $most } helyük lehet
fault-no-tag-name = az egyik címkének nincs neve
fault-too-many-tags = a szabályok legfeljebb { $most } címkére hivatkozhatnak, ez már nem fér bele: „{ $name }”
fault-too-many-entries = ebben a listában legfeljebb { $most } elem lehet
fault-empty-condition = az egyik feltétel üres
fault-never-active = bónusza vagy tartós feltétele csak olyan kártyának lehet, amelynek van kategóriája
fault-takes-with-category = a lopó vagy elpusztító kártyának nem lehet kategóriája
fault-action-twice = minden akció csak egyszer szerepelhet, és egy kártya vagy lop, vagy elpusztít
fault-action-number = egy kártya 1–{ $most } lapot húzhat, a pontja pedig −9999 és 9999 között lehet, de nem 0
fault-not-a-kind = „{ $name }” itt nem állhat; egy kategória vagy címke puszta neve kell ide
fault-target = több játékosra csak kategória nélküli, nem lopó és nem elpusztító kártya játszható ki, magától pedig senki sem lophat
obstacle-need = sosem játszható ki, mert ez a feltétele nem teljesülhet: „{ $need }”
obstacle-keeps = sosem játszható ki, mert ez a tartós feltétele mellette nem teljesülhet: „{ $need }”
obstacle-nothing-to-remove = sosem játszható ki, mert amit megszüntetne vagy elvenne, azt egyik kártya sem adja

## Ability cards: sitting down and playing

seating-players = a játékosok száma { $count }, de 1 és 6 között kell lennie
seating-no-name = { $number }. játékos: hiányzik a név
seating-name-too-long = { $number }. játékos: a név legfeljebb { $most } karakter lehet
seating-name-twice = két játékosnak is „{ $name }” a neve; a neveknek különbözniük kell
start-bot-in-free-play = a szabad játékban nincs gépi játékos
start-alone = a játszmához 2–6 játékos kell; egyedül szabad játék játszható
start-hand = a kézben lévő lapok száma { $size }, de 1 és { $most } között kell lennie
start-rounds = a fordulók száma { $rounds }, de 1 és { $most } között kell lennie
start-too-few-cards = az osztáshoz { $needed } lap kell, a készletben pedig { $copies } van; szabad játékhoz így is jó
start-wrong-cards = „{ $card }”: a húzópakliban { $pile } példány van belőle, a készletben viszont { $set }
refusal-unmet = a kártya egyik feltétele nem teljesül
refusal-target = a kártya erre a játékosra nem játszható ki
refusal-nothing-to-remove = a kártya nem szüntetne meg semmit
refusal-foreign = a kártya vagy a hely egy másik asztalhoz tartozik
refusal-pick = ez a lap nem választható
refusal-not-kept = a kártyát azonnal ki kellene dobni
refusal-not-your-turn = másik játékos következik
refusal-not-in-hand = a kártya nincs a játékos kezében
refusal-game-over = a játszma véget ért
refusal-no-hands = a szabad játékban nincs kézben tartott lap, így eldobni sem lehet
refusal-history-full = egy asztalnál legfeljebb { $most } lépés tehető; kezdj újat
refused-unmet = { $card }: { $player } még nem teljesíti a feltételt. Hiányzik: { $missing }.
need-has-less = { $need } (most { $has })
refused-only-self = { $card }: ezt mindenki csak saját magára játszhatja ki, és most { $player } lép.
refused-only-opponent = { $card }: csak ellenfélre játszható ki.
refused-nothing = { $card }: nincs mit megszüntetni. { $player } üres kategóriái: { $categories }.
refused-nobody = { $card }: nincs mit megszüntetni, mert egyik célpontnak sincs ilyenje: { $categories }.
refused-nothing-to-take = { $card }: nincs mit elvenni. { $player } előtt nincs ilyen lap: { $kinds }.
refused-empty-mat = { $card }: nincs mit elvenni. { $player } előtt nincs lap.
refused-only-in-a-game = { $card }: a szabad játékban nincs pontszám, kéz és sorrend, így semmi sem változna.
refused-forbidden = { $card }: { $player } nem játszhatja ki, amíg ez megvan neki: { $held }.
refused-pick = { $card }: ez a lap nem választható: { $pick }. { $player } lapjai közül választható: { $choices }.
refused-no-pick = { $card }: ez a lap nem választható: { $pick }. { $player } előtt nincs megfelelő lap.
refused-not-kept = { $card }: { $player } azonnal elveszítené. Csak addig marad meg, amíg ez teljesül: { $needs }.
refused-turn = Most nem { $player } következik.
refused-hand = { $player } kezében nincs ilyen lap: { $card }.
bot-random = Szeszélyes gép
bot-greedy = Mohó gép
bot-planner = Tervező gép
target-self = Saját magadra
target-opponent = Ellenfélre
target-any = Bárkire
target-opponents = Minden ellenfélre
target-everyone = Mindenkire
card-needs = Kell: { $needs }
card-removes = Törli: { $categories }
card-keeps = Megtartásához kell: { $needs }
card-tags = Címkék: { $tags }
card-text-only = Tedd, amit mond
rule-not-at-least = legalább { $least } értékű { $category } hiánya
rule-not = { $need } hiánya
rule-or = { $first } vagy { $second }
rule-extra-if = { $value } { $condition } esetén
rule-extra-per = { $value } minden más { $need } lap után
rule-steal = Lopj el egy { $kind } lapot
rule-steal-any = Lopj el egy lapot
rule-destroy = Pusztíts el egy { $kind } lapot
rule-destroy-any = Pusztíts el egy lapot
rule-points = Azonnal { $value } { $count ->
       *[other] pont
    }
rule-draw = Húzz { $cards } lapot
rule-again = Lépj újra
abilities-none = nincs képessége
play-on = { $card } → { $player }
change = { $player }: { $before } → { $after }
change-discarding = { $player }: { $before } → { $after }, kidobva: { $cards }
change-lead = előny: { $before } → { $after }
advice-none = Egyik lap sem segít.
plan-too-large = a kipróbálandó sorrendek száma meghaladhatná a felső határt ({ $most }); válassz kevesebb lapot vagy rövidebb tervet
log-play = { $player } kijátszotta: { $card }
log-play-on = { $player } kijátszotta: { $card } → { $target }
log-discard = { $player } eldobta: { $card }
log-discarded = Kidobva: { $cards }
log-stolen = Ellopva: { $card }
log-scored = { $players }: { $value } { $count ->
       *[other] pont
    }
log-drew = { $player } húzott { $cards } lapot
log-again = { $player } újra lép
log-text = A játékosok hajtják végre: { $text }
log-after = { $player } összege { $total } ({ $abilities })
winner = { $player } nyert, { $score } ponttal
winners = Holtverseny { $score } ponttal: { $players }
finding-unplayable = Ezek a kártyák sosem játszhatók ki:
finding-useless = Ezeket a kártyákat sosem érte meg kijátszani, mert egyszer sem növelték volna az előnyt:
finding-never-unlocked = Ezek a kártyák sosem nyíltak meg: egyik gép sem teljesítette a feltételüket, amíg a kezében voltak. A tervező gép messzebbre lát, mint a mohó:
finding-unlocks-others = Ezek a kártyák másokat nyitnak meg, önmagukban nem növelték az előnyt. A mohó gép nem látja, mire valók:
finding-too-few-games = Ezeket a kártyákat túl kevés játszmában húzták ki ahhoz, hogy ítélni lehessen:
finding-decisive = Ezek a kártyák eldöntik a játszmát, mert aki kihúzza őket, a vártnál több mint 1,3-szer gyakrabban nyer:
finding-not-judged = Ezeken a kártyákon csak szöveg van, a gépi játékosok nem tudják kijátszani őket, ezért nincs róluk ítélet:
finding-none = Minden kihúzott kártyát érdemes néha kijátszani, és egyik sem dönti el a játszmát.

## Places in a file

place-line = { $line }. sor
place-cell = { $row }. sor, { $column } oszlop
place-in-sheet = „{ $sheet }” munkalap, { $place }
place-quoted = { $place }, „{ $text }”
place-field = { $name } mező
place-move = { $number }. lépés
place-player = { $number }. játékos
too-large = nagyobb a megengedettnél ({ $limit } MiB)
not-text = ez nem szöveg, vagy sérült; mentsd újra UTF-8 kódolással

## Deck files

deck-unknown = „{ $word }” se nem szín, se nem érték; egy lap kell ide, például C 8
deck-bad-rank = { $word } nem lapérték; 2–10, T, J, Q, K, A vagy 1–14 lehet
deck-no-rank = a szín („{ $word }”) mellől hiányzik az érték; egy lap kell ide, például C 8
deck-no-suit = az érték („{ $word }”) mellől hiányzik a szín: C, D, H vagy S
deck-numbered-suit = a színeket minden program másképp számozza; C, D, H vagy S kell ide
deck-joker = ebben a játékban nincs dzsóker; egy lap kell ide, például C 8
deck-extra-column = ez fölösleges oszlopnak tűnik; csak szín–érték párok állhatnak itt
deck-no-card = sem itt, sem lejjebb nincs lap; egy lap kell ide, például C 8
deck-not-strict = ez nem a feladat írásmódja; C, D, H vagy S kell, egy szóköz, majd 2–9, T, J, Q, K vagy A, más szóköz és tabulátor nélkül
deck-not-plain-text = a fájlban bájtsorrendjel, fájlvégjel, szokatlan sorvég vagy UTF-16 kódolás van; egyszerű ASCII-sorok kellenek
deck-too-many-cards = a pakliban legfeljebb { $most } lap lehet
deck-note-title = Címként kihagyva: { $line }. sor, „{ $text }”.
deck-note-comment = { $line }. sor: kimaradt, mert a # megjegyzést kezd: „{ $text }”. Így számozhatsz: 1. C 8.
deck-note-repeats = { $count } lap ismétlődik, először ez: { $card } ({ $line }. sor). Egy lap a saját másolatára nem tehető.

## Sheets

field-name = Név
field-count = Darab
field-categories = Kategóriák
field-value = Érték
field-requires = Feltétel
field-removes = Megszüntetés
field-target = Cél
field-text = Szöveg
field-tags = Címkék
field-keeps = Tartós feltétel
field-extra = Extra
field-actions = Akciók
field-picture = Kép
field-flavour = Hangulatszöveg
field-detail = Adat
cell-not-whole = egész szám kell ide
cell-ambiguous-number = nem egyértelmű, hogy a pont vagy vessző tizedesjel-e; elválasztó nélküli egész szám kell ide
cell-value-out-of-range = az értéknek −9999 és 9999 között kell lennie
cell-count = a darabszám 0 és { $most } között lehet
cell-target = a cél saját, ellenfél, bárki, ellenfelek vagy mindenki lehet
cell-extra = ilyen bónusz kell ide: „+2 ha nem páncél” vagy „+2 per Sárkány”
cell-per-term = a „per” után egyetlen kategória, kártya vagy címke állhat, „nem” és „vagy” nélkül
cell-action = ezek állhatnak itt: „lop” vagy „elpusztít”, utána kategória, címke vagy „bármi”; „pont” vagy „húz”, utána szám; illetve „újra”
cell-value-without-category = a kártyának van értéke, de nincs kategóriája; adj neki kategóriát vagy akciót (például „pont 5”), vagy töröld az értéket
cell-beyond-header = a sorban több cella van, mint a fejlécben; az elválasztójelet tartalmazó cellát idézőjelbe kell tenni
cell-no-result = a képletnek nincs eredménye; ha hibás, javítsd ki, majd mentsd a fájlt táblázatkezelőből
cell-failed-formula = a táblázatkezelő ezt hibás képlet helyén mutatja; javítsd a képletet, vagy ha ez tényleg a te szöveged, kezdődjön a cella szövege ' jellel
cell-needs-faulty-row = a feltétele egy hibás sorra hivatkozik ({ $row }. sor)
cell-differs = ugyanezen a néven egy másmilyen kártya is szerepel ({ $row }. sor)
sheet-column-twice = két oszlopnak azonos a fejléce, így nem egyértelmű, melyik ez: „{ $field }”; válaszd ki az egyiket, vagy nevezd át a másikat
sheet-no-such-column = nincs ilyen oszlop: „{ $name }”; az oszlopok: { $known }
sheet-no-such-sheet = nincs ilyen kitöltött munkalap: „{ $name }”; a munkalapok: { $known }
sheet-not-a-workbook = ez nem munkafüzet, így nincs benne ilyen munkalap: „{ $name }”
sheet-no-such-encoding = nincs ilyen kódolás: „{ $name }”; ilyesmi kell ide: utf-8, windows-1250, windows-1252, windows-1251 vagy macintosh
sheet-faults = { $count } hiba
sheet-open-quote = { $row }. sor: egy idézőjel nincs lezárva
sheet-too-many-cells = a táblázatban legfeljebb { $rows } sor és { $cells } cella lehet
sheet-workbook = sérült, vagy nem XLSX- vagy ODS-munkafüzet; nyisd meg a saját programjában, és mentsd XLSX, ODS vagy CSV formátumban
sheet-old-excel = ez régi XLS-fájl; mentsd XLSX, ODS vagy CSV formátumban
sheet-xlsb = ez XLSB-fájl; az Excelben a Mentés másként paranccsal mentsd XLSX vagy CSV formátumban
sheet-password = ezt a munkafüzetet jelszó védi; ments róla jelszó nélküli másolatot
sheet-note-encoding = A fájl nem árulja el a kódolását; ezzel olvastuk be: { $name }.
sheet-note-sheets = A kártyák { $count } munkalapról valók: { $names }.
sheet-note-others = Ezek a munkalapok kimaradtak: { $names }.
sheet-note-no-header = Az első sor is kártyának látszik, így minden sorból kártya lett, az oszlopokat pedig a betűjük jelöli.
sheet-note-header = A fejlécnek ezt vettük, bár egyik szava sem ismerős: { $row }. sor.
sheet-note-guessed = { $field }: egyik fejléc sem erre utal, ezért ezt az oszlopot vettük: „{ $taken }”.
sheet-note-names-from-text = Név: a szöveg első szavaiból lett, ebből az oszlopból: „{ $taken }”.
sheet-note-rivals = { $field }: a beolvasott oszlop „{ $taken }”; „{ $left }” adatként marad meg.
sheet-note-not-of-kind = { $field }: ebben az oszlopban többnyire más van, ezért adatként marad meg: „{ $left }”.
sheet-note-details = Adatként megmarad: { $columns }.
sheet-note-too-many-columns = Csak az első { $most } oszlopot olvastuk be. A fontosakat tedd előrébb.
sheet-note-opponents = Az „opponents” cél kategória nélküli kártyán az összes ellenfelet jelenti, máskor csak egyet. Egyértelműbb így: „minden ellenfél” vagy „ellenfél”. Sorok: { $rows }.
sheet-note-never-given = ezt a kategóriát megszünteti egy kártya, de egyik sem adja: „{ $name }”
sheet-note-rows = Címként, megjegyzésként vagy összegzésként kihagyott sorok: { $rows }. A kártyának név kell, a fejléc alatt.
sheet-note-bare-rows = Alcímként kihagyott sorok, mert csak név, vagy név és darabszám van bennük: { $rows }.
sheet-note-nameless = A névtelen sorok a szövegükről vagy a kategóriájukról kaptak nevet: { $rows }. Adj nekik nevet, vagy töröld őket a táblázatból.
sheet-note-merged = Egy korábbi kártya példányaként összevont sorok: { $rows }. Ha külön kártya, adj neki saját nevet.
sheet-note-numbered = Különböző kártyáknak azonos volt a nevük, ezért számot kaptak: { $names }. A táblázatban átnevezheted őket.
sheet-note-shown-values = A kategória nélküli érték látszik a kártyán, de nem számít bele a pontokba. Ha számítson, adj a kártyának kategóriát. Sorok: { $rows }.
sheet-note-hands = Ezek külön kategóriák lettek, pedig egy kategória helyeinek látszanak: { $names }.
sheet-note-only-text = Egyik kártyának sincs kategóriája, így mind szöveges kártya: nyomtathatók, és kézzel játszhatók.
sheet-note-worth-nothing = Minden kártya értéke 0.
sheet-note-worth-nothing-but = Minden kártya értéke 0. Ezekben az oszlopokban vannak számok: { $columns }.

## RON files

kind-deck = Pakli
kind-arena = Arénabeállítás
kind-table = Asztali játék
kind-cards = Kártyakészlet
ron-unknown-name = ismeretlen név: „{ $name }”; itt ezek állhatnak: { $names }
ron-missing-field = hiányzik ez a mező: { $name }
ron-field-twice = ez a mező kétszer szerepel: { $name }
ron-cut-short = a fájl idő előtt véget ér
ron-number-out-of-range = egy szám kívül esik a megengedett tartományon
ron-expected-number = egész szám kell ide
ron-expected-text = idézőjelek közé tett szöveg kell ide
ron-expected-name = egy mező vagy egy lehetőség neve kell ide
ron-expected-mark = ez a jel hiányzik: „{ $mark }”
ron-too-deep = a zárójelek legfeljebb 128 szint mélyek lehetnek
ron-trailing = a záró zárójel után még szöveg következik
ron-other = ez nem értelmezhető ({ $detail })
ron-no-header = ez nem Pakli-dokumentum; az elején a „kind” és a „version: 1” mezőnek kell állnia
ron-newer = a Pakli egy újabb kiadása készítette (a formátum száma { $version }, az itt ismert legnagyobb: { $known }), ezért érintetlen marad
ron-unknown-kind = ismeretlen fájlfajta: „{ $kind }”; talán egy újabb kiadás készítette, ezért érintetlen marad
unknown-card = a készletben nincs ilyen kártya: „{ $name }”
unknown-player = az asztalnál nincs ilyen játékos: „{ $name }”
invalid-reshuffle = az újrakeverés nem egyezik a dobópakli akkori lapjaival
invalid-beyond = az értéke { $value }, de legfeljebb { $most } lehet
invalid-colour = „{ $text }” nem szín; ilyen alakban kell megadni: #4078b8
invalid-inconsistent = nincs összhangban a fájl többi részével

## Examples

example-exercise-deck = Pakli: a feladat nyolc lapja
example-full-deck = Pakli: mind az 52 lap, megkeverve
example-deck-in-words = Pakli: szavakkal leírva
example-arena = Aréna: hol álljunk meg?
example-free-play = Asztal: a feladat, szabad játékban
example-game = Asztal: játszma az ötödik fordulóban
example-exercise-cards = Kártyakészlet: a feladat
example-adventure-cards = Kártyakészlet: Kaland

## Reading and writing

io-not-found = nincs ilyen fájl vagy mappa
io-not-allowed = nincs hozzá jogosultság, vagy írásvédett
io-full = megtelt a lemez
io-held = egy másik program nyitva tartja; zárd be ott, majd próbáld újra
io-is-a-folder = ez egy mappa
io-not-a-folder = egy mappa helyén fájl áll
file-read = nem olvasható: { $cause }
file-write = nem írható: { $cause }
file-unsynced = az írás megtörtént, de nem biztos, hogy a lemezre került: { $cause }
file-unfit = a mentés elmaradt, mert a fájlt nem lehetne újra megnyitni: { $cause }
file-wrong-kind = ez másfajta fájl; ilyen kellene: { $kind }
file-in-use = egy másik ablak vagy parancs használja
file-changed = megnyitása óta megváltozott
file-deleted = megnyitása óta törölték vagy áthelyezték
file-exists = már létezik
file-bad-name = ez nem lehet fájlnév; egyszerű név kell, / \ : * ? " < > | jelek nélkül, és nem lehet foglalt név, mint a CON
file-among-autosaves = ez a mappa az automatikus mentéseké; válassz másikat
file-kept-aside = Az ott lévő fájlt nem sikerült teljesen beolvasni, ezért megmaradt ezen a néven: { $file }.
autosave-left-alone = Egy automatikus mentést nem sikerült megnyitni; változatlanul megmaradt. { $error }
autosave-recovered = Egy automatikus mentés megsérült, ezért az utolsó ép változat nyílt meg helyette. A sérült fájl itt maradt meg: { $file } ({ $cause }).
autosave-passed-over = Egy automatikus mentés sérült, ezért az utolsó ép változat nyílt meg helyette. { $error }
autosave-open-elsewhere = A legutóbbi munkád egy másik Pakli-ablakban van nyitva, ezért ez az ablak nélküle indult.
autosave-set-aside = Egy automatikus mentés megsérült. Itt maradt meg: { $file } ({ $cause }).
card-count = { $cards } lap
gist-sheet = Táblázat
gist-seed = leosztás száma: { $seed }
gist-last-edit = utoljára szerkesztve: { $card }
gist-untouched = érintetlen
gist-copy = { $number }. példány
gist-arena = { $players } játékos · { $games } játszma
gist-table = { $players } · { $moves } lépés
no-exact-figures = végigosztásnál nincs pontos számítás, csak szimulált eredmény
too-varied-for-exact = újrakérdezésnél, ezekkel a lapértékekkel ennyiféle stratégiára már nincs pontos számítás
no-strategy-search = pontos stratégiakeresés csak újrakérdezés és végigosztás nélkül lehetséges
tallies-no-header = nincs fejléc; a játékosok fölé kell egy sor ezekkel az oszlopnevekkel: „merészség” (vagy „stratégia”), „nyerések”, „játékok”
tallies-uneven = ez a sor nem bontható a fejléc { $columns } oszlopára; minden oszlopba kell érték, köztük két szóközzel, tabulátorral vagy pontosvesszővel
tallies-column-twice = egy korábbi oszlop ugyanezt jelenti; nevezd át vagy töröld az egyiket
tallies-empty = a cella üres; minden játékoshoz kell merészség, valamint a nyerések és a játékok száma
tallies-not-a-count = ide darabszám kell: egész szám 0 és { $most } között
tallies-not-a-daring = ide 1 és 100 közötti egész százalék kell, vagy egy stratégia, például 50,14=70
tallies-wins-above-games = több a nyerés, mint a játékos összes játéka ({ $games })
tallies-total-above = a felsorolt játékosok játékainak összege csak { $games }, tehát valaki hiányzik a listáról
tallies-sheet = több munkalapon is van eredmény; a leghosszabbat olvastuk be: „{ $name }”
tallies-passed-over = összesítésként, megjegyzésként vagy ismétlésként kihagyott sorok: { $rows }
unsound-players = az ellenőrzéshez legalább 2, legfeljebb { $most } játékos sora kell, itt pedig { $count } van
unsound-best-five = ennek az öt játékosnak több nyerése van, mint amennyi egymás ellen lehetne, így ez a legjobb ötnek tűnik; az ellenőrzéshez minden játékos kell. Ha nincs több játékos, akkor egyes játékok mindkét félnél nyerésnek számítanak
unsound-odd = a játékok összege páratlan ({ $games }), pedig minden játékot ketten játszanak; vagy nincs mindenki a listán, vagy egyes játékok csak az egyik félnél számítanak
unsound-unopposed = { $row }. sor: ennek a játékosnak több játéka van ({ $games }), mint az összes többinek együtt ({ $others }); vagy nincs mindenki a listán, vagy hibás a játékok számolása
unsound-few-games = ennyi játékból ({ $games }) semmi sem derül ki; legalább { $least } kell, és minél több, annál jobb
unsound-too-varied = az eredmények egyik kipróbálható értelmezésnek sem felelnek meg, az újrakérdezéshez pedig túl sok a különböző stratégia; futtasd kevesebbel, például a feladat 25 játékosával
verdict-partial = Ennyi különböző stratégiával nem lehetett minden újrakérdezéses értelmezést kipróbálni.
verdict-fits = Az eredmények megfelelnek a szabályoknak
verdict-fits-none = Az eredmények a szabályok egyik értelmezésének sem felelnek meg
verdict-size = { $players } játékos, { $games } játszma
verdict-readings = Lehetséges értelmezések
verdict-nearest = A legközelebbi értelmezés
verdict-asked-once = nincs újrakérdezés
verdict-either = { $one }, vagy { $other }
verdict-any-aces = két ászra bármelyik szabály
verdict-furthest = A legnagyobb eltérések a várt nyerésektől ({ $aces })
verdict-player = Játékos
verdict-daring = Merészség
verdict-games = Játszma
verdict-expected = Várható
verdict-got = Kapott
verdict-gap = Eltérés
verdict-row = { $row }. sor
verdict-everyone = Mindenki
verdict-more-wins = Több a nyerés, mint a játszma. Nem számít nyerésnek a döntetlen, vagy az, ha mindketten besokallnak?
verdict-mistaken-values = Akkor felelnének meg, ha a lapok értéke az alsótól az ászig ez lenne: { $values }.
verdict-no-proof = Ekkora eltérést a véletlen is okozhat. Egy apró hiba csak több játszmából derül ki.
verdict-whole-settings = A haladó játékosoknál a teljes stratégiát meg kell adni, például így: 50,14=70,19=20.
verdict-everyone-listed = Az ellenőrzés feltételezi, hogy minden játékos szerepel a listán, nem csak a legjobb öt.
check-arena = Ellenőrzés…
check-arena-title = Egy megoldás eredményeinek ellenőrzése
check-arena-explained = Illeszd be, amit a program kiírt, vagy nyisd meg a fájlját. Minden játékoshoz egy sor kell a merészséggel, a nyerések és a játékok számával.
check-arena-text = A program eredményei
check-arena-sample = merészség  nyerések  játékok
check-arena-open = Fájl megnyitása…
check-arena-run = Ellenőrzés

## Printing

print-no-copies = nincs mit nyomtatni: ezekből a kártyákból egy példány sincs
print-cancelled = a nyomtatás megszakadt
picture-not-a-picture = ez nem PNG-, JPEG- vagy SVG-kép
picture-damaged = a kép sérült; mentsd újra egy rajzprogramból
picture-too-many-pixels = a kép legfeljebb { $millions } millió képpontos lehet
picture-too-intricate = a rajz túl sok elemből áll; exportáld PNG-ként
picture-svg-has-text = a rajzban szöveg van, amelyhez a betűtípusa is kellene; alakítsd görbévé, vagy exportáld PNG-ként
picture-svg-links-out = a rajz egy másik fájlra hivatkozik; ágyazd be, vagy exportáld PNG-ként
picture-not-found = nincs ilyen olvasható fájl
picture-too-many-bytes = a kép legfeljebb { $most } MiB lehet
picture-not-relative = a táblázatban a kép útvonalát a táblázat mappájához képest kell megadni
picture-title = Kép választása
picture-search = Keresés a képek között
picture-none-found = Nincs ilyen nevű kép.
picture-from-file = Fájlból…
picture-by-name = A kártya neve alapján
picture-is = Kép: { $picture }
picture-automatic = a kártya neve alapján
picture-choose = Választás…
picture-drop-hint = PNG-, JPEG- vagy SVG-fájlt rá is húzhatsz a kártyára.
picture-drop-in-workshop = Ha kártyára tennéd ezt a képet, válaszd ki a kártyát a műhelyben, és húzd oda.
picture-missing = ez a kép hiányzik: „{ $name }”; válaszd ki újra
form-details = Adatok (a kipipáltak látszanak a kártyán)
form-unread = A táblázatban ez állt: „{ $text }” (oszlop: { $heading }). Állítsd be az űrlapon, mit jelent, aztán jelezd itt.
form-unread-mended = Kijavítottam
form-unread-keep = Maradjon adatként
form-add-detail = Adat, például ritkaság vagy ár
form-detail-new = Ritkaság
form-detail-heading = { $number }. adat neve
form-detail-text = { $number }. adat szövege
sheet-note-picture = „{ $name }” helyén pótkép áll: { $why }.
sheet-note-more-pictures = Ezeken kívül még { $count } kép helyén áll pótkép.
print-failed = nem sikerült elkészíteni a PDF-et ({ $detail })
print-cut = { $card }: nem fér rá minden szöveg, ezért a vége lemarad.
print-missing-pictures = { $count } kártya képe hiányzik, ezek pótképpel készülnek. A Pakli saját rajzaihoz állítsd a táblázat képoszlopának szerepét Adatra.
print-not-in-font = { $card }: egy karakter ({ $code }) a gép egyik betűkészletében sincs meg, a helyén négyzet lesz.
print-summary = { $cards } lap, { $pages } oldalon

## The window: bar, menu and commands

language-name = Magyar
panel-pile = Kirakós kártyajáték
panel-arena = Huszonegy
panel-table = Kártyaasztal
panel-workshop = Kártyaműhely
panel-pile-short = Kirakós
panel-table-short = Asztal
panel-workshop-short = Műhely
command-new = Új
command-open = Megnyitás…
command-recent = Legutóbbiak…
command-save = Mentés
command-save-as = Mentés másként…
command-undo = Visszavonás
command-redo = Újra
command-show-saves = Mentések mappája
command-full-screen = Teljes képernyő
command-how-it-works = Hogyan működik?
command-shortcuts = Gyorsbillentyűk
command-quit = Kilépés
command-start-page = Kezdőlap
start-lead = Három kártyajáték magyar programozási feladatokból, és egy műhely a saját kártyáidnak.
start-pile = Illessz be vagy nyiss meg egy francia paklit, és nézd meg, mely lapok maradnak a nyakadon, és miért.
start-arena = Különböző merészségű játékosok több ezer játszmát huszonegyeznek, de te is leülhetsz közéjük.
start-cards = Húzz képességkártyákat a barátaidra vagy gépi játékosokra. Az asztal betartatja a szabályokat.
start-workshop = Készíts kártyákat, vagy hozd be őket táblázatból, próbáld ki és nyomtasd ki őket.
start-example = A képességkártyás feladat példája, lépésről lépésre
start-recent = Folytatás
offer-lead = Hogyan kezdenél?
offer-game = Új játszma
offer-game-text = Állítsd össze a legjobb felszerelést a Kaland lapjaiból, gépi játékosok vagy a barátaid ellen.
offer-exercise = A feladat példája
offer-exercise-text = Csizma, kupak és búvárruha, sorrend és pontszám nélkül. Nézd meg, melyik lap melyiket szorítja ki.
menu = Menü
menu-examples = Példák
menu-language = Nyelv / Language
menu-theme = Téma
menu-zoom = Nagyítás
menu-pace = Gépi játékosok tempója
pace-slow = Lassú
pace-normal = Közepes
pace-fast = Gyors
as-the-system = A rendszer szerint
theme-dark = Sötét
theme-light = Világos
setting-slide-cards = Lapok animálása
setting-cover-hands = Lapok takarása a lépések között
cancel = Mégse
close = Bezárás
dismiss = Elolvastam
seed = Leosztás száma
seed-invalid = a leosztás száma legfeljebb 19 jegyű egész szám lehet

## The window: saving

status-autosaved = Elmentve
status-saving = Mentés…
status-saved-as = Mentve: { $file }
status-file-is-older = Automatikusan mentve; { $file } régebbi
status-not-saved = Nincs mentve
status-save-failed = A mentés nem sikerült
autosave-failed = Az automatikus mentés nem sikerül, így a legutóbbi munkád csak a memóriában van meg. { $error }
try-again = Újrapróbálás
use-another-folder = Másik mappa…
saves-moved = A Pakli bezárásáig ide kerül a munkád: { $folder }. Később az ottani autosave mappából nyithatod meg.
saves-are-in = A mentések helye: { $folder }
quit-title = Kilépsz mentés nélkül?
quit-text = A munkád egy részét nem sikerült menteni. Ha maradsz, a Mentés másként paranccsal máshová mentheted.
quit-anyway = Mégis kilépek
quit-wait-title = Még készül egy fájl
quit-wait-text = A Pakli kilép, amint elkészült.
quit-stop-export = Megszakítás és kilépés
quit-stay = Mégsem lépek ki
choosing-title = Már nyitva van egy fájlválasztó
choosing-text = Lehet, hogy ez az ablak takarja. Válassz benne vagy zárd be, és próbáld újra, vagy válassz itt, nélküle.
choose-here = Itt választok
choose-file = Fájl megnyitása
choose-save = Mentés: { $kind }
choose-export = Exportálás
choose-folder = Mappa kiválasztása
open-to-mend = Másolat megnyitása javításra
reload = Újratöltés
written = Elkészült: { $file }
conflict-title = A fájl időközben megváltozott
conflict-text = { $error }. Nem történt mentés. Bármit választasz, a saját változatod megmarad a Legutóbbiak között.
save-a-copy = Másolat mentése…
save-again = Mentés újra ugyanoda
replace-title = Lecseréled a fájlt?
replace-tests-title = Lecseréled a teszteket?
replace-tests = Itt már vannak tesztfájlok: { $folder }. Az azonos sorszámúak mind lecserélődnek.
replace = Csere
choose-another = Másikat választok…

## The window: when something goes badly wrong

job-crashed = Egy háttérfeladat a Pakli hibája miatt leállt. A munkád nem változott; a részletek a mentések mappájában, a pakli.log fájlban vannak.
crash-advice = A Pakli belső hibába ütközött. A munkád automatikusan mentve van: indítsd újra a programot, és folytathatod. Ha újra előfordul, kérjük, jelezd a naplófájllal együtt.
no-window-on-windows =
    A Pakli sem OpenGL-lel, sem Direct3D 12-vel, sem Vulkannal nem tudta megnyitni az ablakát.
    Windows 10 vagy újabb kell hozzá. Frissítsd a videokártya illesztőprogramját a Windows Update-tel vagy a gép gyártójának oldaláról. Ha távoli asztalon dolgozol, próbáld meg közvetlenül a gépnél.
no-window-on-macos =
    A Pakli nem tudta megnyitni az ablakát. macOS 11 vagy újabb kell hozzá, OpenGL-lel.
    A Finderből indítsd, közvetlenül a Macen bejelentkezve. Virtuális gépen nem mindig van OpenGL.
no-window-on-linux =
    A Pakli nem tudta megnyitni az ablakát. OpenGL 2-t támogató grafikus munkamenet kell hozzá, és ezek a könyvtárak:
    X11: libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1
    Wayland: libwayland-client0 libwayland-egl1 libxkbcommon0 libegl1
    Kijelző nélkül a pakli-cli használható.
log-is-at = A naplófájl: { $file }

## Dialogs: files

folder = Mappa
folder-up = Fel
folder-saves = Mentések
folder-home = Saját mappa
file-name = Fájlnév
new-folder-name = Új mappa, ha kell
picker-open = Fájl megnyitása
picker-save = Fájl mentése
picker-use-folder = Ez a mappa legyen
date-pattern = %Y. %m. %d. %H:%M
recent-explained = Minden korábbi munkád itt marad, amíg nem törlöd. Kattints rá a megnyitáshoz.
recent-autosave = { $kind } (automatikus mentés)
recent-in-use = Nyitva van
recent-delete-for-good = Végleges törlés
delete = Törlés
and-more = és még { $count }

## Dialogs: new table

new-table-title = Új asztal
mode-game = Játszma
mode-free = Szabad játék
mode-game-explained = Kézben tartott lapok, fordulók és pontszámok, 2–6 embernek vagy gépi játékosnak.
mode-free-explained = Nincs sorrend és nincs osztás: 1–6 játékos bármikor bármelyik kártyát kijátszhatja.
players = Játékosok
add-player = Új játékos
person = Ember
seat-name = { $number }. játékos neve
seat-kind = { $number }. hely: ki játszik
seat-remove = { $number }. játékos törlése
set-unnamed = Névtelen készlet
load-cards = Fájlból…
hand-size = Lapok kézben
rounds = Fordulók
seed-fresh = véletlen
use-free-play = Legyen szabad játék
start-table = Kezdés

## Dialogs: balance report

games = Játszmák
balance-run = Játsszanak a gépek
balance-seats = Nyerési arány helyenként
balance-seat = { $number }. hely, { $bot }: { $rate } nyerés (95%-os intervallum: { $low } – { $high })
balance-summary = A szaggatott vonal az arányos részt, a vékony vonalak a 95%-os intervallumot jelzik. Holtverseny: { $ties }, { $games } játszmából. Leosztás száma: { $seed }.
balance-card = Kártya
balance-played = Kijátszva
balance-gain = Nyereség
balance-wins = Húzója nyer
balance-worth = Hatás
balance-range = { $low } … { $high }
balance-worth-explained = Hatás: hány százalékponttal nő a nyerési esély, ha egy véletlen kezdőlap helyett ez a kártya van a kézben. { $deals } párosított leosztásból; a vonalak a 95%-os intervallumok.
balance-findings = Megállapítások
balance-empty = A gépek több ezerszer lejátsszák a készletet, és megmondják, melyik kártya mennyit ér.
balance-stale = A kártyák változtak a jelentés óta. Játsszanak újra a gépek, és kiderül, mi mozdult.
balance-since = Az előző jelentés óta
balance-moved = Ezek hatása a véletlennél többet változott:
balance-nothing-moved = Egyik kártya hatása sem változott a véletlennél többet.
balance-not-comparable = Az előző jelentés más gépekkel, kezdőlapszámmal vagy fordulószámmal készült, ezért nem hasonlítjuk össze őket.
balance-export = Jelentés exportálása…
file-name-balance = jelentés
tune = Javasolj módosítást
tune-title = Javasolt módosítások
tune-bonus = { $number }. bónusz
tune-points = pont
tune-effect = { $card }: a kihúzója { $before } helyett { $after } eséllyel nyer.
tune-check-text = Ez a szám a kártya szövegében is szerepel ({ $number }), ott is írd át.
tune-needless = { $games } játszma alapján egyik kártya sem dönti el a játszmát, így nincs mit módosítani.
tune-unsure = Nem látszik olyan kártya, amely eldöntené a játszmát, de { $games } játszma kevés ahhoz, hogy mindet megítéljük.
tune-confirmed = { $count } módosítással egyik kártya sem dönti el a játszmát; { $games } új leosztás igazolja.
tune-cannot = Ezeken az értékek módosítása nem segít, továbbra is eldöntik a játszmát: { $cards }. Változtass a szabályukon vagy a darabszámukon.
tune-take = Elfogadom: { $change }
tune-take-all = Mindet elfogadom
balance-row = { $card }: hatása { $worth } ({ $range }); kijátszási arány { $played }, átlagos nyereség { $gain }; kihúzójának nyerési aránya { $wins }
balance-edit = Kattints, ha szerkesztenéd.

## Dialogs: import and print

import-title = Kártyák importálása
reload-title = A táblázat újratöltése
import-sheets = Munkalapok
import-sheet = { $name }: { $cards } kártya
import-encoding = Kódolás
encoding-central = közép-európai
encoding-western = nyugati
encoding-cyrillic = cirill
header-row = Fejléc sora (0, ha nincs)
import-column = Oszlop
import-read-as = Szerepe
import-print = Látszik
import-role-of = Szerep: { $column }
print-detail = Látszik a kártyákon: { $heading }
import-hands = Az „1 kéz” és a „2 kéz” egy kategória helyeit jelentse
import-bare-rows = A csak nevet tartalmazó sorokból is legyen kártya
import-to-mend = { $count } hiba. Ezek a kártyák ⚠ jellel kerülnek át, játék vagy nyomtatás előtt ki kell javítani őket:
remedy-encoding = Ha rosszak az ékezetek, válassz másik kódolást.
remedy-sheets = Pipáld ki azokat, amelyeken kártyák vannak.
remedy-header-row = Ha ez nem így van, állítsd be a fejléc sorát.
remedy-value = Add meg, melyik oszlop az Érték; ha több, összeadódnak.
remedy-column = Az oszlopok szerepét átállíthatod.
reload-all = Kártyák újratöltése
reload-nothing = Egyik kártya sem változik.
reload-changes = { $added } új, { $removed } törölt, { $changed } módosult
reload-added = Új: { $names }
reload-removed = Törölt: { $names }
reload-edits-lost = Ez felülírja, amit az űrlapon módosítottál: { $names }
reload-keep-edits = Az itt készített vagy módosított kártyák maradjanak, ahogy vannak
reload-sheet = Újratöltés…
reload-changed = Változott…
sheet-changed = Megváltozott a táblázat: { $file }.
sheet-see-changes = Mi változott?
count-once = A több kategóriára vonatkozó érték csak egyszer számítson
shared-value = { $card }: egyetlen érték ({ $value }) tartozik { $categories } kategóriához, ez összesen { $sum }.
set-size = { $cards } kártya, { $copies } példány
import-all = Kártyák átvétele
hand-out = Nyomtatás, képek…
hand-out-title = A pakli nyomtatása és megosztása
hand-out-pdf = Nyomtatás
hand-out-images = Képek
print-explained = PDF minden példánnyal, 63 × 88 mm-es lapokkal és vágójelekkel. 100%-os méretben nyomtasd, ne oldalhoz igazítva.
print-explained-backs = PDF minden példánnyal, 63 × 88 mm-es lapokkal. 100%-os méretben, kétoldalasan nyomtasd, a hosszú él mentén fordítva.
print-backs = Hátlapok a kétoldalas nyomtatáshoz
print-rules = Egy oldal a játékszabállyal
print-bleed = Kifutó: 3 mm szín a vágáson túl
print-preview = Az oldal előnézete
print-previous = Előző oldal
print-next = Következő oldal
print-page = { $page } / { $pages }
images-explained = Egy-egy 300 dpi-s PNG minden különböző kártyáról és a hátlapról. A legtöbb nyomda kifutót is kér.
images-make = Mentés mappába…
images-summary = { $cards } kártya és a hátlap, egyenként { $size } képpont
images-failed = nem sikerült elkészíteni egy képet ({ $detail })
tabletop-explained = Ívek a kártyákkal, és egy pakli minden példánnyal. A deck.json fájlt másold a játék Saved Objects mappájába, a képeket pedig hagyd a helyükön.
tabletop-summary = { $cards } lap, { $sheets } íven
replace-images-title = Lecseréled a fájlokat?
replace-images = { $error }. A mappában minden olyan fájl lecserélődik, amelynek a neve megegyezik egy újéval.
back-heading = A készlet hátlapja
back-colour = Szín…
back-picture = Kép…
back-reset = Az eredeti hátlap
rules-title = Játékszabály
rules-title-of = { $set }: játékszabály
rules-game-heading = A játék menete
rules-deal = 2–6 játékos játszhatja. Keverjétek az összes lapot egy húzópakliba, és osszatok mindenkinek { $hand } lapot. A pontszámokat papíron vezessétek.
rules-turn = Amikor sorra kerülsz, húzz egy lapot, majd játssz ki vagy dobj el egyet. Ha elfogy a húzópakli, keverjetek újat a dobópakliból.
rules-score = Ha mindenki sorra került, minden játékos hozzáadja az összegét a pontszámához.
rules-round = Minden fordulót az előző kezdője után ülő játékos kezd. Két játékosnál így mindenki kétszer lép egymás után.
rules-end = { $rounds } forduló után (öt játékosnál { $five } után) a legtöbb pont nyer. Holtversenyben közös a győzelem.
rules-mat-heading = Az előtted lévő lapok
rules-mat = A lap sávján a kategóriái állnak: mindegyikben helyet foglal, és képpel felfelé ott marad. Minden játékosnak ezek a helyei: { $categories }.
rules-total = Az összegedet ezeknek a lapoknak a sarkában álló számok adják.
rules-places = A pöttyök mutatják, hány helyet foglal a lap a kategóriában: a ●○ kettőből egyet jelent.
rules-bonus = A bónusz addig számít az összegedbe, amíg a többi lapod teljesíti a feltételét, vagy annyiszor, ahány lapod megfelel neki. Feltételbe sosem számít bele.
rules-tags = A lap képén álló feliratok a címkéi. Más lapok hivatkozhatnak rájuk.
rules-play-heading = Egy lap kijátszása
rules-target = Válaszd ki a célpontját. Ha a lap mást nem mond, ez te vagy.
rules-requires = Az előtted lévő lapoknak minden feltételét teljesíteniük kell, de csak ebben a pillanatban.
rules-removes = A célpont eldobja minden lapját azokból a kategóriákból, amelyeket a lap töröl.
rules-steal = Lopás: válassz egy megfelelő lapot a célpont elől, és tedd magad elé. Ez nem számít új kijátszásnak.
rules-destroy = Pusztítás: válassz egy megfelelő lapot a célpont elől, és dobd el.
rules-lay = A kategóriás lapot tedd a célpont elé. Ami az útjában áll, a dobópakliba kerül: előbb amelyiket választod, aztán a legkisebb értékű, egyenlőségnél a régebbi. Az eldobott lap minden helyét felszabadítja.
rules-keeps = Mindenki eldobja azokat a lapjait, amelyek megtartásához már hiányzik valami a többi lapja közül, amíg csak van ilyen. Nem játszhatsz ki olyan lapot, amely így rögtön elveszne.
rules-points = A lapon álló pontok azonnal a célpont pontszámához adódnak.
rules-draw = Ha a lap húzást ad, húzz annyi lapot.
rules-again = Ha a lap új lépést ad, húzás nélkül játssz ki vagy dobj el még egy lapot; egy körben legfeljebb háromszor.
rules-others-heading = Kategória nélküli lapok
rules-one-shot = Az ilyen lap egyszer hat, aztán a dobópakliba kerül. Nem játszható ki, ha semmin sem változtatna.
rules-text-only = Ha a lapon csak szöveg van, olvasd fel, tedd, amit mond, aztán dobd el.
print-paper = Papír
print-only-ticked = Csak a listában kijelölt kártyák ({ $count })
print-save-ink = Festéktakarékos: színes háttér nélkül
print-make = PDF készítése…
file-name-cards = kártyák

## Help. In the pages, each line is a topic, a colon and its text.

help-pile =
    A szabály: Az első lappal indul a halom. A következő lap akkor kerül rá, ha a színe vagy az értéke egyezik a felső lapéval, de nem mind a kettő. Különben végleg a nyakunkon marad.
    A paklid: Bal oldalt gépeld vagy illeszd be a lapokat (C 8, 8♣ vagy treff nyolcas), vagy húzz egy fájlt az ablakra. Az eredmény gépelés közben frissül.
    Lépésenként: Az alsó gombokkal egyenként nézheted végig a lapokat, mindegyiknél az indoklással.
    További lehetőségek: A Legjobb sorrend úgy rendezi át a paklit, hogy a lehető legkevesebb lap maradjon ki; a Próbáld ki gombbal magad keresheted meg ezt a sorrendet. A diagram azt mutatja, mennyire szerencsés a mostani.
help-arena =
    A játék: Két játékos két-két magyar kártyát kap, és kérhet még. A nagyobb lapösszeg nyer, de aki 21 fölé megy, besokallt.
    Merészség: Ennyi százalék eséllyel kér lapot a játékos. Az alapjátékosnak egyetlen merészsége van, a haladónak lapösszegenként külön.
    Az aréna: Indítás után véletlen párok több ezer játszmát játszanak. A szimulált eredményben szerencse is van, ezért mellette áll a pontos nyerési arány.
    Hangolás: Kattints egy játékosra, húzd az oszlopokat, és figyeld, hogyan változik a pontos nyerési aránya. Felveheted a bizonyítottan legjobb stratégiát, vagy magad is leülhetsz játszani.
help-table =
    Képességek: Egy kategóriában egy vagy néhány kártyának van hely. A játékos összege a kártyái értékéből és bónuszaiból áll. Az új kártya kidobja azt, ami az útjában áll.
    Kijátszás: Húzd a kártyát egy játékosra, vagy kattints a kártyára, majd a játékosra. Ha te döntenéd el, mit lop el vagy cserél le, tedd az egyik megjelölt lapra. Elengedés előtt látod, mi történne, vagy miért nem szabályos a lépés.
    Játszma: Amikor sorra kerülsz, húzol egy lapot, majd egyet kijátszol vagy eldobsz. Minden forduló végén mindenki annyi pontot kap, amennyi az összege; a végén a legtöbb pont nyer.
    Szabad játék: Bárki bármikor bármit kijátszhat. A névre kattintva válthatsz játékost, a kártyák kipipálásával pedig csak azokat hasonlítod össze.
    Tanács: Játszmában a Mutasd bepipálásával látod a lépések nyerési esélyét. Szabad játékban aszerint rangsorol, melyik lépés mennyivel növeli az előnyödet. A napló egy sorára kattintva visszanézheted az asztalt.
help-workshop =
    Kártyakészlet: Ez a kártyáid terve. Az asztal saját másolatot kap belőle, így az itteni szerkesztés sosem változtat meg egy mentett játékot.
    Szerkesztés: Válassz kártyát bal oldalt, és töltsd ki az adatlapját. Ha átnevezel egy kártyát vagy kategóriát, minden hivatkozás követi.
    Táblázatból: Importálhatsz CSV-, XLSX- vagy ODS-fájlt, vagy beilleszthetsz sorokat (Ctrl+V). Elég a kártyák neve; az előnézetben megadhatod, melyik oszlop micsoda. Ha módosítod a táblázatot, kattints az Újratöltésre.
    Kipróbálás és nyomtatás: A Kipróbálás játszmát indít ezekkel a kártyákkal. Az Elemzés megmutatja, melyik kártya mennyit ér, és módosítást javasol. A Nyomtatás PDF-et vagy képeket készít.
help-saving = Minden magától mentődik, és a következő indításkor ott folytatod, ahol abbahagytad. A korábbi munkáid a menüben, a Legutóbbiak között vannak.
keys-everywhere = Mindenhol
keys-in-games = A játékokban
keys-focus = Lépkedés a vezérlők, lapok és játékosok között; a nyilakkal is megy
keys-enter = Enter, szóköz
keys-press = Gombnyomás, lap felvétele vagy lerakása
keys-escape = Lap visszatétele, párbeszédablak bezárása
keys-paste = Pakli vagy táblázatsorok beillesztése
keys-step = Kirakós: előző, illetve következő lap. Párbeszédablakban: görgetés
keys-ends = Kirakós: ugrás az elejére, illetve a végére
keys-bars = Huszonegy: oszlop kiválasztása és állítása
keys-seat = Asztal: a felvett lap kijátszása arra a játékosra
keys-discard = Asztal: a felvett lap eldobása

## The pile game's panel

deck-text = A pakli szövegként
deck-read-only = A pakli túl hosszú a szerkesztéshez, ezért listaként látszik.
deck-hint = Gépeld vagy illeszd be a lapokat: C 8, 8♣ vagy treff nyolcas. Fájlt is húzhatsz az ablakra.
deck-reading = A pakli beolvasása
deck-has-fault = Előbb ezt kell kijavítani: { $line }. sor
line-fault = hibás
line-title = cím
line-stuck = { $stuck }/{ $cards } nem illik
lines-to-mend = { $count } javítandó sor
keep-cards = Csak a lapok maradjanak
keep-cards-explained = Töröl minden sort, amely nem lap, például a feladat szövegét. Visszavonható.
keep-cards-doubt = A lapok között álló { $line }. sor is törlődött: „{ $text }”. Ha lapnak szántad, vond vissza a törlést, és javítsd ki.
stuck-at-the-end = { $count ->
        [one] lap
       *[other] lap
    } marad a nyakunkon
best-leaves = A legjobb sorrenddel { $count } maradna.
best-already = Ugyanezzel az első lappal semmilyen sorrenddel nem maradna kevesebb.
best-not-proven = A legjobb talált sorrenddel { $count } marad; ismétlődő lapoknál nem biztos, hogy nincs jobb.
best-order = Legjobb sorrend
paste = Beillesztés
random-deck = Osztás…
random-size = Lapok száma
random-different = Mind különböző
random-repeats = Ismétléssel
spelling-strict = Egyszerű „C 8” alak
spelling-strict-explained = A pakli a feladat írásmódját követi, így a hallgatók programja is be tudja olvasni.
spelling-rewrite = Átírás „C 8” alakra
spelling-rewrite-explained = A hallgatók programja csak a feladat írásmódját érti, soronként egy lappal. Ez a pakli nem ilyen; kattints az átíráshoz.
tests = Tesztek…
tests-explained = Tesztfájlokat ír (01.in, 01.out stb.) a hallgatók programjainak ellenőrzéséhez; elöl azok az esetek állnak, amelyeken a hibás megoldások elbuknak.
tests-count = Esetek száma
tests-write = Kiírás mappába…
case-one-card = Egyetlen lap: ez a kezdő lap, nem marad a nyakunkon.
case-twin = Egy lap nem illik a vele azonosra: a szín és az érték egyszerre nem egyezhet.
case-all-stuck = Egyik lap sem illik: az elsőn kívül mindet meg kell számolni.
case-none-stuck = Minden lap illik: van amelyik a színével és van amelyik az értékével.
case-stuck-card = Egy lap csak egy megmaradt laphoz illene: a halom tetejéhez kell hasonlítani és nem az előző sorhoz.
case-first-card = Egy lap csak a kezdő laphoz illene: a halom teteje minden lerakással változik.
case-whole-deck = Mind az 52 lap: minden színt és értéket be kell tudni olvasni.
case-random = Különböző lapok véletlen sorrendben.
case-repeats = Véletlen lapok ismétléssel: 52-nél több is lehet.
solution-check = Megoldás ellenőrzése…
solution-title = Megoldás ellenőrzése
solution-explained = Több mint száz paklival futtatja a programodat. A lapokat soronként kapja a standard bemeneten, és a nyakunkon maradt lapok számát kell kiírnia.
solution-command = Parancs
solution-choose = Tallózás…
solution-choose-title = A program kiválasztása
solution-command-note = A fájl teljes útvonalát add meg, idézőjelben, ha szóköz van benne. A parancs a te jogaiddal, parancsértelmező nélkül fut, és a Pakli nem menti el.
solution-open-quote = a parancsban lezáratlan idézőjel van
solution-seconds = Időkorlát paklinként (másodperc)
solution-run = Futtatás
solution-lay = Kirakás az asztalra
solution-cancelled = az ellenőrzés megszakadt
solution-missing = nincs ilyen program: „{ $name }”; add meg az útvonalát, vagy telepítsd
solution-unstartable = „{ $name }” nem indítható el: { $cause }. A forráskódot előbb le kell fordítani, vagy elé kell írni, ami futtatja, például: python3 kirakos.py
solution-passed = Helyes: { $decks } pakliból mindre jó a válasz.
solution-line-end = A szám után hiányzik a soremelés, pedig a feladat kéri.
solution-wrong = A program rossz választ adott.
solution-no-number = A program nem csak egy egész számot írt ki.
solution-silent = A program nem írt ki semmit.
solution-unread = A program nem olvasta a standard bemenetet, pedig ott kapja a paklit.
solution-crashed = A program összeomlott vagy hibával állt le ({ $status }).
solution-hung = A program { $seconds } másodperc alatt sem ért véget, ezért le kellett állítani.
solution-flooded = A program elárasztotta a kimenetét, ezért le kellett állítani.
solution-flooded-errors = A program elárasztotta a hibakimenetét, ezért le kellett állítani.
solution-left-children = A program véget ért, de futva hagyott egy folyamatot, amely nyitva tartotta a kimenetét.
solution-smallest = A legkisebb talált pakli, amelyen ez látszik
solution-comparison = A helyes válasz: { $expected }. A programé: { $got }.
solution-nothing = semmi
solution-text = „{ $text }”
solution-output = A kimenete
solution-errors = A hibakimenete
solution-mistake = A valószínű hiba: { $mistake }.
mistake-twin-fits = a lapot a vele azonosra is ráteszi, pedig a szín és az érték egyszerre nem egyezhet
mistake-only-suit = csak a színt nézi, pedig az azonos értékű lap is illik
mistake-only-rank = csak az értéket nézi, pedig az azonos színű lap is illik
mistake-needs-both = a szín és az érték egyezését is megköveteli, pedig pontosan az egyiknek kell egyeznie
mistake-nothing-fits = soha egy lap sem illik; nézd meg az összehasonlítást (Javában a szövegekhez equals kell, nem ==)
mistake-everything-fits = mindig 0-t ír ki, vagyis egy megmaradt lapot sem számol meg
mistake-previous = az előzőleg beolvasott laphoz hasonlít, akkor is, ha az nem került a halomra
mistake-first = mindig a kezdő laphoz hasonlít, pedig a lerakott lap lesz a halom teteje
mistake-counts-placed = a lerakott lapokat számolja, nem a megmaradtakat
mistake-one-too-many = mindig eggyel többet számol: talán a kezdő lapot is, vagy kétszer olvassa az utolsó sort
mistake-one-too-few = mindig eggyel kevesebbet számol
mistake-drops-first = kihagyja az első sort
mistake-drops-last = kihagyja az utolsó sort
mistake-stops-at-stuck = az első nem illő lapnál feladja, pedig a későbbiek még illhetnek
mistake-stops-at-letter = T, J, Q, K vagy A értéknél abbahagyja az olvasást, mintha az értéket számként olvasná
mistake-letters-alike = a T, J, Q, K és A értéket azonosnak veszi, mintha az értéket számként olvasná
mistake-courts-alike = a T, J, Q és K értéket azonosnak veszi
mistake-alike = ezt a kettőt azonosnak veszi: { $one } és { $other }
mistake-never-matches = ezt rosszul olvassa be, ezért önmagával sem egyezik: { $letter }
mistake-skips = kihagyja az ilyen értékű lapokat: { $letter }
luck-title = Megmaradt lapok sok keverés után
luck-summary = A keverések { $share }-a rosszabb ennél. Átlag: { $mean }.
luck-bar = { $stuck } lap marad: { $share }, { $shuffles } keverésből
luck-too-large = Ez a pakli túl nagy ahhoz, hogy itt elégszer meg lehessen keverni. A pakli-cli deck luck paranccsal megteheted.
zone-to-come = Hátravan · { $count }
zone-pile = Halom · { $count }
zone-card = { $number }. lap / { $count }
zone-stuck = Nyakunkon maradt lapok · { $count }
zone-stuck-so-far = Eddig a nyakunkon maradt · { $count }
step-start = Eleje
step-back = Vissza
step-play = Lejátszás
step-pause = Szünet
step-next = Tovább
step-end = Vége
step-slider = Hely a pakliban
puzzle-try = Próbáld ki!
puzzle-leave = Vissza
puzzle-hand = Húzd az egyik lapot a halomra, vagy kattints rá
puzzle-top = A halom tetején: { $card }
puzzle-left = { $count ->
        [one] lap
       *[other] lap
    } van még a kezedben
puzzle-solved = Szép munka: ennél kevesebb nem maradhat!
puzzle-laurel = Megoldva!
zone-more = még { $count }
hand-you-won = Nyertél!
hand-winner = Győztes
puzzle-refused = { $card }: nem tehető erre: { $top }. A színnek vagy az értéknek kell egyeznie, de nem mindkettőnek.
puzzle-hint = Tipp
puzzle-hinted = Ezt tedd le: { $card }. Innen elérhető, hogy { $count } lap maradjon.
puzzle-restart = Elölről
puzzle-size-unit = lap
puzzle-new = Új feladvány
puzzle-title = { $number }. feladvány
puzzle-title-own = Feladvány a saját paklidból
puzzle-number = A feladvány száma
puzzle-number-explained = Ugyanaz a szám mindenkinek ugyanazokat a lapokat adja, így az egész csoport ugyanazt rakhatja ki.
puzzle-number-invalid = a feladvány száma 1 és { $most } között lehet
puzzle-open = Ezt kérem
puzzle-record = { $begun } elkezdett feladványból { $solved } megoldva, ebből { $unaided } tipp nélkül.
puzzle-in-hand = kézben
puzzle-luck = A keverések { $share }-a rosszabb a halmodnál. Átlag: { $mean }.
puzzle-own-deck = Saját pakli
puzzle-own-deck-limits = A feladványhoz 2–{ $most } lapos, hibátlan pakli kell.

## The arena's panel: setting up

basic-players = Alapjátékosok
advanced-players = Haladók
daring-range = Merészség
daring-lowest = Legkisebb merészség
daring-highest = Legnagyobb merészség
draw-players = Minden játékos újrasorsolása
draw-players-explained = A szerkesztett névsor megmarad akkor is, ha a leosztás száma vagy a tartomány változik. Ez mindenkit újrasorsol; visszavonható.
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
strategy-explained = A merészség, utána a kivételek lapösszegenként: 60, vagy 50,14=70,17-20=0. Bármely kivétel haladóvá teszi a játékost.
daring-at = Merészség { $totals }
daring-bars = Merészség lapösszegenként: { $daring }, ha az összeg { $total }
daring-bars-explained = A lapkérés esélye az egyes lapösszegeknél. Húzd az oszlopokat, vagy használd a nyilakat.
exact-in-field = Pontos nyerési arány
final-totals = Végső lapösszeg
final-bust = Besokall
final-busts = besokall: { $chance }
add-best = Legjobb stratégia
add-best-explained = Felveszi azt a stratégiát, amely a legtöbbször nyer ebben a mezőnyben. A lapösszeg alapján döntő stratégiák közül bizonyítottan ez a legjobb.
best-player = Bajnok Bori
add-unbeatable = Verhetetlen
add-unbeatable-explained = Felveszi azt a stratégiát, amelyet párbajban egyetlen másik sem ver meg. Ettől még nem biztos, hogy ebben a mezőnyben ez nyer a legtöbbször.
unbeatable-player = Verhetetlen Vera
unbeatable-edge = Egymillió játszmában a lapösszeget figyelő stratégiák várható előnye vele szemben legfeljebb { $games } nyerés.
unbeatable-nearly = Ezekkel a lapértékekkel csak majdnem verhetetlen: egymillió játszmában a legjobb ellenfél várható előnye { $games } nyerés.

## The arena's panel: results

arena-running = Folynak a játszmák…
arena-weighing = A pontos esélyek számítása…
arena-not-run = Indítsd el az arénát, és kiderül, ki nyer.
best-five = A legjobb öt
run-summary = { $games } játszma · leosztás száma: { $seed } · szabályok: { $rules }
results-stale = A beállítások az indítás óta megváltoztak. Indítsd újra az arénát, hogy lásd a hatásukat.
export-csv = CSV-export…
file-name-results = eredmények
copy = Másolás
copied = Másolva
copy-best-five = A legjobb öt másolása a merészségi beállításaikkal
player-summary = { $rank }. { $name }: { $rate } nyerés { $games } játszmából. { $strategy }
daring-is = Merészség: { $daring }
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

## The card table's panel

new-table = Új asztal…
balance = Elemzés
balance-set = Elemzés…
view-cards = Kártyák
round-of = { $round }. forduló (összesen { $rounds }) · kezdi: { $player }
mat-summary = { $player }, összeg: { $total }; { $abilities }
role-acting = Ő lép
role-waiting = Kattints ide
role-to-move = Ő következik
role-your-turn = Te jössz
role-again = Újra lép
role-winner = Győztes
plate-rate = { $total }/forduló
plate-leads = vezet
plate-points = { $value } { $count ->
        [one] pont
       *[other] pont
    }
total = összeg
score = pont
points = { $score } pont
slot-discarded = Kidobva
slot-stolen = Ellopva
slot-pick = Válaszd
slot-pick-card = Kiválasztás: { $card } ({ $player })
slot-card = { $card } ({ $player }), értéke { $value }
slot-bonus = Itt { $value } az értéke, ebből { $bonus } a bónusz.
slot-from = Adta: { $player }
slot-stolen-by = ellopta: { $player }
slot-discarded-by = kidobta: { $player }
news = Amióta léptél: { $deeds }
news-stole = { $player } ellopta: { $card }
news-discarded = { $player } kidobatta: { $card }
news-laid = { $player } rád játszotta: { $card }
news-scored = { $player } miatt { $value } { $count ->
        [one] pont
       *[other] pont
    }
draw-pile = Húzópakli · { $count }
discards = Dobópakli · { $count }
discards-explained = Az eldobandó lapot húzd ide. Kattintással átnézheted a dobópaklit.
preview-discard = Eldobás
preview-steals = Ellopja: { $card } ({ $player } lapja)
preview-draws = Húzol { $cards } lapot
preview-again = Újra te lépsz
preview-not-again = Nincs újabb lépés: több már nem jár, vagy elfogytak a lapjaid
preview-only-in-a-game = A pont, a húzás és az újabb lépés csak játszmában számít
preview-text = Mindenki látja, és a játékosok hajtják végre
preview-nothing = Most nem történne tőle semmi
read-out-note = Ezt a lapot nem a Pakli hajtja végre: tegyétek meg, amit ír.
shelf-title = { $player } lép: húzd az egyik kártyát egy játékosra
hand-title-to-move = { $player } következik: húzd az egyik lapot egy játékosra vagy a dobópaklira
hand-title-again = { $player } újra lép: játssz ki vagy dobj el még egy lapot
bot-plays = { $player } kijátssza: { $play }
bot-discards = { $player } eldobja: { $card }
bot-skip = Tovább
bot-skip-explained = Az asztalra kattintva is továbbléphetsz. A gépi játékosok tempója a menüben állítható.
search = Keresés
search-empty = Nincs a keresésnek megfelelő kártya.
order = A kártyák sorrendje
order-set = Alapsorrend
order-name = Név szerint
order-value = Érték szerint
order-copies = Darab szerint
order-category = Kategóriánként
filter = Szűrés kategóriára vagy címkére
filter-all = Mind
filter-tag = Címke: { $tag }
set-shown = { $cards } kártyából { $shown } látható
listed-value = { $card }, értéke { $value }
gallery = Galéria
gallery-explained = Az összes kártya képe a nagy kártya és a kategóriák helyén
gallery-keys = A kártyák képei. A nyilakkal lehet választani közülük.
gallery-empty = Nincs megjeleníthető kártya.
tick-card = Összehasonlítás: { $card }
untick-all = Pipák törlése ({ $count })
tag-not-yet = Még nem
tag-no-target = Nincs kire
tag-best = Legjobb { $gain }
tag-best-discard = Dobd el { $chance }
cover-pass = Add át a helyed: { $player } következik
cover-bot = { $player } gondolkodik…
cover-lift = Mutasd a lapjaimat
advice = Tanács
advice-ticked = Tanács { $count } kijelölt lapból
advice-show = Mutasd
advice-waiting = A tanács akkor jelenik meg, amikor te lépsz.
advice-option = Kijátszás: { $play }, nyereség: { $gain }. { $change }; { $lead }
advice-click = Az előny a saját összeged és a legjobb ellenfélé közti különbség. Kattints a kijátszáshoz.
advice-by-chance = Tanács: nyerési esély
advice-working = A lépések kipróbálása…
advice-too-close = Az első kettő nagyjából egyforma.
advice-discard = Eldobás: { $card }
advice-discard-explained = Az asztalon semmi sem változik
advice-chance-option = { $play }, nyerési esély: { $chance }. { $change }
advice-chance-click = Próbajátszmákból becsült érték, csak abból, amit te is látsz. Kattints, ha ezt lépnéd.
plan-title = Terv a legnagyobb előnyért: { $gain }
plan-unlocks = { $key } után kijátszható: { $card }.
plan-refused = Túl sok a kártya a tervezéshez. Pipálj ki néhányat, és azokból készül terv.
history = Napló
history-copy = A teljes napló másolása szövegként
history-copy-exercise = Másolás a feladat alakjában
history-copy-exercise-explained = Azt másolja, amit a feladat programja kiír: minden kijátszás után a kidobott lapokat, majd a képességeket
history-ahead = A lépések készen állnak: az Újra gombbal egyenként lejátszhatod őket.
history-empty = Még nem történt lépés.
history-round = { $round }. forduló
after-move = Az asztal { $moves } lépés után
looking-back = Visszatekintés: az asztal { $moves } lépés után
back-to-now = Vissza a jelenbe
undo-other-title = Visszavonod egy másik játékos lépését?
undo-other-text = Utoljára { $player } lépett, így ő választhat újra. Csak akkor vond vissza, ha mindenki egyetért.
undo-other = Visszavonom
play-again = Új játszma
end-all-mats = Minden játékos
end-ranking = Eredmény
match-tally = { $games } játszmából { $won } győzelem
scores-by-round = Pontszámok fordulónként
score-after = { $player }: { $score } pont { $round } forduló után

## The card workshop's panel

new-card = Új kártya
new-category = Új kategória
new-tag = Új címke
set-name = A kártyakészlet neve
set-explained = Kártyakészlet: a mentett játékokra nincs hatással.
card-add = Új
card-duplicate = Másolat
tick-to-print = Nyomtatás: { $card }
import = Importálás…
paste-rows = Sorok beillesztése
try-at-table = Kipróbálás
mend-first = Előbb javítsd ki a ⚠ jelű kártyákat.
problem-count = { $count } kártyával gond van
cards-taken = { $count } kártya került át a táblázatból. Ez visszavonható.
form-gives = Ezt adja
form-add-category = + Kategória
form-given = { $number }. kategória
form-value = { $number }. érték
form-required = { $number }. feltétel
form-removed = { $number }. megszüntetés
form-places = { $number }. kategória helyigénye
form-takes = { $takes } hely / { $of }
form-add-rule = Új szabály…
form-add-requirement = Kijátszási feltétel
form-add-removal = Kategória megszüntetése
form-add-tag = Címke, amelyre más lap hivatkozhat
form-with-category = Csak kategóriás lapon
form-add-keeps = Tartós feltétel
form-add-extra-if = Feltételes bónusz
form-add-extra-per = Laponkénti bónusz
form-without-category = Csak kategória nélküli lapon
form-tags = Címkék
form-tag = { $number }. címke
form-known-tags = Meglévők
form-requires = Kijátszható, ha a játékosnak
form-keeps = Addig marad meg, amíg a gazdájának
form-kept = { $number }. tartós feltétel
form-and = és
form-or = vagy
form-add-or = + Vagy
form-alternative = { $rule }, { $number }. lehetőség
form-extras = Bónuszok
form-extra = { $number }. bónusz
form-extra-size = { $rule } mértéke
form-extra-if = amíg a gazdájának
form-extra-per = minden más ilyen lap után
form-actions = Kijátszáskor
form-steal = Lap ellopása
form-destroy = Lap elpusztítása
form-points = Pont a célpontnak
form-draw = Lapok húzása
form-again = Újabb lépés
form-text-only = Ezen a kártyán csak szöveg van: kijátszáskor a játékosok maguk hajtják végre. A tanácsok és a gépi játékosok kihagyják.
form-drop = Eltávolítás: { $name }
has-category = van kategóriája
has-at-least = van legalább
has-card = van kártyája
has-tag = van címkéje
lacks-category = nincs kategóriája
lacks-at-least = nincs legalább
lacks-card = nincs kártyája
lacks-tag = nincs címkéje
need-any = Bármelyik
need-tag = Címke
need-category = Kategória
need-at-least = Legalább
need-card = Kártya
category-name = Kategória neve: { $name }
category-look = Szín és jel: { $name }
category-places = Helyek
category-size = Helyek száma: { $name }
places-explained = Ennyi helye van egy játékosnak a kategóriában, a kezeknél például kettő. Egy lap egy vagy több helyet foglal el.
category-taken = már van ilyen nevű kategória
colour = Szín
colour-numbered = { $number }. szín
symbol = Jel
symbol-names = Sisak, Pajzs, Kard, Csizma, Drágakő, Csillag, Szív, Korona, Csepp, Kulcs, Zászló, Főzet, Villám
look-automatic = Automatikus
