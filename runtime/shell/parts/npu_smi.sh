# Reads the last table of `npu-smi info -m`. Sets _ascend_soc_chips to the different names of the NPUs, each
# followed by a space, _ascend_soc_cards to their NPU IDs, and _ascend_soc_chip_id for the first. Otherwise it
# sets _ascend_soc_error, and fails: with 3 if there is no npu-smi, and with 2 for a bad time limit.
_ascend_soc_list_chips() {
  _ascend_soc_error='not installed'
  _ascend_soc_find_npu_smi || return 3
  _ascend_soc_seconds=${ASCEND_SOC_TIMEOUT:-30}
  case $_ascend_soc_seconds in
    0* | *[!0-9]* | ???????*)
      _ascend_soc_error="ASCEND_SOC_TIMEOUT is not whole seconds from 1 to 999999: $_ascend_soc_seconds"
      return 2 ;;
  esac
  _ascend_soc_run info -m
  _ascend_soc_chips='' _ascend_soc_columns='NPU ID Chip ID Chip Logic ID '
  while IFS=' ' read -r _ascend_soc_line; do
    [ ${#_ascend_soc_line} -le 512 ] || continue # to cut a long text takes quadratic time
    case $_ascend_soc_line in
      *'NPU ID '*'ID Chip Name'*)
        _ascend_soc_line=${_ascend_soc_line#*NPU ID }
        _ascend_soc_chips='' _ascend_soc_columns="NPU ID ${_ascend_soc_line%%Chip Name*}" ;;
      [0-9-]*) _ascend_soc_add_row "$_ascend_soc_line" ;;
    esac
  done <<END
$_ascend_soc_output
END
  _ascend_soc_error="names no chip: $_ascend_soc_quotation"
  [ -n "$_ascend_soc_chips" ]
}

# A row is its ids, perhaps the chip's type, and its name.
_ascend_soc_add_row() {
  _ascend_soc_headings=$_ascend_soc_columns _ascend_soc_rest="$1 " _ascend_soc_place=0
  while [ -n "$_ascend_soc_headings" ]; do
    _ascend_soc_id=${_ascend_soc_rest%% *} _ascend_soc_rest=${_ascend_soc_rest#* }
    case ${_ascend_soc_headings%%ID *}:$_ascend_soc_id in
      'Chip :'[0-9]) _ascend_soc_place=$_ascend_soc_id ;;
      'Chip :'*) return 0 ;; # it has one digit, so that a date starts no row
      *:*[!0-9-]* | *:?*-*) return 0 ;;
    esac
    _ascend_soc_headings=${_ascend_soc_headings#*ID }
  done
  case $_ascend_soc_rest in '' | *' '*' '*' ') return 0 ;; esac
  _ascend_soc_listed=${1##* }
  _ascend_soc_is_npu "$_ascend_soc_listed" || return 0
  [ -n "$_ascend_soc_chips" ] || _ascend_soc_cards='' _ascend_soc_chip_id=$_ascend_soc_place
  case " $_ascend_soc_cards" in
    *" ${1%% *} "*) ;;
    *) _ascend_soc_cards="$_ascend_soc_cards${1%% *} " ;;
  esac
  case " $_ascend_soc_chips" in
    *" $_ascend_soc_listed "*) ;;
    *) _ascend_soc_chips="$_ascend_soc_chips$_ascend_soc_listed " ;;
  esac
}

# _ascend_soc_ask_boards chip|card LISTED_NAME
# Sets _ascend_soc_boards to the names that board queries give the listed chips, each followed by a space.
# A query addresses the first chip, or each card, since cards can be mixed.
_ascend_soc_ask_boards() {
  _ascend_soc_boards=''
  if [ "$1" = chip ]; then
    _ascend_soc_ask_board "$2" -i "${_ascend_soc_cards%% *}" -c "$_ascend_soc_chip_id"
    return
  fi
  while [ -n "$_ascend_soc_cards" ]; do
    _ascend_soc_ask_board "$2" -i "${_ascend_soc_cards%% *}"
    case $_ascend_soc_status in 124 | 137) break ;; esac # it timed out
    _ascend_soc_cards=${_ascend_soc_cards#* }
  done
}

