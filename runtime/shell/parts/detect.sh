# ascend_soc_detect PREFIX [SOURCE...]
# As ascend_soc_resolve, for the SoC that a setting has chosen, or else this machine's. It also
# sets PREFIX_SOURCE and PREFIX_NAME (what the source said). The sources are settings such as
# SOC_VERSION, and npu-smi. It returns 3 where nothing suggests an NPU. For a setting with two
# meanings, ASCEND_SOC_KIND may be soc or family.
ascend_soc_detect() { _ascend_soc_call _ascend_soc_detect "$@"; }
_ascend_soc_detect() {
  _ascend_soc_take_prefix "${1-}" || return
  _ascend_soc_set
  shift
  _ascend_soc_check_sources "$@" || { _ascend_soc_fail 2 "$_ascend_soc_error"; return; }
  _ascend_soc_search_given "$@"
}

_ascend_soc_search() {
  _ascend_soc_machine='' _ascend_soc_may_ask=false _ascend_soc_asked=''
  for _ascend_soc_source in "$@"; do
    [ "$_ascend_soc_source" != npu-smi ] || _ascend_soc_may_ask=true
    _ascend_soc_asked=${_ascend_soc_asked:+$_ascend_soc_asked }$_ascend_soc_source
  done
  for _ascend_soc_source in "$@"; do
    if [ "$_ascend_soc_source" = npu-smi ]; then
      _ascend_soc_ask_npu_smi || return
      [ "$_ascend_soc_machine" != soc ] || break
    elif _ascend_soc_read_setting "$_ascend_soc_source"; then
      if [ "$_ascend_soc_machine" != family ]; then
        _ascend_soc_follow_setting "$_ascend_soc_source" "$_ascend_soc_setting"
        return
      elif _ascend_soc_narrows "$_ascend_soc_source" "$_ascend_soc_setting"; then
        _ascend_soc_follow_setting "$_ascend_soc_source" "$_ascend_soc_setting" || return
        [ "$_ascend_soc_shown_virtual" = false ] || _ascend_soc_assign VIRTUAL true
        return 0
      fi
    fi
  done
  _ascend_soc_remedy="set SOC_VERSION to the SoC's name"
  case $_ascend_soc_machine in
    soc | family) _ascend_soc_answer_from_machine ;;
    failed) _ascend_soc_fail 1 "cannot tell which NPU this is; $_ascend_soc_remedy
  npu-smi: $_ascend_soc_why" ;;
    *) _ascend_soc_fail 3 "no Ascend NPU found (asked: $_ascend_soc_asked); to work without one, $_ascend_soc_remedy" ;;
  esac
}

# _ascend_soc_follow_setting VARIABLE VALUE
# Two meanings need a stated kind, or else a chip that has one of them.
_ascend_soc_follow_setting() {
  _ascend_soc_outcome=0
  _ascend_soc_find_setting "$2" || _ascend_soc_outcome=$?
  if _ascend_soc_needs_evidence; then
    [ "$_ascend_soc_may_ask" = false ] || _ascend_soc_ask_npu_smi || return
    if _ascend_soc_may_mean_machine; then
      _ascend_soc_answer_from_machine
    else
      _ascend_soc_fail 1 "$1=$2 $_ascend_soc_advice"
    fi
  elif [ "$_ascend_soc_outcome" = 0 ]; then
    _ascend_soc_answer_from "$1" "$2" ''
  else
    _ascend_soc_fail 1 "$1: $_ascend_soc_error"
  fi
}

# As _ascend_soc_find. A stated kind counts only for a name with two meanings.
_ascend_soc_find_setting() {
  _ascend_soc_find "$1" soc || :
  if [ -n "$_ascend_soc_readings" ]; then
    _ascend_soc_find "$1" "${_ascend_soc_stated_kind:-soc}"
  else
    _ascend_soc_find "$1" soc
  fi
}

# Whether the setting that was just found has two meanings and no kind. It then explains them.
_ascend_soc_needs_evidence() {
  [ -n "$_ascend_soc_readings" ] && [ -z "$_ascend_soc_stated_kind" ] || return 1
  _ascend_soc_explain "$_ascend_soc_found_key"
}

# Whether npu-smi has shown one of the families that _ascend_soc_explain has set.
_ascend_soc_may_mean_machine() {
  case $_ascend_soc_machine in soc | family) ;; *) return 1 ;; esac
  case " $_ascend_soc_families " in *" $_ascend_soc_shown_family "*) ;; *) return 1 ;; esac
}

# _ascend_soc_narrows VARIABLE VALUE
# Whether a setting counts after npu-smi has shown a family: it must name a SoC of it. An unknown
# one counts too, since it is an error. One that contradicts npu-smi gets a warning.
_ascend_soc_narrows() {
  _ascend_soc_find_setting "$2" || :
  [ "$_ascend_soc_record" != unknown ] || return 0
  if _ascend_soc_needs_evidence && _ascend_soc_may_mean_machine; then return 1; fi
  if [ "$_ascend_soc_family" = "$_ascend_soc_shown_family" ]; then
    [ -n "$_ascend_soc_cann_name" ] || return 1
    [ -n "$_ascend_soc_shown_soc" ] || return 0
    [ "$_ascend_soc_found_key" != "$_ascend_soc_shown_key" ] || return 1
  fi
  _ascend_soc_text=${_ascend_soc_shown_soc:-family $_ascend_soc_shown_family}
  _ascend_soc_say "warning: $1=$2 is passed over, since npu-smi shows $_ascend_soc_text"
  return 1
}

