set -e
ascend-soc show --torch-npu-code 223 --field soc
ascend-soc show 910B4 --slices --json | grep -m 1 template
ascend-soc show 910B4 --instructions | grep '^vadd:'
ascend-soc detect --ask SOC_VERSION --field cann_name
test -f "$(ascend-soc path html)" && test -f "$(ascend-soc path go)/go.mod"
. "$(ascend-soc path shell)"
ascend_soc_resolve N 910B9vir05
echo "$N_CANN_NAME $N_UNLISTED $N_VIRTUAL"
