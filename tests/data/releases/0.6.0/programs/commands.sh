set -e
python -m ascend_soc list --family A2 --family A3 --arch 2201 --field soc soc_id family_id | sed -n '1p;7p'
python -m ascend_soc show 910b3 --field soc_id
. "$(ascend-soc path shell)"
ascend_soc_resolve NPU A3
echo "[$NPU_SOC_ID] $NPU_FAMILY_ID"
ascend-soc generate --exit-code >/dev/null && echo unchanged
