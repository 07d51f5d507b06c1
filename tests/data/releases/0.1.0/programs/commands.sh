set -e
ascend-soc show 910b --kind family --field generation
ascend-soc show 910B4-1 --field memory_bytes
ascend-soc list --family 910 | cut -d ' ' -f 1
ascend-soc detect --ask SOC_VERSION --field source
printf '| 0 910B3 | OK |' | ascend-soc detect --from - --field soc
ascend-soc validate --config ascend-soc.yaml >/dev/null
. "$(ascend-soc path shell)"
ascend_soc_resolve N 910b family
echo "$N_GENERATION $N_UB_BYTES"
