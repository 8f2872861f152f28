# guard.sh TOKEN HEARTBEAT KILOBYTES SCRIPT
#
# Runs SCRIPT so that nothing it starts outlives the harness, here or over SSH.
# SCRIPT finds our input on descriptor 3 and our output on 4; all that it prints goes to stderr.
# There too go a HEARTBEAT, and at last a line of TOKEN and how SCRIPT ended.
# A limit of 0 KILOBYTES is none. Written for dash and for macOS's bash 3.2, ps and awk.
# shellcheck shell=sh disable=SC2046,SC2059,SC3045
token=$1 heartbeat=$2 kilobytes=$3 script=$4
# Stderr moves to 5, so that the shell's own remarks on killed jobs stay out of it.
exec 3<&0 4>&1 5>&2 </dev/null >/dev/null 2>&1
ulimit -c 0

# Compilers put their jobs in new process groups, so follow parents. Prints "PID KILOBYTES" lines.
descendants() {
  ps -A -o pid= -o ppid= -o rss= | awk -v root=$$ '
    { parent[$1] = $2; size[$1] = $3 }
    END {
      for (pid in parent) {
        for (above = parent[pid]; above != root && above > 1 && above in parent;) above = parent[above]
        if (above == root) print pid, size[pid]
      }
    }'
}

stop() {
  trap '' TERM HUP PIPE
  kill -KILL $(descendants | cut -d ' ' -f 1) -$$
  exit 1
}

# A write also fails when the pipe is full and the script has made it non-blocking.
say() {
  until printf "$@" >&5; do
    kill -0 $PPID || return
    sleep 0.1
  done
}

watch() {
  trap 'kill $$; exit' PIPE
  while say "$heartbeat" && sleep 0.4 5>&-; do
    [ "$kilobytes" -gt 0 ] || continue
    if descendants | awk -v limit="$kilobytes" '{ sum += $2 } END { exit sum <= limit }'; then
      say '%s memory\n' "$token"
      break
    fi
  done
  kill $$
}

trap stop TERM HUP PIPE
(eval "$script") >&5 2>&5 5>&- &
job=$!
exec 3<&- 4>&-
watch &
watcher=$!

wait $job
status=$?
if [ $status -gt 128 ] && signal=$(kill -l $status); then
  say '%s signal %s\n' "$token" "$signal"
else
  say '%s exit %s\n' "$token" $status
fi
kill -KILL $watcher -$$
