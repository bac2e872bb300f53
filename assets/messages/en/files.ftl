## RON files

kind-deck = Deck
kind-arena = Arena setup
kind-table = Table session
kind-cards = Card set
ron-unknown-name = “{ $name }” is unknown here; expected one of { $names }
ron-missing-field = the field { $name } is missing
ron-field-twice = the field { $name } is there twice
ron-cut-short = the file ends too soon
ron-number-out-of-range = a number is out of range
ron-expected-number = expected a whole number
ron-expected-text = expected a text in quotes
ron-expected-name = expected the name of a field or a choice
ron-expected-mark = expected “{ $mark }”
ron-too-deep = brackets are nested past the limit of 128
ron-trailing = there is more text after the closing bracket
ron-other = this cannot be read ({ $detail })
ron-no-header = this is no Pakli document; expected its kind and “version: 1” at the top
ron-newer = it is from a newer release of Pakli (format { $version }; this one reads up to { $known }), and is left untouched
ron-unknown-kind = the kind “{ $kind }” is unknown; the file may be from a newer release, and is left untouched
unknown-card = the set has no card “{ $name }”
unknown-player = the table has no player “{ $name }”
invalid-reshuffle = the reshuffle does not match the discards at that point
invalid-beyond = it is { $value }; expected at most { $most }
invalid-colour = “{ $text }” is no colour; expected one such as #4078b8
invalid-inconsistent = it does not agree with the rest of the file

## Reading and writing

io-not-found = there is no such file or folder
io-not-allowed = access is denied, or it is read-only
io-full = the disk is full
io-held = it is open elsewhere; close it in the other program, then try again
io-is-a-folder = it is a folder
io-not-a-folder = a file stands where a folder should be
file-read = cannot be read: { $cause }
file-write = cannot be written: { $cause }
file-unsynced = was written, but may not be on the disk yet: { $cause }
file-unfit = was not written, as it could not be opened again: { $cause }
file-wrong-kind = this is another kind of file; expected: { $kind }
file-in-use = another window or command is using it
file-changed = it has changed since it was opened
file-deleted = it has been deleted or moved since it was opened
file-exists = it already exists
file-foreign = it holds something that Pakli would not write again
file-bad-name = this cannot be a file’s name; expected a plain name without / \ : * ? " < > |, and not one like CON
file-among-autosaves = this folder is for autosaves; choose another
file-kept-aside = Pakli could not read all of the file that was there, so it is kept as { $file }.
autosave-left-alone = An autosave could not be opened, and is left as it is. { $error }
autosave-recovered = An autosave was damaged, so the last good one is open in its place. The damaged one is kept as { $file } ({ $cause }).
autosave-passed-over = An autosave is damaged, so the last good one is open in its place. { $error }
autosave-open-elsewhere = Your latest work is open in another Pakli window, so this one starts without it.
autosave-set-aside = An autosave was damaged. It is kept as { $file } ({ $cause }).
card-count = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
gist-sheet = A spreadsheet
gist-seed = seed { $seed }
gist-last-edit = last edit: { $card }
gist-untouched = not edited
gist-copy = no. { $number }
gist-arena = { $players } players · { $games } { $games ->
        [one] game
       *[other] games
    }
gist-table = { $players } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
no-exact-figures = with “deal through” there are no exact figures, only dealt ones
too-varied-for-exact = with “ask again” and these card values, there are too many different strategies for exact figures
no-strategy-search = the exact search for a strategy works only without “ask again” and “deal through”

## The window: saving

status-autosaved = Autosaved
status-saving = Saving…
status-saved-as = Saved as { $file }
status-file-is-older = Autosaved; { $file } is older
status-not-saved = Not saved
status-save-failed = Saving failed
autosave-failed = Autosave is failing, so your latest work is only in memory. { $error }
try-again = Try again
use-another-folder = Use another folder…
saves-moved = Until Pakli is closed, your work is kept in { $folder }. Later you can open it from the autosave folder there.
saves-are-in = Your saves are in { $folder }
quit-title = Quit without saving?
quit-text = Some of your work could not be saved. You can stay and save it elsewhere with Save as.
quit-anyway = Quit anyway
quit-wait-title = A file is still being written
quit-wait-text = Pakli will quit as soon as it is done.
quit-stop-export = Stop the export and quit
quit-stay = Do not quit
choosing-title = A file dialog is already open
choosing-text = It may be behind this window. Finish or cancel it and try again, or choose here without it.
choose-here = Choose here
choose-file = Open a file
choose-save = Save the { $kind }
choose-export = Export
choose-folder = Choose a folder
open-to-mend = Open a copy to mend
reload = Reload
written = Written to { $file }
conflict-title = The file is not as it was
conflict-text = { $error }. Nothing was written. Whatever you choose, your own version stays under Recent.
save-a-copy = Save a copy…
save-again = Save it there again
replace-title = Replace the file?
replace = Replace
choose-another = Choose another…

## Dialogs: files

folder = Folder
folder-up = Up
folder-saves = Saves
folder-home = Home
file-name = File name
new-folder-name = New folder, if you like
picker-open = Open file
picker-save = Save file
picker-use-folder = Use this folder
date-pattern = %-d %b %Y, %H:%M
recent-explained = Everything that you have worked on stays here until you delete it. Click one to open it.
recent-autosave = { $kind } (autosave)
recent-in-use = In use
recent-delete-for-good = Delete for good
delete = Delete
and-more = and { $count } more
