#!/bin/sh
# Waits for a task and prints its answer as one line of JSON. It only reads. See README.md beside it.
# Exit code: 0 done, 1 failed, 2 wrong use, 3 not ended yet.

root=$(dirname "$0")
id=${1%.cs}
id=${id%.json}
seconds=${2:-35}
result=$root/results/result_$id
history=$root/../../Logs/DSHUnityBridge
quiet_limit=5

usage() {
  echo "Usage: sh wait.sh ID [SECONDS]. ID is the task's file name, with no folder." >&2
  exit 2
}

fail() {
  printf '{"id":"%s","ok":false,"command":"","ms":0,"error":{"code":"%s","message":"%s"}}\n' "$id" "$2" "$3"
  exit "$1"
}

sha256() {
  { sha256sum || shasum -a 256; } 2>/dev/null | cut -c 1-64
}

marked() {
  sed -n "s/.*\"$1\":\"*\([0-9a-f]*\).*/\1/p" "$result.done" 2>/dev/null
}

# Shared folders can show a file clipped, and a name that was used before has an old marker.
read_answer() {
  [ -f "$result.done" ] || return 1
  for task in "$root/queue/$id.cs" "$root/queue/$id.json"; do
    [ -f "$task" ] && task_sha=$(sha256 <"$task") || continue
    if [ "$task" -nt "$result.done" ] || [ "$task_sha" != "$(marked taskSha256)" ]; then return 1; fi
  done 2>/dev/null
  answer=$(head -c "$(marked bytes)" "$result.json" 2>/dev/null | tr -d '\000')
  [ -n "$answer" ] && [ "$(printf %s "$answer" | sha256)" = "$(marked sha256)" ]
}

# The Editor prunes old results, and Unity empties Temp when it restarts.
read_recorded() {
  head="\"type\":\"finished\",\"id\":\"$id\","
  journal=$(grep -alF -- "$head" "$history"/editor-*.jsonl 2>/dev/null | tail -n 1)
  # The x marks a last line that is not whole.
  line=$({ cat "$journal" && echo x; } 2>/dev/null | grep -aF -- "$head" | tail -n 1)
  case $line in
    *'"envelopeFile":"'*'.json"}')
      name=${line##*\"envelopeFile\":\"}
      answer=$(cat "$history/${name%??}" 2>/dev/null) ;;
    *'"envelopeFile":"'*'.json.gz"}')
      name=${line##*\"envelopeFile\":\"}
      answer=$(gzip -dc <"$history/${name%??}") ;;
    *'}}')
      opening="{\"id\":\"$id\","
      answer=$opening${line#*\"envelope\":"$opening"}
      answer=${answer%?} ;;
    *) return 1 ;;
  esac
}

is_known() {
  for file in "$root/queue/$id".* "$root"/claimed/*."$id".* "$result.done"; do
    [ -e "$file" ] && return 0
  done
  return 1
}

case $id in '' | .* | *[/\\\"[:cntrl:]]*) usage ;; esac
case $seconds in *[!0-9]*) usage ;; esac

start=$(date +%s)
last_beat=$start
last_known=$start
pulse=
until read_answer; do
  now=$(date +%s)
  # The Editor renames pulse_TICK_STATE four times a second, except while it reloads.
  latest=$(ls "$root" 2>/dev/null | grep '^pulse_' | sort -t _ -k 2 -n)
  [ "$latest" = "$pulse" ] || last_beat=$now
  pulse=$latest
  state=${pulse##*_}
  is_known && last_known=$now

  if [ "$state" != reloading ] && [ $((now - last_beat)) -ge $quiet_limit ]; then
    fail 1 no_editor "No Editor is serving this project. Open it in Unity. Wait for this id before you send it again."
  elif [ $((now - last_known)) -ge $quiet_limit ]; then
    read_recorded && break
    fail 1 not_found "No such task is in the queue, the results or the history. Check the id."
  elif [ "$state" = blocked ]; then
    fail 3 pending "Unity is blocked, usually by a dialog. Have it dismissed, then wait for this id again."
  elif [ $((now - start)) -ge "$seconds" ]; then
    fail 3 pending "The task has not ended yet. Wait for this id again; do not send it again."
  fi
  sleep 0.03 2>/dev/null || sleep 1
done

printf '%s\n' "$answer"
case $answer in "{\"id\":\"$id\",\"ok\":true"*) exit 0 ;; *) exit 1 ;; esac
