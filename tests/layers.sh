#!/bin/sh
# layers.sh SOURCE_FOLDER CORE PROGRAM SHARED_LIBRARY STATIC_LIBRARY: includes and calls point one
# way, and the library keeps to itself.
set -eu
faults=0

fault() {
    printf '%s:\n%s\n' "$1" "$2"
    faults=1
}

allowed=cub3d
for layer in base image scene world render cells wire replay terminal room controls ui export options cases play cli; do
    allowed="$allowed|$layer"
    found=$(grep -rn '#include "' "$1/$layer" | grep -vE "#include \"($allowed)/") &&
        fault "$layer includes a later layer" "$found"
    found=$(grep -rnE '#include <(n?curses|term)\.h>' "$1/$layer") && [ $layer != terminal ] && [ $layer != ui ] &&
        fault "only terminal and ui may use ncurses" "$found"
done
found=$(grep -rn '#include "world/' "$1" | grep -v -e "^$1/world/" -e world/view.h -e world/control.h) &&
    fault "outside world, the game is reached only through view.h and control.h" "$found"

# Each pair is an object and another whose symbol it uses. tsort finds any loop among them.
found=$(nm -A -P "$2" "$3" | awk '
    $3 == "U" { users[$2] = users[$2] " " $1 }
    $3 ~ /^[TDRB]$/ { owners[$2] = $1 }
    END {
        for (name in owners) {
            count = split(users[name], each, " ")
            for (i = 1; i <= count; i++) print each[i], owners[name]
        }
    }' | tsort 2>&1 >/dev/null) || fault "files depend on each other" "$found"

found=$(nm -P "$4" | grep -E '^(output_|report_write|image_write|escape_json|ansi_add_cells)') &&
    fault "the shared library holds what no public call reaches" "$found"

found=$(nm -g -P --defined-only "$5" | grep -v -e '^cub3d_' -e '^__odr_asan' -e ':$') &&
    fault "the static library has names that a program's own could clash with" "$found"

imports=$(nm -u "$2" | sed 's/.* //; s/@.*//')
[ -n "$imports" ] || fault "nothing to check" "$2"

# Newer C libraries declare these unasked, but macOS or FreeBSD lacks them, or means another thing.
gnu='ppoll|pipe2|accept4|mem(pcpy|rchr|fd_create)|str(casestr|chrnul|verscmp)|qsort_r|fts_.*|(epoll|inotify)_.*|prctl'
found=$(nm -u "$2" "$3" | sed 's/.* //' | grep -xE "$gnu") && fault "calls that aren't portable" "$found"

# Of libm, only sqrt, floor and fabs give the same bits everywhere.
inexact='(a?(sin|cos|tan)h?|sincos|atan2|pow|exp(2|10|m1)?|log(2|10|1p)?|hypot|cbrt|erfc?|[lt]gamma)[fl]?'
found=$(echo "$imports" | grep -xE "$inexact") && fault "the library calls inexact maths" "$found"

worldly='std(out|err)|v?printf|__printf_chk|puts|perror|_?exit|time|clock.*|gettimeofday|getenv|s?rand(om)?|setlocale'
found=$(echo "$imports" | grep -xE "$worldly") &&
    fault "the library prints, exits, or asks its surroundings" "$found"

exit $faults
