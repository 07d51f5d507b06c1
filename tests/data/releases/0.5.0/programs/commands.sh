set -e
export SOC_VERSION=910b
python -m ascend_soc detect --ask SOC_VERSION 2>/dev/null || echo "status $?"
python -m ascend_soc detect --kind soc --field family
. "$(ascend-soc path shell)"
ASCEND_SOC_KIND=family
ascend_soc_detect NPU
echo "$NPU_GENERATION"
