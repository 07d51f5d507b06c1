set -e
python -m ascend_soc show 910B4vir05_1c_8g --field image_tag --field slice.memory_bytes
python -m ascend_soc detect --field cann_name --field slice.ai_cores
ascend-soc devices --from mapping.in --json
echo '芯片：310P3' | ascend-soc detect --from - --field soc --field source
python -m ascend_soc doctor --soc 310P3 --json | python -c '
import json, sys
report = json.load(sys.stdin)
statuses = {it["check"]: it["status"] for it in report["checks"] if it["message"]}
print(report["devices"], {"cann", "driver", "torch_npu"} <= set(report), statuses["setting"])
print({"kernels", "platform_file", "torch_npu", "vllm_ascend", "visible_devices"} <= set(statuses))
'
