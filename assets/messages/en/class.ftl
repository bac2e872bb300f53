## The third exercise's worked example

example-right = Passed: every line of the worked example is right.
example-without-discards = The worked example’s abilities are right, but it never says what is discarded (“kidobni: Csizma”).
example-absent = The output has no line of the worked example, which begins “labbeli: Csizma”.
example-ends = The output ends too soon: after { $card } is played, “{ $expected }” is missing.
example-wrong = After { $card } is played, line { $line } says “{ $got }”, where the example has “{ $expected }”.
example-keeps-old-card = it keeps the old card, but a new card replaces it in its category
example-one-category = it puts a card of two categories into only one
example-forgets-others = it drops the cards of the other categories too
example-wrong-discards = it does not name just the cards that the new one replaces

## Finding a class's work

class-empty = no student’s work was found in it: give the zip from Moodle or Canvas, or a folder with a folder or a source file for each student
class-no-zip = it is not a folder, a source file or a zip that can be read ({ $cause })
class-too-many-files = it has more than { $most } files
class-too-many-students = it has more than { $most } students
class-too-large = its source files and inner zips come to more than { $most } MiB
class-file-too-large = it is larger than { $most } MiB
class-left-out = Left out, as no student’s source code: { $files }.
class-no-compiler = { $language } was not checked, because this computer has no { $tools }. That is no fault of the students: install it, and run again.

## A student's verdict

mark-nothing = Nothing was handed in.
mark-no-source = No source code was handed in, only { $files }.
mark-unreadable = Not checked: { $file } cannot be read: { $cause }.
mark-no-compiler = Not checked: this computer cannot build it.
mark-not-run = Not checked: { $cause }.
mark-not-built = The program does not compile.
mark-build-stopped = the compiler ran out of time or memory
mark-windows-only = it uses { $name }, which only Windows has, as for waiting for a key
mark-compiler-said = What the compiler said
mark-best-of = { $file }, the best of { $count } programs handed in
mark-file = Checked: { $file }
mark-ended-badly = Besides: { $ending }
grade-right = Right
grade-partly = Partly right
grade-wrong = Wrong
grade-unchecked = Not checked
class-summary = Right: { $right }. Partly right: { $partly }. Wrong: { $wrong }. Not checked: { $unchecked }.
exercise-pile = Pile game
exercise-arena = 21 arena
exercise-table = Ability cards
feedback-title = Feedback: { $exercise }
feedback-try = To see it yourself, give your program these lines as its input.

## The dialog

class-open = A whole class…
class-title = Mark a class
class-explained = Drop the zip from Moodle or Canvas here, or a folder of the students’ work. Pakli builds and checks each program in C, C++, Java, C#, Rust or Python.
class-choose-zip = Choose a zip…
class-choose-folder = Choose a folder…
class-found = { $name }: the work of { $count ->
        [one] one student
       *[other] { $count } students
    }
class-exercise = Exercise
class-rights = The students’ programs will run with your rights, so they can read and change your files. Run only code that you would run yourself.
class-run = Run their programs
class-export = Export CSV…
class-feedback = Feedback pages…
class-feedback-english = In English
class-feedback-hungarian = In Hungarian
class-file-name = marks
class-smallest = Smallest deck: { $deck }
class-seconds = Seconds allowed for each run
class-back = Back
mark-output-unread = Not checked, as its output was not understood: { $cause }.
