set -u
. out/ascend_soc.sh
for text in 910b3 310p3vir02 third s61 "Atlas 850" lab92 310B4 910b x; do
  mypkg_resolve N "$text" 2>/dev/null
  echo "$text $? $N_SOC $N_FAMILY $N_AI_CORES $N_BF16 $N_DEVICE_TYPE $N_DEVICE_TYPE_VALUE $N_SLICE $N_CANN_NAME."
done
mypkg_list third
mypkg_detect N SOC_VERSION
echo "$N_SOC $N_SOURCE $N_NAME $N_VIRTUAL $N_CANN_NAME"
