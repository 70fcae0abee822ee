# shellcheck shell=sh
# Passes on the command's stdout after $1 bytes and its stderr after $2, for up to 30 s, or until its state changes.
# The status is 0 if the command has ended and nothing is left, 66 if there are no such files, and otherwise 75.
tfcert_can_copy && cd /.tfcert && true >>out && true >>err || exit 66
if [ -s ended ]; then
    read -r _ out err <ended
    [ "$1" -ge "$out" ] && [ "$2" -ge "$err" ] && exit 0
    true >wanted
    tail -c "+$(($1 + 1))" out
    tail -c "+$(($2 + 1))" err >&2
    exit 75
fi
tail -f -c "+$(($1 + 1))" out &
first=$!
tail -f -c "+$(($2 + 1))" err >&2 &
left=150 change=told
[ -e told ] && change=nothing
until [ -s ended ] || [ -e "$change" ] || [ $((left -= 1)) -lt 0 ]; do sleep 0.2; done
exec 2>/dev/null
kill "$first" $!
wait
exit 75
