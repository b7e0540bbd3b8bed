## Kinds of grid

family-smallest = the smallest shape
family-tiny = tiny shapes
family-small = small grids
family-small-winding = small, with a long route
family-small-never = small NEVER
family-row = a single row
family-column = a single column
family-wide = wide, with a long route
family-tall = tall, with a long route
family-medium = medium, with a long route
family-each-answer = each answer in turn
family-round-answer = answers at round numbers
family-each-side = each side in turn
family-one-value = one value everywhere
family-low-values = the lowest values
family-high-values = the highest values
family-uniform = uniform values
family-lowest = the lowest answer
family-winding = largest, with a long route
family-very-long = a very long answer
family-above-cells = an answer above the cell count
family-never = NEVER, nearly all in reach
family-heavy = the heaviest load
family-trap = traps for known bugs

## The known bugs

bug-start-is-exit = It is wrong on a 1×1 grid, where the answer is 0. Most often the exit is only tested for after a jump.
bug-swapped-sides = It reads the header as rows, then columns; the number of columns comes first.
bug-wrong-side-bound = The bounds check of one direction mixes up the number of rows and the number of columns.
bug-mark-by-cell = It marks cells as visited, but a cell may have to be entered again from another direction.
bug-mark-by-distance = It drops a later entry into a cell, though only that entry may allow the jump that is needed.
bug-mark-by-parent-direction = Its visited mark uses the direction of the jump before, not of the jump that enters the cell.
bug-mark-by-count = It lets each cell be entered twice, but two entries in the same direction use up both turns.
bug-no-cell-twice = It never lets a route return to a cell, but the best route may pass a cell twice.
bug-no-direction-rule = It lets two jumps in a row have the same direction.
bug-no-going-back = It forbids jumping straight back; only repeating a direction is forbidden.
bug-missing-up = It never jumps up.
bug-missing-up-right = It never jumps up and to the right.
bug-missing-right = It never jumps to the right.
bug-missing-down-right = It never jumps down and to the right.
bug-missing-down = It never jumps down.
bug-missing-down-left = It never jumps down and to the left.
bug-missing-left = It never jumps to the left.
bug-missing-up-left = It never jumps up and to the left.
bug-no-diagonals = It jumps in four directions; there are eight.
bug-lost-first-row = Its bounds check is off by one and rejects the first row.
bug-lost-first-column = Its bounds check is off by one and rejects the first column.
bug-lost-last-row = Its bounds check is off by one and rejects the last row.
bug-lost-last-column = Its bounds check is off by one and rejects the last column.
bug-wraps-rows = It checks only the flattened index, so a jump past a side lands in another row.
bug-overshoots-exit = It counts a jump past the exit as reaching it.
bug-short-jumps = It lets a jump be shorter than the cell's value; the length must be exact.
bug-start-bans-right = It gives the start a direction, which forbids a first jump to the right.
bug-start-bans-down-right = It gives the start a direction, which forbids a first jump down and to the right.
bug-start-bans-down = It gives the start a direction, which forbids a first jump down.
bug-one-digit-values = It reads one character for each value, but values go up to 13.
bug-counts-cells = It prints the cells on the route, which is one more than the jumps.
bug-small-infinity = Its "infinity", such as 1000, is too small: answers go above 10,000.
bug-cells-as-infinity = It takes the number of cells as a bound on the answer, but routes may be longer.
bug-byte-distances = It keeps distances in one byte, which overflows on long routes.
bug-special-cased-answer = It replaces one particular answer by another, such as 8 by 7.
bug-wrong-never-word = When no route exists it does not print exactly NEVER.
bug-always-never = It prints NEVER whatever the grid.
bug-small-queue = Its queue is too short: there are eight states for each cell.
bug-small-arrays = Its arrays, or a key such as 100 × row + column, are one too small for a side of 100.
bug-exponential-search = It tries all routes depth-first, which takes exponential time; search breadth-first.
bug-mark-on-pop = It marks states as they leave the queue, so copies multiply; mark them as they enter.
bug-depth-first-relaxation = It improves distances depth-first, which revisits states very often; search breadth-first.

## Reading grids and bounds

at-place = line { $line }, column { $column }: { $cause }
parse-empty = the input is empty; expected `COLUMNS ROWS`
parse-too-long = the input is over the limit of 64 MB
parse-no-second-side = the header's second number is missing
parse-bad-number = { $word } { $flaw }; { $part } must be 1 to { $most }
parse-short-row = a number is missing: row { $row } has { $length }, and the header asks for { $cols }
parse-long-row = an extra number: row { $row } has { $length }, and the header asks for { $cols }
parse-rows-first = the header is rows-first: the grid below has { $cols } columns and { $rows } rows, and columns come first, so write `{ $cols } { $rows }`
parse-extra = an extra number: { $cols } columns × { $rows } rows need { $cells } values, and they end before it
parse-too-few = a number is missing: { $cols } columns × { $rows } rows need { $cells } values, and the input ends after { $found }
parse-expected = expected { $part }, found { $found }
parse-leading-zero = { $digits } has a leading zero
parse-out-of-bounds = { $part } must be { $least } to { $most }, not { $digits }
flaw-not-whole = is not a whole number
flaw-zero = is zero
flaw-negative = is negative
flaw-too-large = is too large
part-columns = the number of columns
part-rows = the number of rows
part-value = a value
part-space = a space and another number
part-line-end = the end of the line
part-file-end = the end of the file
found-bom = a byte-order mark (save as UTF-8 without one)
found-utf16 = UTF-16 (save as UTF-8)
found-return = a carriage return (save with LF line ends)
found-space = a space
found-tab = a tab
found-byte = the byte { $byte }
range-expected = expected a number or a range, such as 7 or 1..13
range-outside = { $number } is outside the limits { $least }..{ $most }
range-backwards = the range is empty; did you mean { $high }..{ $low }?
bounds-unknown = expected cols=R, rows=R or values=R, not `{ $part }`

