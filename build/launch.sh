#!/bin/sh
# What the launchers for macOS and Linux share: find a Python that is new enough, and have a
# terminal to show the set-up in. "--here" says not to look for another terminal.
build=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit

# A file manager's PATH is short, so the installers' usual folders are searched too.
find_python() (
    IFS=:
    for folder in $PATH /opt/homebrew/bin /usr/local/bin /opt/local/bin "$HOME/.local/bin" \
        /Library/Frameworks/Python.framework/Versions/3.*/bin; do
        # Apple's own is too old, and running it may offer to install the developer tools.
        [ "$folder" = /usr/bin ] && [ "$(uname)" = Darwin ] && continue
        for python in "$folder"/python3 "$folder"/python3.[1-9][0-9]; do
            "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1 &&
                printf %s "$python" && return
        done
    done
)
python=$(find_python)

if [ ! -t 2 ] && [ "$1" != --here ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    [ -n "$python" ] && "$python" "$build/run.py" launch --if-ready && exit
    for terminal in xdg-terminal-exec 'x-terminal-emulator -e' 'gnome-terminal --' 'ptyxis --' \
        'kgx --' 'konsole -e' 'xfce4-terminal -x' 'mate-terminal -x' 'alacritty -e' kitty foot \
        'xterm -e'; do
        # shellcheck disable=SC2086 # It is a program and its option.
        command -v "${terminal% *}" >/dev/null && exec $terminal /bin/sh "$build/launch.sh" --here
    done
    # With no terminal to be had, a failure opens as a text file.
    notify-send Presi 'Setting up. The game opens in a minute or so.'
    log=$(mktemp -d)/Presi.txt
    /bin/sh "$build/launch.sh" --here </dev/null >"$log" 2>&1 || exec xdg-open "$log"
    rm -r "${log%/*}"
    exit
fi

if [ -z "$python" ]; then
    echo 'Presi needs Python 3.11 or later, and found none.'
    echo 'On a Mac, install it from https://www.python.org/downloads/ and start Presi again.'
    echo "On Linux, install your system's Python 3.11 or later, with its venv module."
elif "$python" "$build/run.py" launch; then
    echo 'Presi is opening. You can close this window.'
    exit
fi
[ -t 0 ] && printf '\nPress Enter to close. ' && read -r _
exit 1
