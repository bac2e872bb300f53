//! From bytes of any kind of sheet to its cells: one grid, or one for each sheet of a workbook.

use std::cmp::Reverse;

use encoding_rs::Encoding;

use super::grid::Grid;
use super::header_row::{self, HeaderScore};
use super::{card_sheets, delimited, workbook};
use crate::abilities::name_key;
use crate::document::Sheets;
use crate::formats::error::FormatError;
use crate::formats::error::sheet::SheetError;
use crate::formats::limit::Limit;
use crate::formats::text;
use crate::messages::{Country, excerpt};

const TITLE_ROWS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// Only the sheets that have something in them.
    pub grids: Vec<Grid>,
    /// The older encoding that its text was read in, if any.
    pub encoding: Option<&'static str>,
}

impl Book {
    /// Without an `encoding`, an older one is guessed, leaning to what is usual in the `country`.
    pub fn read(bytes: &[u8], encoding: Option<&str>, country: Country) -> Result<Self, FormatError> {
        if workbook::is_workbook(bytes) { Limit::WithPictures } else { Limit::CardSet }
            .check(bytes.len() as u64)?;
        let known = |name: &str| {
            Encoding::for_label_no_replacement(name.as_bytes())
                .ok_or_else(|| SheetError::NoSuchEncoding(excerpt(name)))
        };
        let chosen = encoding.map(known).transpose()?;
        let (mut grids, encoding) = if workbook::is_workbook(bytes) {
            (workbook::read(bytes)?, None)
        } else {
            let (text, encoding) = text::decode_sheet(bytes, chosen, country)?;
            (vec![delimited::read(&text)?], encoding.map(Encoding::name))
        };
        grids.retain(|grid| !grid.rows.is_empty());
        Ok(Self { grids, encoding })
    }

    /// The places of the sheets to read. A hidden one is read by name, or if no other has cards.
    pub fn chosen(&self, sheets: &Sheets) -> Result<Vec<usize>, SheetError> {
        let standing = |&place: &usize| {
            let grid = &self.grids[place];
            let merit = if grid.rows.len() > 1 { HeaderScore::of_grid(grid) } else { HeaderScore::default() };
            (merit, !grid.is_hidden)
        };
        let places = 0..self.grids.len();
        match sheets {
            Sheets::FirstWithCards => {
                let order = |place: &usize| {
                    let (HeaderScore { has_rules, has_names, known }, is_visible) = standing(place);
                    let nearness = (!has_names).then(|| (known, self.grids[*place].rows.len()));
                    // A header far down belongs to some small table among other things.
                    let is_at_top = has_rules
                        || header_row::find(&self.grids[*place]).is_some_and(|row| row <= TITLE_ROWS);
                    Reverse((has_rules, has_names, is_visible, has_names && is_at_top, nearness))
                };
                Ok(places.min_by_key(order).into_iter().collect())
            }
            Sheets::AllWithCards => Ok(card_sheets::among(&self.grids)),
            Sheets::Named(names) => {
                let mut places = names.iter().map(|name| self.find(name)).collect::<Result<Vec<_>, _>>()?;
                places.sort_unstable();
                places.dedup();
                Ok(places)
            }
        }
    }

    fn find(&self, name: &str) -> Result<usize, SheetError> {
        let names = || self.grids.iter().filter_map(|grid| grid.name.as_deref());
        let place = names()
            .position(|sheet_name| sheet_name == name)
            .or_else(|| names().position(|sheet_name| name_key(sheet_name) == name_key(name)));
        place.ok_or_else(|| SheetError::NoSuchSheet {
            name: excerpt(name),
            known: names().map(excerpt).collect(),
        })
    }
}