## Generating

gen-impossible = no such grid exists: { $proof }
gen-not-found = no such grid was found
gen-not-found-nearest = no such grid was found; the nearest answer was { $nearest }
gen-bad-range = { $part } must be a range within 1..{ $most }, not { $range }
gen-no-answers = the range of answers { $range } is empty
gen-bad-effort = the effort must be from 0.001 to 1000
one-value = the value { $lowest }
some-values = values { $lowest }..{ $highest }
proof-every-shape = each shape of { $cols } columns and { $rows } rows is ruled out
proof-for-one = { $all }; for one, { $example }
proof-too-far = the exit of a { $shape } grid with { $values } is too far away for so few jumps
proof-too-low = a { $shape } grid with { $values } needs { $bound } or more jumps, even if each may have any allowed length
proof-too-high = a shortest route enters a cell twice at most, so no { $shape } grid has an answer above { $bound }
proof-even = in a single row or column the jumps go forward and back in turn, so every answer is odd
proof-two = on a square, two jumps would need a first value that already reaches the exit in one
proof-no-route = no jumps of the allowed lengths lead to the exit of a { $shape } grid with { $values }
proof-one-cell = a 1×1 grid starts on its exit, so its answer is 0
proof-one-grid = there is only one { $shape } grid with { $values }, and its answer is { $answer }
proof-enumerated = a complete enumeration shows that a { $shape } grid with { $values } can only have the answers { $answers }
trap-needs = { $bug } only shows with { $need }
trap-form-needs = { $bug }, in the form that traps are made for, only shows with { $need }
need-one-cell = a 1×1 grid
need-most-columns = exactly 100 columns
need-most-rows = exactly 100 rows
need-many-states = more states than its queue has room for
need-many-cells = 2,500 cells or more
need-not-square = a grid that is not square
need-wide = more columns than rows
need-tall = more rows than columns
need-two-digits = a value of 10 or more
need-room = room for a jump that way
need-reachable = an exit that can be reached
need-answer = the answer { $answer }
need-answer-from = an answer of { $answer } or more
parse-columns-first = the header is columns-first: the grid below has { $rows } rows and { $cols } columns, and rows come first here, so write `{ $rows } { $cols }`

## Test sets and packages

about = { $subject }: { $message }
file-too-large = it is over the limit of 64 MB
set-not-a-zip = it is neither a folder, a .in file nor a sound zip ({ $cause })
set-damaged = { $file }: it is damaged
set-too-large = the tests are over the limit of 512 MB in all
set-too-many-files = there are more files than the limit of 500,000
set-empty = it holds no .in file, and no other input with an answer
config-bad-value = `{ $setting }` is not a value that the judge takes
config-no-file = it names { $file }, which is not there
config-last-subtask = n_tests is { $tests }, but the last subtask ends at { $end }
config-later-version = its version is { $found }, and this devilcity reads up to { $readable }; install a later one
config-task-count = { $tasks } of its tasks have grids of this puzzle, and one should; give that task's data folder instead
pack-bad-name = --name takes up to 40 ASCII letters, digits, `_` and `-`, and starts with a letter
pack-digit-in-name = Luogu allows one run of digits in a test's name, so --name may hold none
pack-too-many = { $judge } allows 100 files, so --count can be { $most } at most
pack-too-much-time = { $judge } allows { $seconds } s of time limits in all; lower --count or --time-limit
pack-too-much-memory = { $judge } refuses to judge with more than { $megabytes } MB; lower --memory-limit
remark-not-understood = { $file }: `{ $setting }` may change the score, and is not taken into account
remark-several = there are several files named { $name }, so this looks like several problems and none of their scores is used
remark-sum = Luogu's scoring of subtasks is chosen on the site; this assumes its default, the sum of their tests
remark-all-or-nothing = Luogu's scoring of subtasks is chosen on the site; this assumes the minimum of their tests, as the scores then come to 100
remark-scores = config.yml gives no score to { $count } { $count ->
        [one] test
       *[other] tests
    }, which Luogu fills in; this assumes { $score } each
remark-rounded-time = UOJ's community edition takes only whole seconds, so the package says { $seconds }
remark-kattis-name = Kattis wants a package's name to be lower-case letters and digits
remark-kattis-rights = verifyproblem will warn until both --owner and --license are given
remark-domjudge = DOMjudge up to 9.0 ignores testdata.yaml, so there the subtasks give no partial score
remark-no-rights = only the kattis format has a place for --owner and --license
subtask-score = it must start with a score from 1 to 100
goal-expected = expected any, reachable, never, longest, a number or a range
subtask-longest = a subtask's answer is reachable, never, a number or a range
subtask-sum = the subtasks' scores sum to { $sum }, not 100
subtask-sum-low = the subtasks' scores sum to { $sum }, not 100; add `--subtask { $rest }` for the rest
subtask-outside = the subtask { $bounds } lies outside --cols, --rows and --values

## Suites and audits

purpose-sample = the sample
purpose-included = the setter's { $name }
purpose-breaks = breaks { $name }
purpose-trap = a trap for { $bug }
purpose-subtask = hard for its subtask
suite-brute-force = a brute force may pass subtask { $subtask } too: no test within its bounds stops one
suite-brute-force-own = a brute force may earn the points of your own tests in subtask { $subtask }
suite-included-twice = { $name } is the same grid as { $twin }, so it is included once
suite-outside = { $name } ({ $shape }) is outside the bounds of the suite and its subtasks
suite-too-many-required = { $required } tests are required, which is more than --count { $count }
suite-too-few = only { $found } different tests were found within these bounds; lower --count
suite-too-few-samples = only { $found } small samples that are not tests were found within these bounds; lower --samples
suite-empty-subtask = no test is left for subtask { $subtask }; raise --count or widen its bounds
audit-outside = its shape ({ $shape }) or a value is outside { $bounds }
audit-property = its answer is { $answer }, and its subtask is { $subtask }
audit-wrong-answer = { $file } holds { $stored }, but the answer is { $right }
audit-not-the-manifests = it is not the grid that the manifest records, so the set was changed or only half written; write it again, or remove the manifest if the change is yours
audit-scores = its scores sum to { $total }, not 100
audit-crlf = CRLF line ends, which a strict validator rejects
audit-no-answer = no answer file; the answer is { $right }
audit-no-input = no .in file belongs to it
audit-duplicate = the same grid as { $first }
audit-unscored = the package gives it no score, so it stops no solution

