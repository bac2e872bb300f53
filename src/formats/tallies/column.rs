//! What the columns of a student's results are called.

use crate::formats::text::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Daring,
    Strategy,
    Wins,
    Busts,
    Losses,
    Draws,
    Games,
    /// Stands for the games where no other column does.
    Total,
}

/// Folded, and without spaces or [`FILLERS`].
const NAMES: [(Column, &str); 9] = [
    (Column::Name, "name player playername nev neve jatekos jatekosnev jatekosneve"),
    (Column::Daring, "daring daringness boldness courage bravery mereszseg mereszsege mereszsegi batorsag"),
    (
        Column::Strategy,
        "strategy settings daringsettings strategia beallitas beallitasok mereszsegibeallitas \
         mereszsegibeallitasok table tuning exceptions tabla tablazat finomhangolas",
    ),
    (
        Column::Wins,
        "wins win won gameswon wongames victories nyeres nyeresek nyert nyertes gyozelem gyozelmek \
         gyozott nyertjatek nyertjatekok nyertesjatek nyertesjatekok nyertjatszma nyertjatszmak",
    ),
    (
        Column::Busts,
        "busts bust busted gamesbusted bustedgames over21 overs errors faults mistakes hiba hibak hibazas \
         hibazasok hibazott besokallt besokallas besokallasok fuccs fuccsok befuccsolt tullepes tullepesek \
         tullepte tullepett atlepes atlepesek",
    ),
    (
        Column::Losses,
        "losses loss lose loses lost gameslost lostgames defeats vesztes vesztesek vesztett veszitett vereseg \
         veresegek veszteseg vesztesegek vesztettjatek vesztettjatekok vesztesjatek vesztesjatekok \
         elvesztettjatekok vesztettjatszma vesztettjatszmak",
    ),
    (
        Column::Draws,
        "draws draw gamesdrawn drawngames ties tie tied gamestied tiedgames pushes push dontetlen dontetlenek \
         dontetlenjatek dontetlenjatekok dontetlenjatszma dontetlenjatszmak",
    ),
    (
        Column::Games,
        "games game played gamesplayed playedgames matches rounds jatek jatekok jatekbol jatszma jatszmak jatszott \
         jatszottjatekok meccs meccsek parti partik",
    ),
    (Column::Total, "total all osszes osszesen ossz"),
];

/// What may stand before or after a name without changing it.
const FILLERS: &str =
    "numberof number num total all count level osszesen osszes ossz szama szam db erteke ertek szint";

impl Column {
    pub fn named(title: &str) -> Option<Self> {
        let title = folded(title);
        let key: String = title.split(['(', '[']).next()?.chars().filter(|c| c.is_alphanumeric()).collect();
        let fillers = || [""].into_iter().chain(FILLERS.split(' '));
        let stems = fillers().filter_map(|filler| key.strip_prefix(filler));
        let column = stems
            .flat_map(|stem| fillers().filter_map(|filler| stem.strip_suffix(filler)))
            .find_map(|stem| {
                NAMES
                    .iter()
                    .find(|(_, names)| names.split(' ').any(|name| name == stem))
                    .map(|&(column, _)| column)
            })?;
        // `Wins %` and `Wins (rate)` are no counts.
        let is_a_rate =
            ["%", "rate", "ratio", "percent", "arany", "szazalek"].iter().any(|mark| title.contains(mark));
        (!is_a_rate || matches!(column, Self::Daring | Self::Strategy)).then_some(column)
    }

    pub fn is_a_count(self) -> bool {
        !matches!(self, Self::Name | Self::Daring | Self::Strategy)
    }
}

/// Whether these titles name all that a check needs.
pub fn is_a_header<'a>(titles: impl IntoIterator<Item = &'a str>) -> bool {
    let titles = titles.into_iter().filter(|title| title.starts_with(|c: char| !c.is_ascii_digit()));
    let columns: Vec<Column> = titles.filter_map(Column::named).collect();
    let needs = [&[Column::Daring, Column::Strategy][..], &[Column::Wins], &[Column::Games, Column::Total]];
    needs.iter().all(|any| any.iter().any(|column| columns.contains(column)))
}