# _ascend_soc_ask_board LISTED_NAME OPTION...
_ascend_soc_ask_board() {
  _ascend_soc_listed=$1
  shift
  _ascend_soc_run info -t board "$@"
  _ascend_soc_read_value 'Chip Name' || return 0
  _ascend_soc_board=${_ascend_soc_value:-$_ascend_soc_listed}
  _ascend_soc_read_value 'NPU Name' || return 0
  _ascend_soc_board=$_ascend_soc_board${_ascend_soc_value:+_$_ascend_soc_value}
  case " $_ascend_soc_boards" in
    *" $_ascend_soc_board "*) ;;
    *) _ascend_soc_boards="$_ascend_soc_boards$_ascend_soc_board " ;;
  esac
}

# Sets _ascend_soc_value to the part of an NPU's name that has this label in a board query, or empties it.
# It fails if the blocks of two boards disagree.
_ascend_soc_read_value() {
  _ascend_soc_value=''
  while IFS=' :' read -r _ascend_soc_1 _ascend_soc_2 _ascend_soc_rest; do
    [ "$_ascend_soc_1 $_ascend_soc_2" = "$1" ] || continue
    _ascend_soc_last=${_ascend_soc_rest##* }
    case $1:$_ascend_soc_last in *: | 'NPU Name:'[!0-9]*) continue ;; esac
    _ascend_soc_is_npu "$_ascend_soc_last" || continue
    [ "${_ascend_soc_value:=$_ascend_soc_last}" = "$_ascend_soc_last" ] || return 1
  done <<END
$_ascend_soc_output
END
}

# Sets _ascend_soc_program, or fails. One that cannot be run counts too, since its failure says why.
_ascend_soc_find_npu_smi() {
  _ascend_soc_program='' _ascend_soc_folders=${PATH-}:/usr/local/bin:/usr/local/sbin:
  while [ -n "$_ascend_soc_folders" ]; do
    _ascend_soc_path=${_ascend_soc_folders%%:*}/npu-smi
    _ascend_soc_folders=${_ascend_soc_folders#*:}
    [ -f "$_ascend_soc_path" ] || continue
    _ascend_soc_program=$_ascend_soc_path
    [ ! -x "$_ascend_soc_path" ] || break
  done
  [ -n "$_ascend_soc_program" ]
}

# Runs npu-smi. Sets _ascend_soc_output, which is empty if it did not end by itself, and
# _ascend_soc_quotation for a message. Its status says little: some failures exit with 0.
_ascend_soc_run() {
  # dd bounds the output; it counts reads, so each is one byte. sed drops a terminal's codes, and leaves
  # single spaces. It stops at the status, even if a child keeps the pipe open.
  _ascend_soc_printed=$(
    set +e
    PATH=${PATH-}:/usr/bin:/bin
    (_ascend_soc_print_with_status "$@" </dev/null 2>&1 | dd bs=1 count=262144 2>/dev/null &) |
      LC_ALL=C sed -e "s/$(printf '\033')[[(][0-9;?]*[A-Za-z]//g" -e 's/[[:space:]]\{1,\}/ /g' \
        -e '/^npu-smi status /q'
  ) || :
  _ascend_soc_output='' _ascend_soc_status=''
  case $_ascend_soc_printed in # to cut far from the end takes quadratic time
    *'npu-smi status '? | *'npu-smi status '?? | *'npu-smi status '???)
      _ascend_soc_status=${_ascend_soc_printed##*npu-smi status } ;;
  esac
  case $_ascend_soc_status in
    '') _ascend_soc_quotation='it prints without end, or dd or sed failed' ;;
    124 | 137) _ascend_soc_quotation="it timed out after $_ascend_soc_seconds s" ;;
    129 | 1[345]?) _ascend_soc_quotation='it was killed by a signal' ;;
    *)
      _ascend_soc_output=${_ascend_soc_printed%?npu-smi status *}
      _ascend_soc_quotation="$_ascend_soc_output (exit status $_ascend_soc_status)" ;;
  esac
}

_ascend_soc_print_with_status() {
  if command -v timeout >/dev/null; then
    timeout -k 1 "$_ascend_soc_seconds" "$_ascend_soc_program" "$@"
  else
    "$_ascend_soc_program" "$@"
  fi
  printf '\nnpu-smi status %s\n\n' $?
}

# Sets _ascend_soc_text to the names in _ascend_soc_chips, with commas between them.
_ascend_soc_join_chips() {
  _ascend_soc_text=${_ascend_soc_chips%% *} _ascend_soc_rest=${_ascend_soc_chips#* }
  while [ -n "$_ascend_soc_rest" ]; do
    _ascend_soc_text="$_ascend_soc_text, ${_ascend_soc_rest%% *}"
    _ascend_soc_rest=${_ascend_soc_rest#* }
  done
}