## Files

io-not-found = there is no such file or folder
io-denied = permission is denied
io-folder = it is a folder
io-not-folder = it is not a folder
cannot-read = cannot read { $path }: { $cause }
cannot-write = cannot write { $path }: { $cause }
cannot-write-in = cannot write in { $path }: { $cause }
already-there = { $path } is already there; add --force to replace it
cannot-read-tests = cannot read the tests in { $path }: { $cause }

## Running solutions

no-such-program = cannot start `{ $program }`: no such program was found; `devilcity doctor` says what to install, and --compiler takes a compiler's path
cannot-start = cannot start `{ $program }`: { $cause }; a source file must end in .c, .cpp, .rs, .py, .java or .pas, and any other must be executable
no-such-script = cannot start the solver: { $words }
machine-fault = no verdict is given, as this machine has failed, and not the program: { $cause }
machine-filled = { $fault }. { $writer } had written { $megabytes } MB of files there; set TMPDIR (TMP on Windows) to a folder with more room
machine-tool-killed = `{ $program }` was killed, perhaps for lack of memory
machine-cannot-build = not even an empty program compiles with this compiler and these flags: { $cause }
machine-cannot-run = not even an empty program runs within these limits: { $ending }
machine-cannot-sanitize = the sanitizers cannot start, even for an empty program; they need unlimited address space (`ulimit -v`): { $ending }
does-not-compile = the solver does not compile: { $cause }
compile-too-slow = compiling took too long
compile-too-large = compiling took too much memory or disk space
compile-pragma = Luogu refuses `#pragma GCC optimize` and the optimize attribute; remove them
compile-no-main = no class has a main method
compile-no-program = it is a unit, and not a program
compile-no-class-main = Luogu runs the class Main, in no package
standard-input = standard input
standard-output = standard output
reads-and-writes = { $reads } and { $writes }
note-uses-files = it { $used }, and is served so here; Luogu serves only the standard streams, so it would fail there
note-other-files = it { $used }, but a solution here { $served }
note-log = it also writes { $file }, which is not taken for its answer
note-pause = it calls system("pause"), which a judge may count as extra output or a forbidden call; remove it
note-void-main = main returns without a value, so the exit code is arbitrary and a judge may say RE; use `int main` and `return 0;`
note-standard = it does not compile under the compiler's default standard, so it was compiled with { $flag }
note-luogu-ce = with Luogu's default settings it would get CE: { $cause }
note-loose-spaces = it prints white space before its answer, or a tab after it; that is forgiven here, and is WA on Luogu
note-cannot-sanitize = --sanitize only applies to C and C++ sources
note-no-asan = this compiler has no sanitizer libraries, so only undefined behaviour is checked, and it stops the program without a message
note-sanitizers-skipped = the sanitizers do not build or start here, so undefined behaviour was not looked for
refused-reading = it tried to read { $path }, which was refused
refused-changing = it tried to change { $path }, which was refused
sandbox-partial = this system confines the contestants only in part: they cannot read the answers or write to your files, but may be able to end your other programs, or to empty a file or change its permissions; Linux 6.12 prevents that too
sandbox-absent = this system has no sandbox for the contestants, so their programs can read the answers and change your files
sandbox-off = with --no-sandbox the contestants' programs can read the answers and change your files
no-output = no output
no-output-file = no output file
over-time = over { $seconds } s of CPU time
idle = still waiting after { $wall } s asleep, with { $cpu } s of CPU time used
over-memory = over the memory limit
over-output = over the output limit
exit-code = exit code { $code }
exit-signal = signal { $signal }
exit-exception = exception { $code }
exit-bad-access = { $name } (a bad memory access)
exit-division = { $name } (a division by zero)
exit-illegal = { $name } (often a function that returns no value)
exit-stack = a stack overflow
judge-no-answer = { $test } has no answer file; judging against { $right }
judge-wrong-answer = { $test } has a wrong stored answer; judging against { $right }
spelling-crlf = CRLF line ends
spelling-no-newline = no final newline
spelling-other = other spacing or punctuation
raw-difference = the file has { $spelling }, and was rewritten in the strict format. That changed the verdict from { $raw } to { $strict }. A judge hands over the file's own bytes, so check how the program reads; `judge --raw` repeats this

## Arguments

label-note = note
label-warning = warning
label-error = error
decimal-expected = expected a number from 0.001 to { $most }
whole-expected = expected a whole number from { $least } to { $most }
word-expected = expected one line of up to 100 bytes, with no space at either end
stem-expected = expected a bare name, such as `jump` for jump.in and jump.out
unclosed-quote = a quote is not closed
fresh-seed = to repeat this run: devilcity { $words }
type-a-grid = type a grid, then press Ctrl-D
type-a-grid-windows = type a grid, then press Ctrl-Z and Enter
command-tip = a command goes at the end, after `--`, as in `-- python3 sol.py`
source-for-tests = { $path } is a source file; give the tests first, then the solver
tests-for-solver = { $path } is test data, not a solver; the tests come first, as one file, folder or zip
no-such-solver = there is no file { $path }; { $tip }
clap-unknown = unexpected argument '{ $argument }'
clap-no-command = there is no command '{ $command }'
clap-required = { $argument } is required
clap-no-value = { $argument } needs a value
clap-bad-value = '{ $value }' is no value for { $argument }
clap-conflict = { $argument } cannot be used with { $other }
clap-other = the arguments cannot be read
clap-similar = did you mean { $similar }?
clap-values = expected one of: { $values }
clap-see-help = for more, try --help

