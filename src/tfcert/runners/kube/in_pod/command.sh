# shellcheck shell=sh disable=SC2154,SC2317
# The first process of the pod that runs the user's command, which is in its arguments. As the first process itself, the
# command would never get SIGTERM unless it handled it. Variables are prefixed, so that none of the user's changes.
#
#   TFCERT_GPUS      `any`, or one line for each GPU that the image has passed on. Unset without a GPU.
#   TFCERT_FOLDERS   one line for each folder that is meant to keep results
#   TFCERT_FOLLOWED  set if read.sh is to find the output in files

tfcert_refuse() {
    echo "tfcert: $3" >&2
    echo "$2" >/dev/termination-log
    exit "$1"
}

# Its last line says that the command starts.
tfcert_look() (
    set -f
    IFS='
'
    PATH=$tfcert_path command -v -- "$1" >/dev/null || tfcert_refuse 127 not-found "$1: not found"
    for folder in $TFCERT_FOLDERS; do
        [ -w "$folder" ] || echo "tfcert: Warning: the pod's user cannot write $folder, so no result can go there." \
            "Set runAsUser or fsGroup in --pod-spec, or mount it readOnly." >&2
    done
    if [ -z "$TFCERT_GPUS" ]; then
        gpu="the CPU, as asked"
    elif gpu=$(tfcert_gpu); then
        for passed in $TFCERT_GPUS ''; do [ "$passed" = "$gpu" ] || [ "$passed" = any ] && break; done
        [ -n "$passed" ] || tfcert_refuse 3 other-gpu "The image has not been checked on this node's GPU: $gpu."
    elif [ "$TFCERT_GPUS" = any ]; then
        gpu="the CPU. Warning: it asked for a GPU, but the node has no working NVIDIA driver"
    else
        tfcert_refuse 3 no-gpu "The pod asked for a GPU, and got no /dev/nvidiactl."
    fi
    echo "tfcert: The command starts on $gpu." >&2
)

tfcert_become() {
    tfcert_look "$1" || exit
    unset TFCERT_GPUS TFCERT_FOLDERS TFCERT_FOLLOWED
    PATH=$tfcert_path
    # A shell has what it starts in the background ignore these, and cannot undo that itself.
    if [ "$1" = "${1#*=}" ] && /usr/bin/env --default-signal=INT /bin/true 2>/dev/null; then
        set -- /usr/bin/env --default-signal=INT,QUIT -- "$@"
    fi
    exec "$@"
}

tfcert_stop() {
    tfcert_told=1 tfcert_woken=1
    echo told >/dev/termination-log
    true >/.tfcert/told
    kill "$tfcert_child" 2>/dev/null
}

tfcert_copy() {
    trap '' TERM
    tee ${TFCERT_FOLLOWED:+-a "/.tfcert/$1"} <"/.tfcert/$1.pipe"
    true >"/.tfcert/$1.closed"
}

{ tfcert_can_copy && mkfifo /.tfcert/out.pipe /.tfcert/err.pipe; } || tfcert_become "$@"
echo $$ >/.tfcert/first
trap tfcert_stop TERM INT
trap 'exit 137' USR2
tfcert_copy out &
tfcert_copy err >&2 &
tfcert_become "$@" >/.tfcert/out.pipe 2>/.tfcert/err.pipe &
tfcert_child=$!
[ -z "$tfcert_told" ] || kill "$tfcert_child"
while tfcert_woken=; wait "$tfcert_child" 2>/dev/null; status=$?; [ -n "$tfcert_woken" ]; do :; done

# What it leaves behind is told too. In a stop that may be the training below a shell, which gets all the time there is.
trap '' TERM
kill 0
left=50
until [ -e /.tfcert/out.closed ] && [ -e /.tfcert/err.closed ]; do
    [ -n "$tfcert_told" ] || [ $((left -= 1)) -gt 0 ] || break
    sleep 0.1
done

# The files go with the container, so it waits a little for their reader.
if [ -n "$TFCERT_FOLLOWED" ] && cd /.tfcert; then
    echo "$status $(wc -c <out) $(wc -c <err)" >ended
    left=150
    until [ -e taken ] || [ $((left -= 1)) -lt 0 ]; do
        [ -e wanted ] && rm wanted && left=450
        sleep 0.1
    done
fi
exit "$status"