# _ascend_soc_answer_from SOURCE NAME ERROR
_ascend_soc_answer_from() {
  _ascend_soc_answer
  _ascend_soc_assign SOURCE "$1"
  _ascend_soc_assign NAME "$2"
  _ascend_soc_assign ERROR "$3"
}

_ascend_soc_answer_from_machine() {
  _ascend_soc_record=$_ascend_soc_shown_record _ascend_soc_cann_name=$_ascend_soc_shown_soc
  _ascend_soc_virtual=$_ascend_soc_shown_virtual _ascend_soc_unlisted=$_ascend_soc_shown_unlisted
  _ascend_soc_answer_from npu-smi "$_ascend_soc_shown_name" "$_ascend_soc_why"
}

# Asks once. Sets _ascend_soc_machine to absent, to failed, or to what npu-smi showed: a soc on
# record, or a family. _ascend_soc_why says what went wrong, or why only the family is known.
_ascend_soc_ask_npu_smi() {
  [ -z "$_ascend_soc_machine" ] || return 0
  _ascend_soc_outcome=0 _ascend_soc_shown_virtual=false
  _ascend_soc_list_chips && _ascend_soc_identify || _ascend_soc_outcome=$?
  case $_ascend_soc_outcome in
    1) _ascend_soc_machine=failed _ascend_soc_why=$_ascend_soc_error; return 0 ;;
    2) _ascend_soc_fail 2 "$_ascend_soc_error"; return ;;
    3) _ascend_soc_machine=absent; return 0 ;;
  esac

  _ascend_soc_board_query "$_ascend_soc_shown_family"
  if [ -n "$_ascend_soc_query" ] && [ -z "$_ascend_soc_shown_soc$_ascend_soc_why" ]; then
    _ascend_soc_ask_boards "$_ascend_soc_query" "$_ascend_soc_shown_name"
    _ascend_soc_chips=''
    while [ -n "$_ascend_soc_boards" ]; do
      if _ascend_soc_find "${_ascend_soc_boards%% *}" chip && [ -n "$_ascend_soc_cann_name" ] &&
        [ "$_ascend_soc_family" = "$_ascend_soc_shown_family" ]; then
        _ascend_soc_chips="$_ascend_soc_chips${_ascend_soc_boards%% *} "
      fi
      _ascend_soc_boards=${_ascend_soc_boards#* }
    done
    if [ -n "$_ascend_soc_chips" ]; then
      _ascend_soc_identify
    else
      _ascend_soc_why="npu-smi's board query names no SoC: $_ascend_soc_quotation"
    fi
  fi
  case $_ascend_soc_shown_record in
    */?*) _ascend_soc_machine=soc ;;
    *) _ascend_soc_machine=family ;;
  esac
}

# Keeps what _ascend_soc_find found for this name, as the machine's chip. A slice stays one.
_ascend_soc_keep_as_shown() {
  _ascend_soc_shown_name=$1 _ascend_soc_shown_key=$_ascend_soc_found_key
  _ascend_soc_shown_record=$_ascend_soc_record _ascend_soc_shown_family=$_ascend_soc_family
  _ascend_soc_shown_soc=$_ascend_soc_cann_name _ascend_soc_shown_unlisted=$_ascend_soc_unlisted
  [ "$_ascend_soc_virtual" = false ] || _ascend_soc_shown_virtual=true
}

# Keeps the one chip that _ascend_soc_chips are; if they are different chips, their family.
_ascend_soc_identify() {
  _ascend_soc_join_chips
  _ascend_soc_all=$_ascend_soc_text _ascend_soc_why=''
  _ascend_soc_first=${_ascend_soc_chips%% *} _ascend_soc_others=${_ascend_soc_chips#* }
  if ! _ascend_soc_find "$_ascend_soc_first" chip; then
    [ -z "$_ascend_soc_others" ] || _ascend_soc_error="lists different chips: $_ascend_soc_all"
    return 1
  fi
  _ascend_soc_keep_as_shown "$_ascend_soc_first"
  while [ -n "$_ascend_soc_others" ]; do
    if ! _ascend_soc_find "${_ascend_soc_others%% *}" chip ||
      [ "$_ascend_soc_family" != "$_ascend_soc_shown_family" ]; then
      _ascend_soc_error="lists different chips: $_ascend_soc_all"
      return 1
    fi
    [ "$_ascend_soc_virtual" = false ] || _ascend_soc_shown_virtual=true
    _ascend_soc_text=${_ascend_soc_cann_name:-$_ascend_soc_found_key}
    if [ "$_ascend_soc_text" != "${_ascend_soc_shown_soc:-$_ascend_soc_shown_key}" ]; then
      _ascend_soc_why="The machine has different chips: $_ascend_soc_all"
    fi
    _ascend_soc_others=${_ascend_soc_others#* }
  done
  if [ -n "$_ascend_soc_why" ]; then
    _ascend_soc_shown_name=$_ascend_soc_all _ascend_soc_shown_record=$_ascend_soc_shown_family/
    _ascend_soc_shown_soc='' _ascend_soc_shown_unlisted=false
  fi
}