## Progress

doing-gen = generating
doing-audit = auditing
doing-suite = choosing tests
doing-compile = compiling
doing-judge = judging
doing-naming = looking for the mistakes
doing-stress = testing, { $count } cases so far
doing-shrink = shrinking a failure
interrupted-failed = interrupted after { $count } { $count ->
        [one] case
       *[other] cases
    }, with a failure; each grid whose shrinking was finished is in { $folder }
interrupted-clean = interrupted after { $count } { $count ->
        [one] case
       *[other] cases
    }, with no failure

## gen, solve, show and validate

gen-may-exist = { $error }. It may exist: try a higher --effort, or another --seed
gen-bad-out = --out takes NAME.in or a folder, not { $path }
gen-one-file = a .in file holds one grid; give --out a folder for --count above 1
case-number = case { $number }
gen-stale-answer = { $path } was left as it is, and may not be this grid's answer
gen-wrote = wrote { $count } { $count ->
        [one] case
       *[other] cases
    } and { $manifest } to { $folder }
gen-leftover = the cases from { $first } on are left from an earlier batch
cell = row { $row }, column { $col }
route-jump = { $from }: { $length } { $way } to { $to }
route-spelled = (row,col): { $steps }
way-up = up
way-up-right = up-right
way-right = right
way-down-right = down-right
way-down = down
way-down-left = down-left
way-left = left
way-up-left = up-left
show-answer = { $shape }, answer { $answer }
show-reached = { $text }; the walker reaches { $reached } of { $cells } cells
show-cropped = the middle is left out to fit the window; --svg shows all, and so does a pipe
valid = valid
invalid = invalid
validate-good = { $name }: { $word } ({ $shape })
validate-bad = { $name }: { $word }: { $error }
validate-total = { $checked } inputs, { $invalid } invalid

## suite, audit and judge

head-test = test
head-tests = tests
head-subtask = subtask
head-subtask-number = subtask { $number }
head-score = score
head-shape = shape
head-answer = answer
head-purpose = purpose
head-catches = catches
head-rank = rank
head-name = name
head-cause = likely cause
count-tests = { $count } { $count ->
        [one] test
       *[other] tests
    }
count-errors = { $count } { $count ->
        [one] error
       *[other] errors
    }
count-warnings = { $count } { $count ->
        [one] warning
       *[other] warnings
    }
bugs-tally = { $caught } of { $possible } known bugs
bugs-ruled-out = not counted, as no trap was found within these bounds: { $names }
audit-more = and { $more } more of the kind { $kind }
audit-holes = These bugs pass every test. To close each hole:
audit-lacking = These kinds of test would also help:
audit-total = { $tests }, { $errors }, { $warnings }; { $tally } caught
suite-wrote = wrote { $count } { $count ->
        [one] test
       *[other] tests
    } to { $path }; they catch { $tally } (the manifest lists them test by test)
suite-missed = not caught within this count and these bounds: { $names }
suite-survivor = could not break { $name }: it passed the suite, a stress test and fuzzing, so it may be right
suite-other-tests = { $folder } also holds { $count } other { $count ->
        [one] test
       *[other] tests
    }, such as { $first }; remove them, or write to an empty folder
judge-got = got { $got }
class-empty = { $path } holds no source file and no folder
class-left-out = these files are taken for nobody's source, and are not marked: { $files }
class-legend = One letter for each test: A is AC, W is WA, T is TLE, M is MLE, R is RE, O is OLE, C is CE.
class-commonest = The commonest causes of lost points:
loss-no-source = no source file was found
unusable-ending = { $file } has a second ending, which Windows may hide; remove that ending
unusable-link = { $file } was refused: it is a link to another contestant's file or to the tests
unusable-language = { $file } is in a language that is not marked; use C, C++, Python, Java, Pascal or Rust
unusable-archive = { $file } is an archive; unpack it
unusable-unknown = no source file was found, only other files such as { $file }
loss-unusable = what was handed in cannot be marked
loss-several = there is more than one source file
loss-compile = it does not compile
loss-not-marked = not marked, through no fault of its own
loss-files = it reads or writes other files than the task's
loss-slow = too slow, or an endless loop
loss-unknown = { $verdict }, and no known bug fits
loss-unnamed = { $verdict }; the search for its cause was cut short

## Faults

report-title = { $verdict } on a grid of { $shape } (columns × rows)
report-input = input
report-expected = expected
report-got = got
report-then = then
report-route = best route
report-cause = likely cause
report-saved = saved as
report-replay = replay
report-shrunk-from = shrunk from
cause-hangs = It is unstable: on the same input it is mostly quick, and now and then runs out of CPU time.
cause-unstable = It is unstable: the same input gives different results. Look for memory that is read before it is set, or out of bounds; --sanitize often finds the line.
cause-unknown = It is none of the known bugs. Work this input through by hand, and print what your program does at each step.
cause-malformed = The output must be the answer alone, with nothing else, such as debugging lines.
cause-own-word = That is not this puzzle's word: when there is no route, print { $word }, spelt exactly so.
cause-never-arrives = It printed NEVER on every grid that was tried and needs a jump. Look at the bounds check and at the test for the exit.
cause-lost-directions = It misses routes that need these jumps: { $ways }. Look at the table of directions, and at the loop over it.
detail-column-bound = The jump { $way } compares the column with the number of rows.
detail-row-bound = The jump { $way } compares the row with the number of columns.
detail-special-case = Here { $found } becomes { $printed }.
detail-infinity = Here it is about { $limit }.
passed = passed
count-faults = { $count } distinct { $count ->
        [one] fault
       *[other] faults
    }
hunt-failed = { $faults } in { $count } { $count ->
        [one] case
       *[other] cases
    } ({ $seconds } s)
