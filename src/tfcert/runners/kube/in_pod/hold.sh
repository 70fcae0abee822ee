# shellcheck shell=sh
# Keeps its pod for $1 seconds, or for as long as each new lease says.
trap exit TERM
left=$1
while [ $((left -= 5)) -gt 0 ]; do
    sleep 5 &
    wait $!
    [ -s /.tfcert/.lease ] && read -r left </.tfcert/.lease && rm /.tfcert/.lease
done
