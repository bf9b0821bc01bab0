#!/bin/sh
# Opens Presi. If macOS refuses to run this file, see docs/install.md.
launch=$(dirname -- "$0")/build/launch.sh
[ -f "$launch" ] && exec /bin/sh "$launch"
echo "Unpack the whole Presi folder, and open this file from inside it." >&2
exit 1
