## In the window

phones-start = Játék telefonon
phones-stop = Leállítás
phones-scan = Irányítsd ide a telefon kameráját, és foglalj helyet
phones-scan-more = Nem kell alkalmazás és fiók. A telefon ugyanazon a wifin legyen.
phones-no-network = Ez a gép nincs hálózaton, így csak a saját böngészőjéből lehet leülni.
phones-code = A telefonnal beolvasandó kód
phones-show-code = Kód mutatása
phones-hide-code = Kód elrejtése
phones-copy = Hivatkozás másolása
phones-new-code = Új kód
phones-new-code-explained = A régi kód érvénytelen lesz, és mindenkinek újra be kell olvasnia.
phones-help = Nem jut el ide a telefon?
phones-help-text =
    A telefon ugyanazon a wifin legyen, mint ez a gép, de ne vendéghálózaton: az elszigeteli az eszközöket.
    Ha a tűzfal megkérdezi, használhatja-e a Pakli a hálózatot, engedélyezd a magánhálózatokon. Ehhez rendszergazda kellhet.
    Kapcsold ki a VPN-t, vagy próbáld a gép másik címét:
phones-seat-free = { $player }: nincs telefon
phones-seat-connected = { $player }: csatlakozva
phones-seat-away = { $player }: nem elérhető
phones-free-seat = Hely felszabadítása
phones-by-hand = Ezen a képernyőn is játszható
phones-stopped = A telefonos játék leállt, mert ennél az asztalnál mások ülnek.
phones-no-hands = telefonon olyan játszma játszható, amelyben ember is van, vagy nyílt asztal
phones-cannot-listen = nem sikerült megnyitni ezt a címet: { $address } ({ $why })

## On the page

phone-choose-seat = Ki vagy?
phone-taken = Foglalt
phone-tab-hand = Lapjaim
phone-tab-table = Asztal
phone-hand-empty = Nincs lap a kezedben.
phone-back = Vissza
phone-more = Egyéb…
phone-leave = Felállok az asztaltól
phone-offline = Nincs kapcsolat az asztallal. Újrapróbálkozás…
phone-play-on = Kijátszom rá: { $player }
phone-pick = Utána válassz lapot
phone-take-turn = Én jövök
phone-no-seat = Előbb foglalj helyet.
phone-seat-taken = Ez a hely foglalt.
phone-stale = Közben megváltozott az asztal, ezért nem történt semmi. Próbáld újra.
phone-not-saved = A gép még nem mentette el a lépést. Nézz rá a képernyőjére.
cover-no-phone = { $player } nem csatlakozott telefonról
