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

## Help. In the pages, each line is a topic, a colon and its text.

help-pile =
    A szabály: Az első lappal indul a halom. A következő lap akkor kerül rá, ha a színe vagy az értéke egyezik a felső lapéval, de nem mind a kettő. Különben végleg a nyakunkon marad.
    A paklid: Bal oldalt gépeld vagy illeszd be a lapokat (C 8, 8♣ vagy treff nyolcas), vagy húzz egy fájlt az ablakra. Az eredmény gépelés közben frissül.
    Lépésenként: Az alsó gombokkal egyenként nézheted végig a lapokat, mindegyiknél az indoklással.
    További lehetőségek: A Legjobb sorrend úgy rendezi át a paklit, hogy a lehető legkevesebb lap maradjon ki; a Próbáld ki gombbal magad keresheted meg ezt a sorrendet. A diagram azt mutatja, mennyire szerencsés a mostani.
    Tanároknak: A Megoldás ellenőrzése egy diák programját futtatja. Egy egész osztály javításához húzd az ablakra a Moodle-ből vagy a Canvasból letöltött zipet.
help-arena =
    A játék: Két játékos két-két magyar kártyát kap, és kérhet még. A nagyobb lapösszeg nyer, de aki 21 fölé megy, besokallt.
    Merészség: Ennyi százalék eséllyel kér lapot a játékos. Az alapjátékosnak egyetlen merészsége van, a haladónak lapösszegenként külön.
    Az aréna: Indítás után véletlen párok több ezer játszmát játszanak. A szimulált eredményben szerencse is van, ezért a teljes táblázatban mellette áll a pontos nyerési arány.
    Hangolás: Kattints egy játékosra, húzd az oszlopokat, és figyeld, hogyan változik a nyerési aránya. Felvehetsz egy bajnokot, vagy magad is leülhetsz játszani.
help-table =
    Képességek: Egy kategóriában egy vagy néhány kártyának van hely. A játékos összege a kártyái értékéből és bónuszaiból áll. Az új kártya kidobja azt, ami az útjában áll.
    Kijátszás: Húzd a kártyát egy játékosra, vagy kattints a kártyára, majd a játékosra. Ha te döntenéd el, mit lop el vagy cserél le, tedd az egyik megjelölt lapra. Elengedés előtt látod, mi történne, vagy miért nem szabályos a lépés.
    Játszma: Amikor sorra kerülsz, húzol egy lapot, majd egyet kijátszol vagy eldobsz. Minden forduló végén mindenki annyi pontot kap, amennyi az összege; a végén a legtöbb pont nyer.
    Szabad játék: Bárki bármikor bármit kijátszhat. A névre kattintva válthatsz játékost, a kártyák kipipálásával pedig csak azokat hasonlítod össze.
    Tanács: Játszmában a Mutasd bepipálásával látod a lépések nyerési esélyét. Szabad játékban aszerint rangsorol, melyik lépés mennyivel növeli az előnyödet. A napló egy sorára kattintva visszanézheted az asztalt.
    Nyílt asztal: Bármely más játékhoz. A lapok bárhová áthúzhatók; lapra, sorra vagy kézre kattintva menü nyílik. Paklira kattintva húzol, névre kattintva átülsz oda. Ha elengedéskor nyomva tartod a Shiftet, a lap lefordítva kerül le.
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
