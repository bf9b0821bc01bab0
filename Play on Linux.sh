#!/bin/sh
# Opens Presi. If you are reading this in an editor, right-click the file and choose Run as a Program.
launch=$(dirname -- "$0")/build/launch.sh
[ -f "$launch" ] && exec /bin/sh "$launch"
message="Unpack the whole Presi folder, and open this file from inside it."
echo "$message" >&2
if [ -t 0 ]; then read -r _; else notify-send Presi "$message" || xmessage "$message"; fi
exit 1