hunt-other-grids = That is the first failure that was found. Each mistake is explained below, on a grid that shows it.
hunt-wide-bounds = these bounds go past the contest's, so a solution that is right for the contest may fail
hunt-excused = { $count } { $count ->
        [one] run
       *[other] runs
    } timed out and then did not, which was put down to a busy machine
stress-passed = { $word } { $count } { $count ->
        [one] case
       *[other] cases
    } in { $seconds } s: { $shapes } shapes, { $answers } different answers up to { $longest }, { $never } NEVER
stress-few-cases = { $stage } was not finished, which leaves out most large grids and long answers; allow more --seconds, --count or --effort
cut-short = ran out of budget: { $stage }; a higher { $flag } gives more
stage-first-round = the first round of cases
stage-shrinking = shrinking
stage-naming = naming the bug
stage-line = the search for the line
stage-nearby = trying the grids nearby
stage-coverage = listing the code that was never reached
shrink-is-right = the solver gets this grid right ({ $answer }), so there is nothing to shrink

## Fuzzing

family-one-jump = one jump
family-wide-queue = the widest queue
family-source-numbers = numbers from the source
family-mutated = made by the fuzzer
stress-next = for faults too rare for a fixed plan, the next step is: { $command }
doing-fuzz = fuzzing: { $count } cases, { $rate } a second, { $blocks } blocks and { $signals } behaviours seen
fuzz-resumed = starting from { $count } { $count ->
        [one] grid
       *[other] grids
    } of the corpus; { $unused } more of its files are not run
corpus-not-run = { $path } is not run: { $cause }
corpus-outside = it is outside the bounds
fuzz-own-search = only C, C++ and Python sources are watched from the inside, so this one is fuzzed with the feedback of devilcity's own search
fuzz-passed = { $word } { $count } { $count ->
        [one] case
       *[other] cases
    } in { $seconds } s ({ $rate } a second); { $kept } grids were kept
fuzz-all-reached = Every line was reached, and every branch taken.
fuzz-unreached = These lines were never reached:
fuzz-untaken = These lines hold a branch that was never taken:
fuzz-no-gcov = { $blocks } blocks were reached. Listing the lines that were not needs the gcov of GCC 8 or later, or llvm-cov.

## The line at fault

doing-locate = looking for the line
report-line = line
report-fixed = mended copy
report-page = walk-through
report-title-undefined = { $verdict } on a grid of { $shape } (columns × rows)
undefined-behaviour = Undefined behaviour
cause-undefined = The output was right here, but the program does something undefined, and another compiler or judge may give another result.
edit-passes = With the edit it passes the failing grids, a suite and a fresh stress test.
edit-passes-both = With all the edits it passes the failing grids, a suite and a fresh stress test.
edit-merged = This one line also explains { $count } more { $count ->
        [one] failure
       *[other] failures
    }.
edit-clears = Line { $line } is where it shows, and needs no change.
edits-on-line = Several different changes to this line each make it pass, and nothing tells which one you meant.
edits-on-lines = A change to any one of the lines { $lines } makes it pass, and nothing tells which of them holds the mistake.
edit-too-risky = no edits were tried: the source has calls that touch files or start programs, and this system has no sandbox for an edited copy
no-line = no line was found for a fault: its search could not be followed to the mistake, and no small edit was found that mends it
no-line-without-edits = no line was found for a fault: its search could not be followed to the mistake, and only C, C++ and Python are searched for a small edit
no-line-in-rust = no line was found for a fault: a Rust source is neither watched nor edited
edit-writes-outside = its search was not watched, and no edits were tried: the program writes outside its own folder, which a copy may not do; remove that part, or give the file a name without a folder
edit-withheld = some edits were not tried: an unused part of the source touches files or starts programs, and an edit could switch it on; remove that part to get them
witness-sanitizer = On this grid the sanitizer reports: { $words }
witness-traceback = On this grid it stops here with: { $words }
witness-warning = The compiler warns: { $words }
witness-harmless = The same is reported on a grid that it gets right, so there may be another cause.
meaning-array = An index lies outside its array: the array is too small, or the index is used before it is checked.
meaning-return = A function that should return a value ends without `return`. With -O2 anything may follow; make it `void`, or return a value.
meaning-overflow = A number does not fit its type.
meaning-unset = A variable is read before it has been given a value.
meaning-recursion = The recursion goes deeper than the language allows: Python stops at 1,000 calls, and routes can have over 10,000 jumps. Use a loop.
meaning-empty = It takes an element from an empty queue or list.
meaning-division = It divides by zero.
meaning-reading = It reads the input otherwise than it is laid out: check the order of the columns and the rows.
list-separator = {"; "}
word-separator = {", "}
near-transposed = transposed
near-column = without its last column
near-row = without its last row
near-changed = with { $value } at row { $row }, column { $col }
near-same-shape = Of { $tried } other grids of this shape, it fails { $failed }.
near-same-answer = Of { $tried } other grids with this answer, it fails { $failed }.
near-passing = It passes this grid: { $grids }.

## Pictures

picture-furthest = { $furthest } jumps from the start
picture-unreachable = unreachable
picture-long-route = An arrow shows how the route leaves a cell; a number counts its jumps so far.
show-distances = The fewest jumps to each cell, where routes go on past the exit; - means that none leads there.
family-longest = the longest answer
proof-line = in a single row or column the jumps go forward and back in turn, and with { $values } no such walk crosses { $cells } cells in that many jumps
audit-loads = before the exit is reached, a search queues up to { $states } states ({ $most_states } attainable), up to { $width } at once ({ $most_width } attainable)
suite-samples-beside = this judge's package has no place for samples, so they are in { $folder }
hunt-no-case = no case was run, so nothing is known about the program; allow more time
raw-encoding = the file is in UTF-16 or has a byte-order mark, and was rewritten in the strict format. That changed the verdict from { $raw } to { $strict }. A judge hands over the file's own bytes, so save it as UTF-8 without the mark

