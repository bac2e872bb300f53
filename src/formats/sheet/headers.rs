//! What a header can mean, by the table in `assets/sheet-headers.tsv`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::document::Field;
use crate::formats::text::folded;

/// Before a heading, this says that the column is a detail, whatever the heading could mean.
pub const DETAIL_MARK: &str = "detail:";
const LONGEST: usize = 64;
/// Puts a header that is not quite one of the table's below all that are.
const DOUBT: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Field(Field),
    Serial,
    Remark,
    Detail,
    Filler,
}

/// How far a header says what its column is, whatever the cells say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    Weak,
    Likely,
    Sure,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub meaning: Meaning,
    /// The lowest is the surest.
    pub rank: usize,
    pub certainty: Certainty,
}

static TABLE: LazyLock<HashMap<String, Vec<Claim>>> = LazyLock::new(|| {
    let (mut table, mut rank) = (HashMap::<_, Vec<Claim>>::new(), 0);
    for line in
        include_str!("../../../assets/sheet-headers.tsv").lines().filter(|line| !line.starts_with('#'))
    {
        let cells: Vec<&str> = line.split('\t').collect();
        let meaning = match cells[0] {
            "serial" => Meaning::Serial,
            "remark" => Meaning::Remark,
            "detail" => Meaning::Detail,
            "filler" => Meaning::Filler,
            word => Meaning::Field(Field::from_word(word).expect("the table names only known fields")),
        };
        let certainty = match cells[1] {
            "sure" => Certainty::Sure,
            "likely" => Certainty::Likely,
            _ => Certainty::Weak,
        };
        for header in cells[2..].iter().filter(|&&cell| cell != "-").flat_map(|cell| cell.split(',')) {
            rank += 1;
            table.entry(words(header).concat()).or_default().push(Claim { meaning, rank, certainty });
        }
    }
    table
});

/// The rank at which the words for "name" end, and those for a card or a title begin.
static LAST_NAME_WORD: LazyLock<usize> =
    LazyLock::new(|| listed("card").map(|claim| claim.rank - 1).min().unwrap_or(0));

fn words(header: &str) -> Vec<String> {
    let folded = folded(header);
    folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn listed(key: &str) -> impl Iterator<Item = Claim> + use<> {
    TABLE.get(key).into_iter().flatten().copied()
}

/// All that a header cell could mean.
pub fn claims(cell: &str) -> Vec<Claim> {
    // "Value (points)" is a value, but "Value (gold)" gives way to a plain "Points".
    let start = cell.split(['(', '[']).next().unwrap_or_default();
    if start.len() >= LONGEST || cell.starts_with(DETAIL_MARK) {
        return Vec::new();
    }
    let (mut words, is_numbered) = (words(start), start.trim_end().ends_with('#'));
    let mut claims: Vec<Claim> =
        listed(&words.concat()).filter(|claim| claim.meaning != Meaning::Filler).collect();
    let mut doubt = usize::from(start.len() < cell.len() || is_numbered);
    if claims.is_empty() && words.len() > 1 {
        words.retain(|word| listed(word).all(|claim| claim.meaning != Meaning::Filler));
        // "Card type" is a type, "Effect 1" a text, and "Name of hero" a name.
        let first = words.first().into_iter().flat_map(|word| listed(word));
        let texts = first.filter(|claim| match claim.meaning {
            Meaning::Field(Field::Text) => words.len() > 1,
            Meaning::Field(Field::Name) => words.len() > 1 && claim.rank <= *LAST_NAME_WORD,
            _ => false,
        });
        claims = listed(&words.concat())
            .filter(|claim| claim.meaning != Meaning::Field(Field::Deck))
            .chain(texts)
            .map(|claim| Claim { certainty: Certainty::Weak, ..claim })
            .collect();
        doubt = words.len() + 1;
    }
    claims.extend(is_numbered.then_some(Claim {
        meaning: Meaning::Serial,
        rank: 0,
        certainty: Certainty::Weak,
    }));
    let most = if doubt == 0 { Certainty::Sure } else { Certainty::Likely };
    let doubted = |claim: Claim| Claim {
        rank: claim.rank + doubt * DOUBT,
        certainty: claim.certainty.min(most),
        ..claim
    };
    claims.into_iter().map(doubted).collect()
}

pub fn means(cell: &str, meaning: Meaning) -> bool {
    claims(cell).iter().any(|claim| claim.meaning == meaning)
}

pub fn surely_means(cell: &str, meaning: Meaning) -> bool {
    claims(cell).iter().any(|claim| claim.meaning == meaning && claim.certainty == Certainty::Sure)
}

/// Whether it is the header of a field in the plain sheet, which says that the column was written for Pakli.
pub fn is_plain(cell: &str, field: Field) -> bool {
    cell.eq_ignore_ascii_case(field.word())
}
