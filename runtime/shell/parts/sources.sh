# Fails with 2 unless each argument is a source.
_ascend_soc_check_sources() {
  for _ascend_soc_source in "$@"; do
    case $_ascend_soc_source in
      SOC_VERSION | ASCEND_SOC_VERSION | npu-smi) ;;
      *)
        _ascend_soc_error="unknown source '$_ascend_soc_source'"
        return 2 ;;
    esac
  done
}

# Sets _ascend_soc_setting to the value of a setting, or fails if it has none.
_ascend_soc_read_setting() {
  case $1 in
    SOC_VERSION) _ascend_soc_trim "${SOC_VERSION-}" ;;
    ASCEND_SOC_VERSION) _ascend_soc_trim "${ASCEND_SOC_VERSION-}" ;;
  esac
  _ascend_soc_setting=$_ascend_soc_text
  [ -n "$_ascend_soc_setting" ]
}
