# guard.sh TOKEN HEARTBEAT KILOBYTES SCRIPT
#
# Runs SCRIPT so that nothing it starts outlives the harness, here or over SSH.
# SCRIPT finds our input on descriptor 3 and our output on 4; all that it prints goes to stderr.
# There too go a HEARTBEAT, and at last a line of TOKEN and how SCRIPT ended.
# A limit of 0 KILOBYTES is none. Written for dash and for macOS's bash 3.2, ps and awk.
token=$1 heartbeat=$2 kilobytes=$3 script=$4
exec 3<&0 4>&1 </dev/null >&2
ulimit -c 0

# Compilers put their jobs in new process groups, so follow parents. Prints "PID KILOBYTES" lines.
descendants() {
  ps -A -o pid= -o ppid= -o rss= 2>/dev/null | awk -v root=$$ '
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
  kill -KILL $(descendants | cut -d ' ' -f 1) -$$ 2>/dev/null
  exit 1
}

# A write also fails when the pipe is full and the script has made it non-blocking.
say() {
  until printf "$@" 2>/dev/null; do
    kill -0 $PPID 2>/dev/null || return
    sleep 0.1
  done
}

watch() {
  trap 'kill $$; exit' PIPE
  while say "$heartbeat" && sleep 0.4 >/dev/null 2>&1; do
    [ "$kilobytes" -gt 0 ] || continue
    if descendants | awk -v limit="$kilobytes" '{ sum += $2 } END { exit sum <= limit }'; then
      say '%s memory\n' "$token"
      break
    fi
  done
  kill $$
}

trap stop TERM HUP PIPE
(eval "$script") &
job=$!
exec 3<&- 4>&-
watch &
watcher=$!

wait $job 2>/dev/null
status=$?
if [ $status -gt 128 ] && signal=$(kill -l $status 2>/dev/null); then
  say '%s signal %s\n' "$token" "$signal"
else
  say '%s exit %s\n' "$token" $status
fi
kill -KILL $watcher -$$ 2>/dev/null
