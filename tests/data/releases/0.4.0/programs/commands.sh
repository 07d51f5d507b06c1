set -e
python -m ascend_soc devices --from info.in --json
ASCEND_HOME_PATH=gone python -m ascend_soc doctor --soc 910B3 --json | python -c '
import json, sys
statuses = {it["check"]: it["status"] for it in json.load(sys.stdin)["checks"]}
print(statuses["environment"], statuses["access"], statuses["health"])
'
ascend-soc upstream npuir=vendor --json | python -c '
import json, sys
(source,) = json.load(sys.stdin)["sources"]
print(source["key"], source["status"], len(source["findings"]), "revision" in source)
'