## The program's own search
report-watched = its search
report-edit = edit
report-partly-fixed = half mended
report-behind = This was found in a copy in which the other mistakes were mended.
edit-helps = Edited so, it passes grids that it failed. Other mistakes are left.
room-side = A side can be 100 long, so an array needs 100 places, or 101 if it counts from 1.
room-queue = A cell can be entered from eight directions, so a queue needs eight places for each of 10,000 cells, and one for the start: 80,001.
room-limit = A best route can have more jumps than this number, so it cannot stand for "no route".
watch-jump = { $from } → { $to } ({ $direction })
watch-test-true = `{ $text }` is true
watch-test-false = `{ $text }` is false
watch-test-values = { $outcome } ({ $values })
watch-sides = The input gives the number of columns first, and line { $line } takes the two numbers the other way round. Only square grids are read rightly.
watch-misread = Cell { $cell } holds { $right }, but the program uses { $used } for it. Line { $line } fills the grid.
watch-no-word = There is no route, and after line { $line } the program ends without printing anything. It must print { $right }.
watch-word = There is no route, and line { $line } prints "{ $printed }" for that. It must print { $right }.
watch-one-cell = On a 1×1 grid the start is the exit, so the answer is 0. The test on line { $line } does not allow for a route with no jump.
watch-count-high = Every count is { $offset } too high. { $place } The answer counts jumps, not cells, so it is 0 at the start.
watch-count-low = Every count is { $offset } too low. { $place } The count is 0 at the start, and each jump adds 1, the one onto the exit too.
watch-count-cause = That comes from line { $line }.
watch-count-printed = Line { $line } prints it, and the cause may lie wherever it is worked out.
watch-wrong-count = The program's own route to the exit has a length of { $jumps } in jumps, and it prints another number: see line { $line }. Each jump must add exactly 1 to the count of the state that it starts from.
watch-outside = The program's route takes the jump { $jump }, which lands outside the grid. Line { $line } lets it through.
watch-not-straight = The program's route takes the jump { $jump }, which goes along no row, column or diagonal. Line { $line } works out its landing.
watch-stands-still = The program's route takes the jump { $jump }, which stays where it is. Line { $line } works out its landing.
watch-not-handed-on = The program's route takes the jump { $jump } right after another in the same direction, which the rules forbid. Line { $second_line } tests for that, but the last direction that it looks at never changes. Look at what is handed on around line { $line }.
watch-length = The program's route takes the jump { $jump }, of length { $length }. That cell holds { $value }, so the length must be exactly { $value }. See line { $line }.
watch-same-direction = The program's route takes the jump { $jump } right after another in the same direction, which the rules forbid. Line { $line } lets it through.
watch-backward = The program searches from the exit, and line { $line } takes each length from the cell that it stands on. But a jump's length is the number in the cell that the jump starts from, so jumps cannot be reversed. Search from the start.
watch-never-tried = The best route needs the jump { $jump }. The program never tries these directions: { $directions }. Look at line { $line }, and at both the table of directions and the loop over it.
watch-start-direction = The best route starts with the jump { $jump }. Line { $second_line } refuses it, because { $test }.
    Line { $line } leaves the start with a real direction, as if a jump had led there. Give it a number that no direction has.
watch-dropped = The best route needs the jump { $jump }. Line { $line } refuses it, because { $test }.
watch-marked = An earlier jump had entered { $cell }, going { $direction }.
watch-marked-start = That cell is the start, and the route has to come back to it.
watch-going-back = Jumping straight back is allowed. Only the same direction twice in a row is not.
watch-misplaced-mark = Line { $line } sets the mark of another state than the one that is tested and queued.
watch-misplaced-test = It looks at the mark of another state than the one that is marked and queued.
watch-other-route = That jump lies on another route than the one that is shown as the best.
watch-break-after = The best route needs the jump { $jump }. The program takes another jump from that cell first, and then the `break` on line { $line } leaves the loop.
confirmed-by-skipping = Confirmed: with that other jump left out, the route goes on. Grids tried: { $count }.
watch-break = The `break` then leaves the whole loop, and not only this turn of it.
watch-handed-on = It tests the direction that each jump must hand on. Either it looks at the wrong thing, or the wrong thing is handed on around line { $line }.
watch-fed-by = What it tests is set on line { $line }.
watch-never-expanded = The best route needs the jump { $jump }. The program takes it, but the loop on line { $line } never goes on from there.
watch-out-of-order = The best route needs the jump { $jump }. The program follows a longer route first (jumps: { $jumps }), and keeps that. Line { $line } decides the order.
watch-sweeps = The loop on line { $line } goes over the cells in a fixed order. The best route goes back to a cell that the loop has passed, and the loop ends before it comes there again.
watch-kept-too-early = The best route needs the jump { $jump }, and the program uses a stored result for the rest. That result is wrong: while it was worked out, line { $line } gave up on a state that was still open, and line { $second_line } kept it all the same.
watch-overwritten = The program finds the best route (jumps: { $best }), and later a longer one ({ $last }). Line { $line } keeps the last, and must keep the smallest.
watch-lost-by = The program finds the best route (jumps: { $jumps }), but does not print its count, because on line { $line } { $test }.
watch-lost = The program finds the best route (jumps: { $jumps }), but does not print its count. The result is picked on line { $line }.
watch-wrong-exit = The program prints a count although none of its jumps lands on the exit, which is the bottom right cell. Line { $line } tests for another cell.
watch-repeats = Even on a grid of { $shape }, the program goes on from { $cell } { $times } times after entering it in one and the same direction. Once is enough. Line { $line } sends it there each time.
advice-marks = The direction of entry decides which jumps may follow, so the marks must tell the two apart: one for each cell and direction.
advice-direction-rule = Each state must carry the direction of the jump that led to it, and skip that one.
advice-queue = States must be taken in the order of their counts, as a first-in, first-out queue gives them.
advice-mark-early = Mark a state (a cell and its direction of entry) when it goes into the queue, and never queue a marked one.
advice-sweep-again = Go over the cells again until a whole pass changes nothing. Better still, search breadth-first: put each state (a cell and its direction of entry) into a queue once.
advice-breadth-first = Search breadth-first instead: put each state (a cell and its direction of entry) into a queue once, and the first arrival is the best.
confirmed-by-flip = Confirmed: with that one decision taken the other way, the route goes on. Grids tried: { $count }.
confirmed-by-change = Confirmed: with only that changed, this grid's answer is right. Grids tried: { $count }.
confirmed-by-acting-out = Confirmed: a search with only this mistake gives the same wrong answers. Grids tried: { $count }.
meaning-range = An index lies outside its array, or a value is too large for its type. An `integer` ends at 32767, so use `longint`.

