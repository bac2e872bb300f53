## Printing

print-no-copies = there is nothing to print: these cards have no copies
print-cancelled = printing was cancelled
picture-not-a-picture = it is no PNG, JPEG, WebP or SVG picture
picture-damaged = the picture is damaged; save it again from a drawing program
picture-too-many-pixels = the picture is past the limit of { $millions } million pixels
picture-too-intricate = the drawing has too many parts; export it as a PNG
picture-svg-has-text = the drawing has text in it, which needs its fonts; turn the text into paths, or export a PNG
picture-svg-links-out = the drawing links to another file; embed that, or export a PNG
picture-not-found = no such file can be read
picture-too-many-bytes = the picture is past the limit of { $most } MiB
picture-not-relative = a sheet names a picture by its path from the sheet’s own folder
picture-title = Choose a picture
picture-search = Search the pictures
picture-none-found = No picture has that in its name.
picture-from-file = From a file…
picture-by-name = By the card’s name
picture-is = Picture: { $picture }
picture-automatic = by the card’s name
picture-choose = Choose…
picture-drop-hint = You can also drop a PNG, JPEG, WebP or SVG file on the card.
picture-drop-in-workshop = To give a card this picture, select the card in the workshop and drop it there.
picture-missing = the picture “{ $name }” is missing; choose it again
sheet-note-picture = The picture “{ $name }” was not read: { $why }.
sheet-note-more-pictures = Further pictures that were not read: { $count }.
form-details = Details (ticked ones are printed)
form-unread = Under “{ $heading }” the sheet says “{ $text }”. Set what that means in this form, and then say so here.
form-unread-mended = I have mended it
form-unread-keep = Keep it as a detail
form-add-detail = A detail, such as rarity or cost
form-detail-new = Rarity
form-detail-heading = Heading of detail { $number }
form-detail-text = Text of detail { $number }
print-failed = the PDF could not be made ({ $detail })
print-cut = { $card }: not all of its words fit on the card, so the end is cut.
print-not-in-font = { $card }: no font on this computer has the character { $code }, which prints as a box.
print-summary = { $cards } { $cards ->
        [one] card
       *[other] cards
    } on { $pages } { $pages ->
        [one] page
       *[other] pages
    }
picture-ambiguous = files in several folders have that name; write its folder too
picture-no-room = the set’s pictures are at their limit of 336 MiB; split it into several sets
print-no-room-for-picture = { $card }: its words leave no room for its picture.
print-nothing-changed = Nothing has changed since these cards were last printed.
print-only-changed = Only what has changed since the last PDF
print-open-form = Go to this card’s form
left-out-to-mend = Cards that are left out until they are mended: { $count }.
print-missing-pictures = Cards that print without their picture, as it is missing: { $count }.
