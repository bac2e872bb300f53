## The third exercise's worked example

example-right = Helyes: a mintapélda minden sora jó.
example-without-discards = A mintapélda képességei jók, de nem írja ki, mit kell kidobni („kidobni: Csizma”).
example-absent = A kimenetben nincs sor a mintapéldából, amely így kezdődik: „labbeli: Csizma”.
example-ends = A kimenet túl hamar véget ér: { $card } kijátszása után hiányzik ez: „{ $expected }”.
example-wrong = { $card } kijátszása után a(z) { $line }. sorban ez áll: „{ $got }”, a mintapéldában pedig ez: „{ $expected }”.
example-keeps-old-card = megtartja a régi kártyát, pedig az új leváltja a kategóriájában
example-one-category = a két kategóriába tartozó kártyát csak az egyikbe teszi
example-forgets-others = a többi kategória kártyáit is eldobja
example-wrong-discards = nem pontosan azokat a kártyákat sorolja fel, amelyeket az új levált

## Finding a class's work

class-empty = nincs benne beadott munka: a Moodle-ből vagy a Canvasból letöltött zip kell, vagy egy mappa, diákonként egy mappával vagy forrásfájllal
class-no-zip = ez nem mappa, nem forrásfájl és nem olvasható zip ({ $cause })
class-too-many-files = több mint { $most } fájl van benne
class-too-many-students = több mint { $most } diák van benne
class-too-large = a forrásfájljai és a belső zipjei együtt nagyobbak, mint { $most } MiB
class-file-too-large = nagyobb, mint { $most } MiB
class-left-out = Kimaradt, mert egyik diák forráskódja sem: { $files }.
class-no-compiler = { $language }: nincs ellenőrizve, mert erről a gépről hiányzik ez: { $tools }. Ez nem a diákok hibája: telepítsd, és futtasd újra.

## A student's verdict

mark-nothing = Nincs beadott fájl.
mark-no-source = Nincs beadott forráskód, csak ez: { $files }.
mark-unreadable = Nincs ellenőrizve: { $file } nem olvasható: { $cause }.
mark-no-compiler = Nincs ellenőrizve: ezen a gépen nem fordítható le.
mark-not-run = Nincs ellenőrizve: { $cause }.
mark-not-built = A program nem fordul le.
mark-build-stopped = a fordító kifutott az időből vagy a memóriából
mark-windows-only = ezt használja, ami csak Windowson van, például billentyűre váráshoz: { $name }
mark-compiler-said = A fordító üzenete
mark-best-of = { $file }, a beadott { $count } program közül a legjobb
mark-file = Ellenőrzött fájl: { $file }
mark-ended-badly = Ráadásul: { $ending }
grade-right = Jó
grade-partly = Részben jó
grade-wrong = Hibás
grade-unchecked = Nincs ellenőrizve
class-summary = Jó: { $right }. Részben jó: { $partly }. Hibás: { $wrong }. Nincs ellenőrizve: { $unchecked }.
exercise-pile = Kirakós
exercise-arena = 21-es aréna
exercise-table = Képességkártyák
feedback-title = Visszajelzés: { $exercise }
feedback-try = Ha te is látni szeretnéd, add a programodnak ezeket a sorokat bemenetként.

## The dialog

class-open = Egész osztály…
class-title = Osztály javítása
class-explained = Húzd ide a Moodle-ből vagy a Canvasból letöltött zipet, vagy a beadott munkák mappáját. A Pakli lefordít és ellenőriz minden C, C++, Java, C#, Rust és Python programot.
class-choose-zip = Zip kiválasztása…
class-choose-folder = Mappa kiválasztása…
class-found = { $name }: { $count } diák munkája
class-exercise = Feladat
class-rights = A diákok programjai a te jogaiddal futnak, tehát olvashatják és módosíthatják a fájljaidat. Csak olyan kódot futtass, amelyet magad is elindítanál.
class-run = Programok futtatása
class-export = CSV mentése…
class-feedback = Visszajelzések…
class-feedback-english = Angolul
class-feedback-hungarian = Magyarul
class-file-name = értékelés
class-smallest = Legkisebb pakli: { $deck }
class-seconds = Időkorlát futásonként (másodperc)
class-back = Vissza
mark-output-unread = Nincs ellenőrizve, mert a kimenete nem értelmezhető: { $cause }.