## Errors that beginners meet
pitfall-full-width = In plain words: that line has a character that only looks like code, such as the Chinese ；，（）or a wide space. Switch the input method to English, and type it again.
pitfall-taken-name = In plain words: the standard library already has something called `{ $name }`. Give your own another name.
pitfall-windows-header = In plain words: <{ $header }> exists only on Windows, and judges run Linux. Remove that line and what needs it, such as Sleep or getch.
pitfall-huge-array = In plain words: the arrays need gigabytes of memory. A side is at most 100, so a table of 105 × 105 × 9 and a queue of 90,000 are enough.
watch-never-searches = The program answers without any search, because on line { $line } { $test }. That shortcut does not hold for this grid.
watch-joint = The program searches from both ends, and line { $line } joins the halves as soon as they share a cell. The route that results is not legal: the two jumps at the joint must differ in direction too.
watch-passes-the-exit = The program gets to the exit, which is the bottom right cell (jumps: { $jumps }), and searches on from there. The test on line { $line } does not know the exit.

## The titles of mistakes

title-start-is-exit = Wrong on a 1×1 grid
title-swapped-sides = Columns and rows are swapped
title-wrong-side-bound = A bounds check mixes up the sides
title-mark-by-cell = Marks have no direction
title-mark-by-distance = Later entries into a cell are dropped
title-mark-by-parent-direction = Marks use the jump before
title-mark-by-count = Entries into a cell are only counted
title-no-cell-twice = No cell may be passed twice
title-no-direction-rule = The same direction twice in a row
title-no-going-back = Jumping back is forbidden
title-missing-up = No jump up
title-missing-up-right = No jump up-right
title-missing-right = No jump to the right
title-missing-down-right = No jump down-right
title-missing-down = No jump down
title-missing-down-left = No jump down-left
title-missing-left = No jump to the left
title-missing-up-left = No jump up-left
title-no-diagonals = No diagonal jumps
title-lost-first-row = The first row counts as outside
title-lost-first-column = The first column counts as outside
title-lost-last-row = The last row counts as outside
title-lost-last-column = The last column counts as outside
title-wraps-rows = Jumps wrap into other rows
title-overshoots-exit = A jump past the exit counts
title-short-jumps = Jumps may be too short
title-start-bans-right = The first jump cannot go right
title-start-bans-down-right = The first jump cannot go down-right
title-start-bans-down = The first jump cannot go down
title-one-digit-values = Values are read as one digit
title-counts-cells = Cells are counted, not jumps
title-small-infinity = "Infinity" is too small
title-cells-as-infinity = The number of cells bounds the answer
title-byte-distances = Distances are kept in one byte
title-special-cased-answer = One answer is replaced
title-wrong-never-word = The wrong output for no route
title-always-never = It always prints NEVER
title-small-queue = The queue is too short
title-small-arrays = The arrays are too small
title-exponential-search = All routes are tried
title-mark-on-pop = States are marked too late
title-depth-first-relaxation = Distances are improved depth-first
kind-wrong-answer = A wrong answer
kind-time = Too slow, or an endless loop
kind-memory = Too much memory
kind-crash = A crash
kind-output = Too much output
kind-misread = The input is misread
kind-wrong-count = Jumps are miscounted
kind-illegal = A jump breaks the rules
kind-never-tried = Some directions are never tried
kind-dropped = A needed jump is refused
kind-never-searches = A shortcut answers without a search
kind-never-expanded = The search stops too early
kind-out-of-order = A longer route comes first
kind-kept-too-early = A result is stored too early
kind-result-lost = The best count is lost
kind-wrong-exit = The exit is not recognised
kind-repeats = States are searched again and again
kind-range = An index or a value is out of range
kind-no-return = A function returns no value
kind-overflow = A number overflows
kind-unset = A variable has no value yet
kind-recursion = The recursion is too deep
kind-empty = An empty queue or list is read
kind-division = A division by zero

## Pages

