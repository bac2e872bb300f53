## Deck files

deck-unknown = “{ $word }” is neither a suit nor a rank; expected a card such as C 8
deck-bad-rank = { $word } is no rank; expected 2 to 10, T, J, Q, K, A, or 1 to 14
deck-no-rank = the suit “{ $word }” has no rank; expected a card such as C 8
deck-no-suit = the rank “{ $word }” has no suit; expected C, D, H or S beside it
deck-numbered-suit = programs number the suits in different ways; expected C, D, H or S
deck-joker = this game has no jokers; expected a card such as C 8
deck-extra-column = this looks like an extra column; expected only suits and ranks, in pairs
deck-no-card = there is no card here or below; expected a card such as C 8
deck-numbered-by-hash = # begins a comment, which leaves the deck with no card; expected cards numbered as 1. C 8
deck-not-strict = this is not the exercise’s spelling; expected C, D, H or S, one space, then 2 to 9, T, J, Q, K or A, and no other space or tab
deck-not-plain-text = the file has a byte order mark, an end mark, unusual line ends or UTF-16; expected plain ASCII lines
deck-too-many-cards = the deck is past the limit of { $most } cards
deck-note-title = Line { $line } was skipped as a title: “{ $text }”.
deck-note-comment = Line { $line } was skipped, as # begins a comment: “{ $text }”. Number cards as 1. C 8.
deck-note-repeats = { $count } { $count ->
        [one] card is a repeat
       *[other] cards are repeats
    }, first { $card } on line { $line }. A card does not fit on its twin.

## Sheets

field-name = Name
field-count = Copies
field-categories = Categories
field-value = Value
field-requires = Requires
field-removes = Removes
field-target = Target
field-text = Text
field-tags = Tags
field-keeps = Keeps
field-extra = Extra
field-actions = Actions
field-picture = Picture
field-flavour = Flavour
field-detail = Detail
cell-not-whole = expected a whole number
cell-ambiguous-number = the mark could be a decimal point or stand for thousands; expected a whole number without it
cell-value-out-of-range = the value is outside the limits, −9,999 to 9,999
cell-count = expected from 0 copies to the limit of { $most }
cell-target = expected self, opponent, any, opponents or everyone
cell-extra = expected a bonus such as “+2 if not armour” or “+2 per Dragon”
cell-per-term = expected one category, card or tag after “per”, with no “not” or “or”
cell-action = expected “steal” or “destroy” with a category, a tag or “any”; “points” or “draw” with a number; or “again”
cell-value-without-category = the card has a value but no category; expected a category, an action such as “points 5”, or no value
cell-beyond-header = the row has more cells than the header; a cell with a separator in it needs quotes
cell-no-result = this formula has no result; mend it if need be, and save the file from a spreadsheet program
cell-failed-formula = a spreadsheet shows this for a formula that failed; mend the formula, or if these are your words, let the cell’s text begin with '
cell-needs-faulty-row = it requires something from row { $row }, which has a fault
cell-differs = row { $row } has a different card of the same name
sheet-column-twice = two columns have the same header, so it is unclear which is “{ $field }”; choose one, or rename the other
sheet-no-such-column = there is no column “{ $name }”; the columns are { $known }
sheet-no-such-sheet = there is no sheet “{ $name }” with anything on it; the sheets are { $known }
sheet-not-a-workbook = there is no sheet “{ $name }”, as this is not a workbook
sheet-no-such-encoding = there is no encoding “{ $name }”; expected one such as utf-8, windows-1250, windows-1252, windows-1251 or macintosh
sheet-faults = { $count } { $count ->
        [one] fault
       *[other] faults
    }
sheet-open-quote = row { $row }: a quotation mark is never closed
sheet-too-many-cells = the sheet is past the limit of { $rows } rows or { $cells } cells
sheet-too-many-columns = the sheet is past the limit of { $most } columns with anything in them
sheet-unpacks-too-large = this workbook is too large: unpacked, its size is past the limit of { $limit } MiB; save the sheet with the cards as CSV, or a copy without pictures and other sheets
sheet-workbook = it is damaged, or is no XLSX or ODS workbook; open it in its own program, and save it as XLSX, ODS or CSV
sheet-old-excel = this is an old XLS file; save it as XLSX, ODS or CSV
sheet-xlsb = this is an XLSB file; in Excel, use Save As to save it as XLSX or CSV
sheet-password = this workbook has a password; save a copy without one
sheet-note-encoding = The file does not say its encoding, and was read as { $name }.
sheet-note-sheets = The cards were read from the { $count ->
        [one] sheet
       *[other] sheets
    } { $names }.
sheet-note-others = These sheets were not read: { $names }.
sheet-note-no-header = The first row looks like a card, so every row was read as one, and the columns go by their letters.
sheet-note-header = Row { $row } was taken for the header, though none of its words is known.
sheet-note-guessed = { $field }: no header says so, and the column “{ $taken }” was taken.
sheet-note-names-from-text = Name: taken from the first words of the text, in the column “{ $taken }”.
sheet-note-rivals = { $field }: read from the column “{ $taken }”; “{ $left }” is kept as a detail.
sheet-note-not-of-kind = { $field }: the column “{ $left }” mostly holds something else, and is kept as a detail.
sheet-note-details = Kept as details: { $columns }.
sheet-note-never-given = a card removes “{ $name }”, which no card gives
sheet-note-rows = Rows skipped as titles, comments or sums: { $rows }. A card needs a name, below the header.
sheet-note-bare-rows = Rows skipped as headings, since they have only a name or a name and a count: { $rows }.
sheet-note-nameless = Rows with no name were named by their text or their category: { $rows }. Give them names, or take them off the sheet.
sheet-note-merged = Rows merged into an earlier card, as copies of it: { $rows }. Give a row a name of its own to keep it apart.
sheet-note-numbered = Different cards share a name, and were numbered: { $names }. Rename them in the sheet to choose their names.
sheet-note-shown-values = A value with no category is printed, and does not count. Give the card a category to make it count. Rows: { $rows }.
sheet-note-hands = These are read as separate categories, though they look like places of one: { $names }.
sheet-note-only-text = No card has a category, so all are text-only: they can be printed, and played by hand.
sheet-note-worth-nothing = Every card is worth 0.
sheet-note-worth-nothing-but = Every card is worth 0. These columns hold numbers: { $columns }.
field-deck = Deck
sheet-note-left-off = Left off the cards, as bookkeeping: { $columns }.
sheet-note-hidden-rows = Rows that are hidden in the workbook were read as cards too: { $rows }. To leave one out, give it 0 copies or delete it.
sheet-note-pictures-by-name = Pictures that are named after a card were taken for it: { $files }.
import-columns = How the columns are read