page-title = A grid of { $cols }×{ $rows } (columns × rows), answer { $answer }
page-route = Route
page-levels = Search levels
page-previous = Back
page-next = Next
page-play = Play
page-pause = Pause
page-again = Play from start
page-speed = Speed ×{ $factor }
page-zoom = Zoom in
page-step = Step
page-board = The grid
page-own-search = Your program's search
page-right-search = A right search
page-cell = Row { $row }, column { $col }: it holds { $value }
page-by-direction = The fewest jumps to this cell in a right search: in the middle by any route, and around it by the direction of the last jump.
page-hint = To choose a cell, click it, or Tab to the grid and use the arrow keys. Outside the grid, the keys ← and → go back and forward one step.
page-playback-cut = The program makes more jumps than are played here.
page-one-cell = The grid has one cell, so the start is the exit. No jump is needed, and the answer is 0.
page-reachable = The fewest jumps from the start to the exit: { $jumps }. Each is as long as the number in the cell that it leaves, and no two in a row have the same direction.
page-never = There is no route: { $reason }. Jumps reach { $reached } of the { $cells } cells.
never-no-first-jump = the start's number is so large that every jump from there leaves the grid
never-no-last-jump = no cell holds the number that would make a jump from it land on the exit
never-unreached = a jump onto the exit can only start from { $cells }, and no route gets there
never-would-repeat = from { $cell } a jump { $direction } would land on the exit, but that cell is only ever entered by a jump { $direction }, and a direction may not be used twice in a row
legend-start = start
legend-exit = exit
legend-now = this step
legend-done = reached so far
legend-unreachable = no legal route gets there
legend-route = jump
legend-missed = the jump that is needed
legend-wrong = the jump that should not be made
legend-numbers = A cell is written as (row, column). The small number in its corner is how many jumps it first took to get there.
status-start = At the start, (1,1).
status-jump = Jump { $step } of { $steps }: { $jump }.
status-level = Level { $level }. Cells entered from a new direction: { $cells }.
status-arrived = The exit is reached.
status-exhausted = No new jump is left, and the exit was not reached.
status-own-jump = It jumps { $jump }. That is jump { $depth } of this route.
status-own-end = Its search ends here.
status-missed = Here it goes wrong: the best route needs { $jump }.
status-wrong = Here it goes wrong: it should not jump { $jump }.
status-best = A best route: { $route }
page-mistakes = { $name }: { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
page-mistake = Mistake { $number }: { $title }
page-printed = Your program gives
page-other-run = In another run
page-right-answer = The right answer
page-input = Input ({ $cols }×{ $rows }, columns × rows)
page-errors = Its standard error
page-only-an-edit = A small change makes the program pass this input. Follow the right search below by hand, and compare what your program does on these lines: { $lines }.
page-smaller-grid = The same mistake can be seen on this smaller grid, where it only costs a little time.
page-lines = The lines to look at: { $lines }
page-show-edit = Think first. Then open this to see an edit
page-source = The whole source

## The next run

replay-passes = { $count } saved { $count ->
        [one] grid now passes
       *[other] grids now pass
    }
replay-fails = { $count } saved { $count ->
        [one] grid still fails
       *[other] grids still fail
    }
watch-waiting = waiting for { $file } to be saved; Ctrl-C ends this
watch-saved = { $file } was saved, and is tested again
report-errors = its stderr
edit-removes = (remove this)

## The class and its feedback

loss-no-source-for = there is no source for { $problem }
class-no-such-problem = nobody has a source named { $problem }, so each contestant's only source is marked
class-misplaced = { $found } was marked, but CCF's rules would give it 0: it must be { $wanted }
class-reference = The setter's solution, { $name }, has no rank. It gets { $score }
class-alike = The sources in each of these groups differ only in comments, spacing and names. That can have many reasons, such as a template from a lesson.
factor-expected = expected LANGUAGE=FACTOR, such as python=10; the languages are { $languages }
judges-factor = { $judge } gives { $language } { $factor } times the time limit, and so it gets that here; --time-factor { $language }=1 takes that back
config-binary = it is in Lemon's older, binary form; open it in LemonLime and save it, or give the task's data folder instead
remark-empty-config = { $file } is empty, so the tests share the score equally
suite-statement-beside = the statement, to paste into the judge's site, is in { $path }
doing-feedback = explaining the mistakes
feedback-wrote = wrote a page for each contestant, { $count } in all; the coach's page is { $index }
feedback-index = The class's results
feedback-for-the-coach = This page names everybody, so it is for the coach. Each name leads to a page that holds only that contestant's work.
feedback-alike = Sources that are alike
feedback-mistake = { $title } ({ $count })
feedback-wrong-output = With this mistake
feedback-large-grid = It only fails on large grids. The smallest that was found has { $cols } columns and { $rows } rows, and is on the contestant's page.
feedback-not-marked = not marked
feedback-all-passed = Your program passed every test.
feedback-verdicts = AC: right. WA: wrong answer. TLE: too slow. MLE: too much memory. RE: a crash. OLE: too much output.
feedback-may-be-more = One mistake can hide another, so test your program again once these are mended.
feedback-refused = Your program tried to use a file outside its own folder, which was refused.
reads-the-stream = reads standard input
reads-a-file = reads { $file }
writes-the-stream = writes standard output
writes-a-file = writes { $file }

## The user's computer

fuzz-no-copy = no copy of this source that logs its comparisons could be made to work, so it is fuzzed with the feedback of devilcity's own search
no-python = `{ $program }` is no working Python 3; on Windows it may only point to the Microsoft Store. Install Python from python.org. It says: { $cause }
passed-with-warning = it passed here, but the compiler sees undefined behaviour, so it may fail on a judge
window-close = Press Enter to close this window. To test a program, drop its source file on devilcity.exe.
window-page = Press Enter to open { $page } in your browser, or just close this window.
doing-doctor = trying the compilers
doctor-not-found = not found
doctor-works = works
doctor-lacks = lacking
doctor-sandbox = A class's programs run in a sandbox.
ability-verdicts = verdicts
ability-search = watching the search
ability-edits = trying edits
ability-feedback = feedback for fuzz
ability-undefined = checks for undefined behaviour
ability-addresses = checks for bad memory use
ability-unreached = listing unreached lines
install-c-windows = Install Red Panda C++ or Dev-C++, in a version that comes with MinGW. It need not be on the PATH.
install-c-macos = Run `xcode-select --install`.
install-c = Install g++, as with `sudo apt install g++`.
install-newer-windows = You can do without these. A newer compiler, such as Red Panda C++'s or MSYS2's, has more of them.
install-newer = You can do without these. GCC 8 or later has them all, with g++, gcov, libasan and libubsan installed.
install-python = For Python solutions, install Python 3 from python.org or your system's packages.
install-java = For Java solutions, install a JDK, and put its bin folder on the PATH.
install-pascal = For Pascal solutions, install Free Pascal, and put fpc on the PATH.
install-rust = For Rust solutions, install Rust with rustup.
cause-unknown-large = It is none of the known bugs, and no small grid was found that shows it. Check the sizes of your arrays, and that no state is searched twice.
page-mend-others-first = It may well come from another mistake on this page. Mend those first, and test again.
